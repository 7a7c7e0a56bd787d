using System;
using System.Linq;
using Robocode.TankRoyale.BotApi;
using Robocode.TankRoyale.BotApi.Events;

// Made with Tanklab. Angles are degrees: 0 is east, and a left turn is positive.
public class MyRobot : Bot
{
    private const double HalfBot = 18;
    private const double FastestRadarTurn = 45;

    private readonly OwnTurn gunTurn = new OwnTurn();
    private readonly OwnTurn radarTurn = new OwnTurn();
    private volatile int round;
    private Movement movement;
    private Gun gun;

    private static void Main() => new MyRobot().Start();

    public override void OnGameStarted(GameStartedEvent started) => round = 0;

    public override void Run()
    {
        // Your own code goes here. The bot drives on, whatever this waits for.
    }

    public override void OnTick(TickEvent tick)
    {
        if (tick.RoundNumber != round) StartRound(tick.RoundNumber);
        foreach (var hit in tick.Events.OfType<HitBotEvent>()) movement.BackAwayFrom(hit.X, hit.Y);
        var enemy = tick.Events.OfType<ScannedBotEvent>()
            .Where(scan => !IsTeammate(scan.ScannedBotId))
            .OrderBy(scan => DistanceTo(scan.X, scan.Y))
            .FirstOrDefault();
        movement.Move(enemy);
        if (gunTurn.IsOver(GunTurnRemaining)) gun.AimAndFire(enemy);
        if (radarTurn.IsOver(RadarTurnRemaining)) LockRadar(enemy);
    }

    private void StartRound(int number)
    {
        round = number;
        AdjustGunForBodyTurn = true;
        AdjustRadarForBodyTurn = true;
        AdjustRadarForGunTurn = true;
        movement = new Movement(this);
        gun = new Gun(this);
    }

    private void LockRadar(ScannedBotEvent enemy)
    {
        if (enemy == null)
        {
            RadarTurnRate = FastestRadarTurn;
            return;
        }
        // Passing the enemy by more than it can move keeps it in the beam.
        double turn = RadarBearingTo(enemy.X, enemy.Y);
        double range = DistanceTo(enemy.X, enemy.Y);
        double beyond = Math.Atan2(HalfBot, range) / Navigator.RadiansPerDegree;
        RadarTurnRate = turn < 0 ? turn - beyond : turn + beyond;
    }

    // Lets a turn that you ordered yourself, such as TurnGunLeft(360), go first.
    private class OwnTurn
    {
        private bool underWay;

        // It waits for one tick more, without which your call might never return.
        public bool IsOver(double remaining)
        {
            bool was = underWay;
            underWay = remaining != 0 && !double.IsInfinity(remaining);
            return !underWay && !was;
        }
    }
}
