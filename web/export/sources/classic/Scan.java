package myrobot;

/** What the radar showed of an enemy on one tick. */
class Scan extends Motion {
    final String name;
    final long time;

    Scan(String name, long time, Motion motion) {
        super(motion.position, motion.heading, motion.speed);
        this.name = name;
        this.time = time;
    }
}
