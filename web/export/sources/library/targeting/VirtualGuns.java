package myrobot;

/** Also scores other guns on each real shot, by whether their bullets would have hit. */
final class VirtualGuns extends GunSelector {
    /** The first is the bot's own. */
    private final Gun[] guns;
    private final int[] hits;
    private int shots;

    VirtualGuns(GunWaves waves, Gun... guns) {
        super(guns[0]);
        this.guns = guns;
        hits = new int[guns.length];
        waves.whenFired.add(this::fired);
    }

    /** Prints the scores so far on the bot's console. */
    @Override
    void startRound() {
        for (int gun = 0; gun < guns.length && shots > 0; gun++) {
            String name = gun == 0 ? "Real gun" : "Virtual gun " + gun;
            System.out.println(name + ": " + hits[gun] + " of " + shots + " shots on target");
        }
    }

    @Override
    Gun inUse() {
        int best = 0;
        for (int gun = 1; gun < guns.length && Settings.FIRE_BEST; gun++) {
            if (hits[gun] > hits[best]) best = gun;
        }
        return guns[best];
    }

    @Override
    double aim(Situation now, double gunHeading) {
        // The bot's own gun aims every shot, since it may be keeping scores of its own.
        double offset = own.offset(now);
        return inUse() == own ? offset : inUse().offset(now);
    }

    private void fired(FlyingWave flying, double gunHeading) {
        Situation now = flying.situation;
        double[] offsets = new double[guns.length];
        // With FIRE_BEST, the real bullet may be another gun's.
        double real = now.wave.offsetOf(now.origin.project(gunHeading, 1));
        offsets[0] = Settings.FIRE_BEST ? own.offset(now) : real;
        for (int gun = 1; gun < guns.length; gun++) offsets[gun] = guns[gun].offset(now);
        flying.whenPassed.add(record -> judge(offsets, RecordedSpan.of(record, flying.log)));
    }

    private void judge(double[] offsets, HitSpan span) {
        shots++;
        for (int gun = 0; gun < guns.length; gun++) {
            if (span.contains(offsets[gun])) hits[gun]++;
        }
    }
}
