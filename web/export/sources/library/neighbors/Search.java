package myrobot;

/** A set of points to find neighbours in. A higher id is a newer point. */
interface Search {
    void insert(int id, float[] point);

    /** Offers the query at least every point that is among its nearest. */
    void search(Query query);
}
