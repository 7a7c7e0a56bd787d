#include "battle/explain/diagnosis/diagnosis.hpp"

#include "bindings/convert.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(diagnosis) {
  bind_enum<Fault>({{Fault::crashes, "crashes"},
                    {Fault::mirrored_lead, "mirrored-lead"},
                    {Fault::no_lead, "no-lead"},
                    {Fault::short_lead, "short-lead"},
                    {Fault::long_lead, "long-lead"},
                    {Fault::stale_aim, "stale-aim"},
                    {Fault::aims_aside, "aims-aside"},
                    {Fault::fires_early, "fires-early"},
                    {Fault::wild_shots, "wild-shots"},
                    {Fault::scattered, "scattered"},
                    {Fault::gun_turns_long_way, "gun-turns-long-way"},
                    {Fault::radar_slips, "radar-slips"},
                    {Fault::radar_spins, "radar-spins"},
                    {Fault::radar_blind, "radar-blind"},
                    {Fault::stands_still, "stands-still"},
                    {Fault::stuck_on_wall, "stuck-on-wall"},
                    {Fault::stuck_on_enemy, "stuck-on-enemy"},
                    {Fault::hit_by_head_on, "hit-by-head-on"},
                    {Fault::hit_by_linear, "hit-by-linear"},
                    {Fault::hit_by_circular, "hit-by-circular"},
                    {Fault::oscillates, "oscillates"},
                    {Fault::heavy_shots, "heavy-shots"},
                    {Fault::fires_to_zero, "fires-to-zero"}});
  bind_enum<ShotGroup>({{ShotGroup::all, "all"},
                        {ShotGroup::clockwise, "clockwise"},
                        {ShotGroup::counterclockwise, "counterclockwise"},
                        {ShotGroup::backing, "backing"},
                        {ShotGroup::near, "near"},
                        {ShotGroup::far, "far"}});
  bind_struct<Subject>("Subject")
      .field<&Subject::rules>("rules")
      .field<&Subject::arena>("arena")
      .field<&Subject::bot>("bot")
      .field<&Subject::enemies>("enemies")
      .field<&Subject::from>("from");
  bind_output<Example>("Example")
      .field<&Example::tick>("tick")
      .field<&Example::position>("position")
      .field<&Example::enemy>("enemy")
      .field<&Example::bullet>("bullet");
  bind_output<Finding>("Finding")
      .field<&Finding::fault>("fault")
      .field<&Finding::group>("group")
      .field<&Finding::cases>("cases")
      .field<&Finding::out_of>("outOf")
      .field<&Finding::hits>("hits")
      .field<&Finding::better_hits>("betterHits")
      .field<&Finding::size>("size")
      .field<&Finding::energy_lost>("energyLost")
      .field<&Finding::ticks_lost>("ticksLost")
      .field<&Finding::bars>("bars")
      .field<&Finding::examples>("examples");
  bind_output<AimProfile>("AimProfile")
      .field<&AimProfile::aimed>("aimed")
      .field<&AimProfile::went>("went")
      .field<&AimProfile::near_shots>("nearShots")
      .field<&AimProfile::near_hits>("nearHits")
      .field<&AimProfile::far_shots>("farShots")
      .field<&AimProfile::far_hits>("farHits");
  bind_output<Diagnosis>("Diagnosis")
      .field<&Diagnosis::from>("from")
      .field<&Diagnosis::ticks>("ticks")
      .field<&Diagnosis::shots>("shots")
      .field<&Diagnosis::enough_ticks>("enoughTicks")
      .field<&Diagnosis::enough_shots>("enoughShots")
      .field<&Diagnosis::clockwise>("clockwise")
      .field<&Diagnosis::counterclockwise>("counterclockwise")
      .field<&Diagnosis::findings>("findings");

  // A battle that nobody watches keeps no history, unless it is given one of these.
  emscripten::class_<History>("History")
      .constructor<int>()
      .function("add", &History::add)
      .function("diagnose", &diagnose);
}

}  // namespace tanklab::bindings
