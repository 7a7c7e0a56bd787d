using System;
using Robocode.TankRoyale.BotApi;
using Robocode.TankRoyale.BotApi.Events;

// Chooses where to go. Navigator gets there, and keeps off the walls.
public class Movement
{
    private const int BackOffTurns = 10;
    // Long enough to leave a corner, where both ways look cut off.
    private const int CommitmentTurns = 30;

    private readonly Bot bot;
    private readonly Navigator navigator;
    private readonly Random random = new Random();
    private bool hasDestination;
    private int side = Navigator.Counterclockwise;
    private int keepSideUntil = CommitmentTurns;
    private int backOffUntil;
    private double backOffDirection;

    public Movement(Bot bot)
    {
        this.bot = bot;
        navigator = new Navigator(bot);
    }

    // The enemy is null on a turn that scanned none.
    public void Move(ScannedBotEvent enemy)
    {
        if (enemy != null) navigator.SetEnemy(enemy.X, enemy.Y);
        if (Settings.Movement == "still") return;
        if (bot.TurnNumber < backOffUntil) navigator.Drive(backOffDirection, Settings.MaxSpeed);
        else if (Settings.Movement == "goto") navigator.FollowRoute();
        else if (Settings.Movement == "orbit" && enemy != null) Orbit(enemy.X, enemy.Y);
        else Roam();
    }

    // Two bots that push on would stay locked for good.
    public void BackAwayFrom(double x, double y)
    {
        if (bot.TurnNumber < backOffUntil) return;
        backOffUntil = bot.TurnNumber + BackOffTurns;
        backOffDirection = bot.DirectionTo(x, y) + Between(120, 240);
        hasDestination = false;
    }

    private void Roam()
    {
        if (!hasDestination || navigator.HasArrived())
        {
            // Drawing until a point is safe comes to drawing in the safe rectangle.
            double gap = Settings.Avoidance == "reroll" ? Settings.Margin : 0;
            double x = Between(gap, bot.ArenaWidth - gap);
            navigator.SetDestination(x, Between(gap, bot.ArenaHeight - gap));
            hasDestination = true;
        }
        navigator.GoToDestination();
    }

    private void Orbit(double x, double y)
    {
        if (random.NextDouble() < Settings.ReversalChance) side = -side;
        // Along the circle, leaning out when too near and in when too far.
        double tooFar = bot.DistanceTo(x, y) / Settings.Distance - 1;
        double lean = Navigator.Clamp(2 * tooFar / Navigator.RadiansPerDegree, -50, 50);
        double desired = bot.DirectionTo(x, y) - side * (90 - lean);
        double direction = navigator.SmoothAsSet(desired, side);
        navigator.Drive(direction, Settings.MaxSpeed);

        double turned = side * bot.NormalizeRelativeAngle(direction - desired);
        bool cutOff = bot.Speed == 0 || turned < -50 || turned > 90 - lean;
        if (cutOff && bot.TurnNumber >= keepSideUntil)
        {
            side = -side;
            keepSideUntil = bot.TurnNumber + CommitmentTurns;
        }
    }

    private double Between(double low, double high) => low + (high - low) * random.NextDouble();
}
