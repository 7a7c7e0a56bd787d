package myrobot;

/** A gun that also scores other aims on its shots, by whether their bullets would have hit. */
final class VirtualGuns extends Gunner {
    /** The first is the bot's own. */
    private final Aim[] aims;
    private final int[] hits;
    private int shots;

    VirtualGuns(Battlefield field, Aim... aims) {
        super(field, aims[0]);
        this.aims = aims;
        hits = new int[aims.length];
    }

    @Override
    boolean learns() {
        for (Aim aim : aims) {
            if (aim.learns()) return true;
        }
        return false;
    }

    @Override
    Aim aimInUse() {
        int best = 0;
        for (int gun = 1; gun < aims.length && Settings.FIRE_BEST; gun++) {
            if (hits[gun] > hits[best]) best = gun;
        }
        return aims[best];
    }

    @Override
    void fired(FlyingWave flying, double gunHeading, RecordLog log, RecordLog growingLog) {
        Situation now = flying.situation;
        double[] offsets = new double[aims.length];
        // With FIRE_BEST, the real bullet may be another gun's.
        double real = now.wave.offsetOf(now.origin.project(gunHeading, 1));
        offsets[0] = Settings.FIRE_BEST ? aims[0].offset(now, log) : real;
        for (int gun = 1; gun < aims.length; gun++) offsets[gun] = aims[gun].offset(now, log);
        flying.whenPassed.add(record -> judge(offsets, HitSpan.ofRecord(record, growingLog)));
    }

    @Override
    String report() {
        StringBuilder lines = new StringBuilder();
        for (int gun = 0; gun < aims.length; gun++) {
            String name = gun == 0 ? "Real gun" : "Virtual gun " + gun;
            lines.append(name + ": " + hits[gun] + " of " + shots + " shots on target\n");
        }
        return lines.toString();
    }

    private void judge(double[] offsets, HitSpan span) {
        shots++;
        for (int gun = 0; gun < aims.length; gun++) {
            if (span.contains(offsets[gun])) hits[gun]++;
        }
    }
}
