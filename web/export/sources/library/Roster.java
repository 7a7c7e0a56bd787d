package myrobot;

import java.util.HashMap;
import java.util.Map;

/** Gives each enemy, whatever the game calls it, the number by which the library knows it. */
final class Roster {
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final int bots;

    Roster(Battlefield field) {
        bots = field.bots;
    }

    /** From 1, since 0 is this bot. Negative for one more than the battle was said to have. */
    int numberOf(Object enemy) {
        if (numbers.size() < bots - 1) numbers.putIfAbsent(enemy, numbers.size() + 1);
        return numbers.getOrDefault(enemy, -1);
    }
}
