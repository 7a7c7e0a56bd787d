// Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.
// In your bot's Run():
//
//     var navigator = new Navigator(this);
//     navigator.SetDestination(400, 300); // @if !route
//     while (IsRunning)
//     {
//         navigator.FollowRoute(); // @if route
//         navigator.GoToDestination(); // @if !route
//         Go();
//     }

using System;
using Robocode.TankRoyale.BotApi;

public class Navigator
{
    // @if route
    private static readonly (double X, double Y)[] Route =
    {
        (700, 500), // @set waypoints
    };
    // @end
    // @if limited
    private const double SpeedLimit = 6; // @set maxSpeed
    // @end
    // @if margin
    private const double Margin = 30; // @set margin
    // @end
    // @if smoothing
    private const double Lookahead = 140; // @set lookahead
    // @if stepwise
    private const double Step = 5; // @set step
    // @end
    private const int Counterclockwise = 1; // @if !clockwise
    private const int Clockwise = -1; // @if !counterclockwise
    private const double Rounding = 1e-9;
    // @end
    private const double FlowReach = 60; // @if flow|settles
    private const double StopReach = 1;
    private const double TurnLostPerSpeed = 0.75;
    private const double RadiansPerDegree = Math.PI / 180;

    private readonly Bot bot;
    private (double X, double Y) destination;
    private (double X, double Y) chosen; // @if settles
    private double reach; // @if flow
    private int waypoint; // @if route
    private (double X, double Y)? enemy; // @if enemy

    public Navigator(Bot bot)
    {
        this.bot = bot;
        SetDestination(Route[0].X, Route[0].Y); // @if route
    }

    private double Remaining => bot.DistanceTo(destination.X, destination.Y);

    // @if route
    public void FollowRoute()
    {
        for (int taken = 0; taken < Route.Length && HasArrived(); taken++) // @if flow
        while (HasArrived() && waypoint < Route.Length - 1) // @if !flow
        {
            waypoint = (waypoint + 1) % Route.Length; // @if flow
            waypoint++; // @if !flow
            SetDestination(Route[waypoint].X, Route[waypoint].Y);
        }
        GoToDestination();
    }
    // @end

    public void SetDestination(double x, double y)
    {
        destination = (ClampX(x), ClampY(y)); // @if clamps
        // @if projects
        // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        bool safe = Clearance(bot.X, bot.Y) >= 0;
        double fromX = safe ? bot.X : bot.ArenaWidth / 2.0;
        double fromY = safe ? bot.Y : bot.ArenaHeight / 2.0;
        double shareX = x == fromX ? 1 : (ClampX(x) - fromX) / (x - fromX);
        double shareY = y == fromY ? 1 : (ClampY(y) - fromY) / (y - fromY);
        double share = Math.Min(shareX, shareY);
        destination.X = ClampX(share == 1 ? x : fromX + (x - fromX) * share);
        destination.Y = ClampY(share == 1 ? y : fromY + (y - fromY) * share);
        // @end
        destination = chosen = (x, y); // @if settles
        destination = (x, y); // @if !margin
        // @if flow
        // A short leg is still driven for half its length.
        reach = Math.Clamp(Remaining / 2, Constants.MaxSpeed, FlowReach);
        // @end
    }

    public bool HasArrived()
    {
        SettleForSafePoint(); // @if settles
        return Remaining <= reach; // @if flow
        //: return Remaining <= StopReach && Math.Abs(bot.Speed) <= -Constants.Deceleration; // @if !flow
    }

    public void GoToDestination()
    {
        SettleForSafePoint(); // @if settles
        double distance = Remaining;
        if (distance <= StopReach)
        {
            Drive(bot.Direction, 0);
            return;
        }
        double direction = bot.DirectionTo(destination.X, destination.Y);
        double speed = Math.Min(Constants.MaxSpeed, CorneringSpeed(distance, direction));
        speed = Math.Min(speed, ArrivalSpeed(distance)); // @if !flow
        speed = Math.Min(speed, SpeedLimit); // @if limited
        // @if smoothing
        // The probe would overshoot a near destination, and the bot would never arrive.
        if (distance >= Lookahead) // @if !settles
        if (distance >= Lookahead || Clearance(destination.X, destination.Y) < 0) // @if settles
        {
            direction = Smooth(direction, Counterclockwise); // @if counterclockwise
            direction = Smooth(direction, Clockwise); // @if clockwise
            direction = Smooth(direction, Counterclockwise, Clockwise); // @if nearest
            direction = SmoothRoundEnemy(direction); // @if keepsOrbit
            direction = SmoothAwayFromEnemy(direction); // @if turnsAway
        }
        // @end
        Drive(direction, speed);
    }

    // @if reverse
    // Turns to a direction or, if that is more than 90 degrees away, backs along it.
    // @end
    public void Drive(double direction, double speed)
    {
        double turn = bot.CalcBearing(direction);
        // @if reverse
        if (Math.Abs(turn) > 90)
        {
            turn = bot.NormalizeRelativeAngle(turn + 180);
            speed = -speed;
        }
        // @end
        bot.TurnRate = turn;
        bot.TargetSpeed = speed;
    }

    // @if smoothing
    // Wall smoothing: the least turn, to one of these sides, that keeps the probe safe.
    public double Smooth(double desired, params int[] sides)
    {
        if (IsLegal(desired)) return desired;
        // @if stepwise
        for (double turn = Step; turn < 360; turn += Step)
        {
            foreach (int side in sides)
            {
                if (IsLegal(desired + side * turn)) return desired + side * turn;
            }
        }
        //: return desired; // No direction is legal.
        // @else
        double x = bot.X, y = bot.Y;
        double[] toWall = { bot.ArenaWidth - x, bot.ArenaHeight - y, x, y };
        // If no direction is legal, make for the nearest safe point.
        double best = Clearance(x, y) >= 0 ? desired : bot.DirectionTo(ClampX(x), ClampY(y));
        double leastTurn = 360;
        foreach (int side in sides)
        {
            for (int wall = 0; wall < 4; wall++) // East, north, west, south.
            {
                double cosine = (toWall[wall] - Margin) / Lookahead;
                if (Math.Abs(cosine) > 1) continue;
                // In this direction, the probe ends just on that wall's margin.
                double direction = 90 * wall + side * Math.Acos(cosine) / RadiansPerDegree;
                double turn = bot.NormalizeAbsoluteAngle(side * (direction - desired));
                if (turn < leastTurn - Rounding && IsLegal(direction))
                {
                    best = direction;
                    leastTurn = turn;
                }
            }
        }
        return best;
        // @end
    }

    private bool IsLegal(double direction)
    {
        double tipX = bot.X + Lookahead * Math.Cos(direction * RadiansPerDegree);
        double tipY = bot.Y + Lookahead * Math.Sin(direction * RadiansPerDegree);
        return Clearance(tipX, tipY) >= -Rounding;
    }
    // @end

    // @if enemy
    // Call this from OnScannedBot.
    public void SetEnemy(double x, double y) => enemy = (x, y);
    // @end

    // @if keepsOrbit
    private double SmoothRoundEnemy(double desired)
    {
        if (enemy == null) return Smooth(desired, Counterclockwise, Clockwise);
        double travel = bot.Speed < 0 ? bot.Direction + 180 : bot.Direction;
        if (bot.Speed == 0) travel = desired;
        // With the enemy on the left, a left turn keeps the bot going round it.
        double toEnemy = bot.DirectionTo(enemy.Value.X, enemy.Value.Y);
        double enemyBearing = bot.NormalizeRelativeAngle(toEnemy - travel);
        return Smooth(desired, enemyBearing < 0 ? Clockwise : Counterclockwise);
    }
    // @end

    // @if turnsAway
    private double SmoothAwayFromEnemy(double desired)
    {
        if (enemy == null) return Smooth(desired, Counterclockwise, Clockwise);
        double left = Smooth(desired, Counterclockwise);
        double right = Smooth(desired, Clockwise);
        double toEnemy = bot.DirectionTo(enemy.Value.X, enemy.Value.Y);
        double leftGap = Math.Abs(bot.NormalizeRelativeAngle(left - toEnemy));
        double rightGap = Math.Abs(bot.NormalizeRelativeAngle(right - toEnemy));
        return rightGap > leftGap ? right : left;
    }
    // @end

    // @if settles
    // Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in.
    private void SettleForSafePoint()
    {
        if (Clearance(chosen.X, chosen.Y) >= 0) return;
        double near = Math.Max(Lookahead, FlowReach);
        bool isNear = bot.DistanceTo(ClampX(chosen.X), ClampY(chosen.Y)) <= near;
        destination = isNear ? (ClampX(chosen.X), ClampY(chosen.Y)) : chosen;
        if (isNear) reach = near; // @if flow
    }
    // @end

    // Any faster, and the bot would go round its destination for ever.
    private double CorneringSpeed(double distance, double direction)
    {
        double bearing = bot.CalcBearing(direction) * RadiansPerDegree;
        double sideways = distance * Math.Abs(Math.Sin(bearing));
        // @if flow
        double slack = 0.9 * reach;
        if (sideways <= slack) return Constants.MaxSpeed;
        double curvature = 2 * (sideways - slack) / (distance * distance - slack * slack);
        // @else
        //: double curvature = 2 * sideways / (distance * distance);
        // @end
        return Constants.MaxTurnRate / (curvature / RadiansPerDegree + TurnLostPerSpeed);
    }

    // @if !flow
    // The highest speed from which braking ends exactly this far ahead.
    private static double ArrivalSpeed(double distance)
    {
        double braking = -Constants.Deceleration;
        double ticks = Math.Ceiling((Math.Sqrt(8 * distance / braking + 1) - 1) / 2);
        return distance / ticks + braking * (ticks - 1) / 2;
    }
    // @end

    // @if clearance
    // How far a point is inside the safe rectangle: negative if it is outside.
    private double Clearance(double x, double y)
    {
        double right = bot.ArenaWidth - Margin, top = bot.ArenaHeight - Margin;
        return Math.Min(Math.Min(x - Margin, right - x), Math.Min(y - Margin, top - y));
    }
    // @end

    // @if margin
    private double ClampX(double x) => Math.Min(Math.Max(x, Margin), bot.ArenaWidth - Margin);

    private double ClampY(double y) => Math.Min(Math.Max(y, Margin), bot.ArenaHeight - Margin);
    // @end
}
