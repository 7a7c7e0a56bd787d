package myrobot;

/** This bot has no guard, so every order goes through, even one that ends in a wall. */
final class Guard {
    static Drive check(Battlefield field, OwnState self, Drive wanted) {
        return wanted;
    }
}
