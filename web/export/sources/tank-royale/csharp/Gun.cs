using System;
using System.Numerics;
using Robocode.TankRoyale.BotApi;
using Robocode.TankRoyale.BotApi.Events;

// A gun fires before it turns. So this aims a turn ahead, and fires once it is on that heading.
public class Gun
{
    private const double HalfBot = 18;
    private const double OnTargetDegrees = 0.5;
    private static readonly double BulletSpeed = 20 - 3 * Settings.FirePower;

    private readonly Bot bot;
    private ScannedBotEvent lastScan;
    private double heading;

    public Gun(Bot bot) => this.bot = bot;

    // The enemy is null on a turn that scanned none.
    public void AimAndFire(ScannedBotEvent enemy)
    {
        if (enemy == null || Settings.Gun == "none")
        {
            lastScan = null;
            bot.GunTurnRate = 0;
            return;
        }
        if (lastScan != null && Math.Abs(bot.CalcGunBearing(heading)) < OnTargetDegrees)
        {
            bot.SetFire(Settings.FirePower);
        }
        heading = Aim(enemy);
        bot.GunTurnRate = bot.CalcGunBearing(heading);
        lastScan = enemy;
    }

    // At where the enemy will meet the bullet if it keeps on as it is, stopping at walls.
    // A complex number is a point: x is its real part, and y its imaginary one.
    private double Aim(ScannedBotEvent enemy)
    {
        Complex origin = new Complex(bot.X, bot.Y) + Step(bot.Direction, bot.Speed);
        double speed = Settings.Gun == "head-on" ? 0 : enemy.Speed;
        bool circular = Settings.Gun == "circular" && lastScan != null;
        double turn = circular ? enemy.Direction - lastScan.Direction : 0;

        var position = new Complex(enemy.X, enemy.Y);
        double direction = enemy.Direction;
        for (double flown = 0; flown < (position - origin).Magnitude; flown += BulletSpeed)
        {
            position = OnFloor(position + Step(direction, speed));
            direction += turn;
        }
        return (position - origin).Phase / Navigator.RadiansPerDegree;
    }

    private static Complex Step(double direction, double units) =>
        Complex.FromPolarCoordinates(units, direction * Navigator.RadiansPerDegree);

    private Complex OnFloor(Complex point) => new Complex(
        Navigator.Clamp(point.Real, HalfBot, bot.ArenaWidth - HalfBot),
        Navigator.Clamp(point.Imaginary, HalfBot, bot.ArenaHeight - HalfBot));
}
