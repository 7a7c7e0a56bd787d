// Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.
// Make a Navigator at the start of each round, and give it one order on every turn:
//
//     public override void OnTick(TickEvent tick)
//     {
//         if (tick.TurnNumber == 1) navigator = new Navigator(this);
//         navigator.FollowRoute();
//     }
//
// For a point of your own, call SetDestination(x, y) once, and GoToDestination() on every turn.
// OnTick comes even while Run() waits in a call such as TurnGunLeft(360).

using System;
using Robocode.TankRoyale.BotApi;

public class Navigator
{
    public const int Counterclockwise = 1;
    public const int Clockwise = -1;
    public const double RadiansPerDegree = Math.PI / 180;
    private const double TopSpeed = 8;
    private const double TopTurnRate = 10;
    private const double TurnLostPerSpeed = 0.75;
    private const double FlowReach = 60;
    private const double StopReach = 1;
    private const double Rounding = 1e-9;
    private const double WallGap = 18.01; // Half a bot, and a hair.
    private const int Patience = 60; // Ticks.
    private const int Notches = 8;
    private const double DegreesWorthASpeed = 4;

    private readonly Bot bot;
    private readonly bool flows = Settings.Arrival == "flow";
    private (double X, double Y) chosen;
    private (double X, double Y) destination;
    private (double X, double Y)? enemy;
    private double reach;
    private int waypoint;
    private int ticksOnLeg;
    private (double X, double Y) lastPlace;
    private bool pinned;

    public Navigator(Bot bot)
    {
        this.bot = bot;
        if (Settings.Waypoints.Length > 0) TakeWaypoint(0);
    }

    private (double X, double Y) Position => (bot.X, bot.Y);
    private (double X, double Y) Centre => (bot.ArenaWidth / 2.0, bot.ArenaHeight / 2.0);

    public void FollowRoute()
    {
        int count = Settings.Waypoints.Length;
        if (count == 0)
        {
            Drive(bot.Direction, 0);
            return;
        }
        for (int taken = 0; taken < count && HasArrived(); taken++)
        {
            if (flows || waypoint < count - 1) TakeWaypoint((waypoint + 1) % count);
        }
        GoToDestination();
    }

    public void SetDestination(double x, double y)
    {
        destination = chosen = AvoidWalls((x, y));
        ticksOnLeg = 0;
        lastPlace = Position;
        pinned = false;
        // A short leg is still driven for half its length.
        reach = Clamp(DistanceTo(destination) / 2, TopSpeed, FlowReach);
    }

    public bool HasArrived()
    {
        SettleForSafePoint();
        if (flows) return DistanceTo(destination) <= reach;
        return DistanceTo(destination) <= StopReach && Math.Abs(bot.Speed) <= 2;
    }

    public void GoToDestination()
    {
        SettleForSafePoint();
        double distance = DistanceTo(destination);
        if (distance <= StopReach)
        {
            Drive(bot.Direction, 0);
            return;
        }
        if (MustFreeItself())
        {
            Drive(DirectionTo(Centre), Settings.MaxSpeed);
            return;
        }
        double direction = DirectionTo(destination);
        double speed = Math.Min(Settings.MaxSpeed, CorneringSpeed(distance, direction));
        if (!flows) speed = Math.Min(speed, ArrivalSpeed(distance));
        // The probe would overshoot a near destination, and the bot would never arrive.
        bool nearlyThere = distance < Settings.Lookahead && IsSafe(destination);
        if (!nearlyThere) direction = SmoothAsSet(direction);
        Drive(direction, speed);
    }

    /// <summary>Turns to a direction or, if that is over 90 degrees away, backs along it.</summary>
    public void Drive(double direction, double speed)
    {
        double turn = bot.CalcBearing(direction);
        if (Settings.Reverse && Math.Abs(turn) > 90)
        {
            turn = bot.NormalizeRelativeAngle(turn + 180);
            speed = -speed;
        }
        if (Settings.Guard && !StaysInside(NextSpeed(speed))) Guard(speed, turn);
        else Order(speed, turn);
    }

    /// <summary>The directions "orbit" and "away-from-enemy" need this after each scan.</summary>
    public void SetEnemy(double x, double y) => enemy = (x, y);

    /// <summary>Smooths to the side that the settings ask for. An orbit gives its own.</summary>
    public double SmoothAsSet(double desired, int orbitSide = 0)
    {
        if (Settings.Smoothing == "none") return desired;
        if (Settings.Direction == "counterclockwise") return Smooth(desired, Counterclockwise);
        if (Settings.Direction == "clockwise") return Smooth(desired, Clockwise);
        if (Settings.Direction == "nearest" || !enemy.HasValue)
        {
            return Smooth(desired, Counterclockwise, Clockwise);
        }
        if (Settings.Direction == "orbit")
        {
            return Smooth(desired, orbitSide == 0 ? WayRound(desired) : orbitSide);
        }
        double left = Smooth(desired, Counterclockwise);
        double right = Smooth(desired, Clockwise);
        return Math.Abs(ToEnemyFrom(right)) > Math.Abs(ToEnemyFrom(left)) ? right : left;
    }

    /// <summary>The least turn, to one of these sides, that keeps the probe safe.</summary>
    public double Smooth(double desired, params int[] sides)
    {
        if (IsLegal(desired)) return desired;
        if (Settings.Smoothing == "stepwise") return SmoothStepwise(desired, sides);
        return SmoothExactly(desired, sides);
    }

    public static double Clamp(double value, double low, double high) =>
        Math.Min(Math.Max(value, low), high);

    private double SmoothStepwise(double desired, int[] sides)
    {
        for (int steps = 1; steps * Settings.Step < 360; steps++)
        {
            foreach (int side in sides)
            {
                double direction = desired + side * steps * Settings.Step;
                if (IsLegal(direction)) return direction;
            }
        }
        return desired; // No direction is legal.
    }

    private double SmoothExactly(double desired, int[] sides)
    {
        double[] toWall = { bot.ArenaWidth - bot.X, bot.ArenaHeight - bot.Y, bot.X, bot.Y };
        // If no direction is legal, make for the nearest safe point.
        double best = IsSafe(Position) ? desired : DirectionTo(NearestSafe(Position));
        double leastTurn = 360;
        foreach (int side in sides)
        {
            for (int wall = 0; wall < 4; wall++) // East, north, west, south.
            {
                double cosine = (toWall[wall] - Settings.Margin) / Settings.Lookahead;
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
    }

    private bool IsLegal(double direction) =>
        ToNearestWall(Ahead(direction, Settings.Lookahead)) >= Settings.Margin - Rounding;

    // With the enemy on the left, a left turn keeps the bot going round it.
    private int WayRound(double desired)
    {
        double travel = bot.Speed == 0 ? desired : bot.Direction + (bot.Speed < 0 ? 180 : 0);
        return ToEnemyFrom(travel) < 0 ? Clockwise : Counterclockwise;
    }

    private double ToEnemyFrom(double direction) =>
        bot.NormalizeRelativeAngle(DirectionTo(enemy.Value) - direction);

    // Gives the order nearest to this one that touches no wall. A bot can always stop dead.
    private void Guard(double speed, double turn)
    {
        double wishedSpeed = NextSpeed(speed);
        double wishedTurn = GrantedTurn(turn, wishedSpeed);
        double fastestTurn = GrantedTurn(TopTurnRate, bot.Speed);
        double leastChange = double.PositiveInfinity;
        for (int slower = 0; slower <= Notches; slower++)
        {
            double target = wishedSpeed * (Notches - slower) / Notches;
            double next = NextSpeed(target);
            if (!StaysInside(next)) continue;
            // First the wanted turn, then each from hard right to hard left.
            for (int notch = -1; notch <= Notches; notch++)
            {
                double other = notch < 0 ? turn : fastestTurn * (2.0 * notch / Notches - 1);
                double swerve = Math.Abs(GrantedTurn(other, next) - wishedTurn);
                double change = Math.Abs(next - wishedSpeed) + swerve / DegreesWorthASpeed;
                if (change < leastChange - Rounding)
                {
                    leastChange = change;
                    Order(target, other);
                }
            }
        }
    }

    // A bot moves before it turns. One that is against a wall already may follow it.
    private bool StaysInside(double nextSpeed) =>
        ToNearestWall(Ahead(bot.Direction, nextSpeed))
            >= Math.Min(WallGap, ToNearestWall(Position));

    private double NextSpeed(double target)
    {
        double speed = bot.Speed;
        if (speed == 0 || target == 0) return Clamp(target, -1, 1);
        double sign = Math.Sign(speed);
        if (target * sign < 0) return speed / 2 - sign;
        double gain = Clamp(Math.Abs(target) - Math.Abs(speed), -2, 1);
        return sign * Math.Min(TopSpeed, Math.Abs(speed) + gain);
    }

    private static double GrantedTurn(double turn, double speed)
    {
        double limit = TopTurnRate - TurnLostPerSpeed * Math.Abs(speed);
        return Clamp(turn, -limit, limit);
    }

    private void Order(double speed, double turn)
    {
        bot.TargetSpeed = speed;
        bot.TurnRate = turn;
    }

    // Walls and smoothing can pin a bot. One that has got nowhere makes for the open floor.
    private bool MustFreeItself()
    {
        if (++ticksOnLeg % Patience == 0)
        {
            pinned = DistanceTo(lastPlace) < 4 * Settings.MaxSpeed;
            lastPlace = Position;
        }
        return pinned && ticksOnLeg % Patience < Patience / 2;
    }

    private void TakeWaypoint(int index)
    {
        waypoint = index;
        SetDestination(Settings.Waypoints[index].X, Settings.Waypoints[index].Y);
    }

    private (double X, double Y) AvoidWalls((double X, double Y) point)
    {
        if (Settings.Avoidance == "none" || IsSafe(point)) return point;
        var safe = NearestSafe(point);
        if (Settings.Avoidance != "project") return safe;
        // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
        double fromX = IsSafe(Position) ? bot.X : Centre.X;
        double fromY = IsSafe(Position) ? bot.Y : Centre.Y;
        double lineX = point.X - fromX;
        double lineY = point.Y - fromY;
        double shareX = lineX == 0 ? 1 : (safe.X - fromX) / lineX;
        double shareY = lineY == 0 ? 1 : (safe.Y - fromY) / lineY;
        double share = Math.Min(shareX, shareY);
        return NearestSafe((fromX + lineX * share, fromY + lineY * share));
    }

    // Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in.
    private void SettleForSafePoint()
    {
        destination = chosen;
        if (Settings.Smoothing == "none" || IsSafe(chosen)) return;
        double near = Math.Max(Settings.Lookahead, FlowReach);
        if (DistanceTo(NearestSafe(chosen)) <= near)
        {
            destination = NearestSafe(chosen);
            reach = near;
        }
    }

    // Any faster, and the bot would go round its destination for ever.
    private double CorneringSpeed(double distance, double direction)
    {
        double bearing = bot.CalcBearing(direction) * RadiansPerDegree;
        double sideways = distance * Math.Abs(Math.Sin(bearing));
        double slack = flows ? 0.9 * reach : 0;
        if (sideways <= slack) return TopSpeed;
        double curvature = 2 * (sideways - slack) / (distance * distance - slack * slack);
        return TopTurnRate / (curvature / RadiansPerDegree + TurnLostPerSpeed);
    }

    // The highest speed from which braking by 2 a tick ends exactly this far ahead.
    private static double ArrivalSpeed(double distance)
    {
        double ticks = Math.Ceiling((Math.Sqrt(4 * distance + 1) - 1) / 2);
        return distance / ticks + ticks - 1;
    }

    private (double X, double Y) Ahead(double direction, double units)
    {
        double angle = direction * RadiansPerDegree;
        return (bot.X + units * Math.Cos(angle), bot.Y + units * Math.Sin(angle));
    }

    private double DistanceTo((double X, double Y) point) => bot.DistanceTo(point.X, point.Y);

    private double DirectionTo((double X, double Y) point) => bot.DirectionTo(point.X, point.Y);

    private double ToNearestWall((double X, double Y) point)
    {
        double across = Math.Min(point.X, bot.ArenaWidth - point.X);
        return Math.Min(across, Math.Min(point.Y, bot.ArenaHeight - point.Y));
    }

    private bool IsSafe((double X, double Y) point) => NearestSafe(point).Equals(point);

    private (double X, double Y) NearestSafe((double X, double Y) point)
    {
        double x = Clamp(point.X, Settings.Margin, bot.ArenaWidth - Settings.Margin);
        return (x, Clamp(point.Y, Settings.Margin, bot.ArenaHeight - Settings.Margin));
    }
}
