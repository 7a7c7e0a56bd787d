package myrobot;

/** Fires at where the enemy will be if it keeps its speed and goes on turning as it does. */
final class CircularGun extends LinearGun {
    @Override
    double turnOf(Sighting enemy) {
        return enemy.turn;
    }
}
