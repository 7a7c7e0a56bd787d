package myrobot;

/** A gun that also scores other aims on its shots, by whether their bullets would have hit. */
final class VirtualGuns extends Gunner {
    /** The first is the one that fires. */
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
    void fired(FlyingWave flying, double gunHeading, RecordLog log, RecordLog growingLog) {
        Situation now = flying.situation;
        double[] offsets = new double[aims.length];
        offsets[0] = now.wave.offsetOf(now.origin.project(gunHeading, 1));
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
