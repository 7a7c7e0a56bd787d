package myrobot;

/** A gun that can show how likely every other offset was. */
interface VotingGun extends Gun {
    /** The votes behind the last offset, or null if there were none. */
    Density density();
}
