package myrobot;

/** What a bot asks for the coming tick. */
final class Orders {
    Drive drive = Drive.STOP;
    /** Relative to the floor, whatever the body does. */
    double gunTurn;
    double radarTurn;
    /** 0 holds fire. */
    double firePower;
}
