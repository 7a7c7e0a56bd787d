package tanklab.peer;

import java.io.Serializable;
import java.util.List;
import net.sf.robocode.host.RobotStatics;
import net.sf.robocode.host.proxies.AdvancedRobotProxy;
import net.sf.robocode.peer.IRobotPeer;
import robocode.MessageEvent;
import robocode.robotinterfaces.peer.ITeamRobotPeer;

/** Serves every kind of robot but a junior one. A TeamRobot's messages reach nobody. */
final class ProxyWithoutTeam extends AdvancedRobotProxy implements ITeamRobotPeer {
  ProxyWithoutTeam(IRobotPeer peer, RobotStatics statics) { super(null, null, peer, statics); }

  @Override
  public String[] getTeammates() {
    getCall();
    return null;
  }

  @Override
  public boolean isTeammate(String name) {
    return getName().equals(name);
  }

  @Override
  public void broadcastMessage(Serializable message) {
    setCall();
  }

  @Override
  public void sendMessage(String name, Serializable message) {
    setCall();
  }

  @Override
  public List<MessageEvent> getMessageEvents() {
    getCall();
    return eventManager.getMessageEvents();
  }
}
