#include "movement/explain/dodge_report.hpp"

#include "bindings/convert.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(dodge_report) {
  bind_struct<Arc>("Arc").field<&Arc::from>("from").field<&Arc::to>("to");
  bind_output<ShadowReport>("ShadowReport")
      .field<&ShadowReport::arc>("arc")
      .field<&ShadowReport::strength>("strength")
      .field<&ShadowReport::bullet>("bullet");
  bind_output<EnemyWaveReport>("EnemyWaveReport")
      .field<&EnemyWaveReport::enemy>("enemy")
      .field<&EnemyWaveReport::fire_tick>("fireTick")
      .field<&EnemyWaveReport::origin>("origin")
      .field<&EnemyWaveReport::radius>("radius")
      .field<&EnemyWaveReport::speed>("speed")
      .field<&EnemyWaveReport::power>("power")
      .field<&EnemyWaveReport::foreseen>("foreseen")
      .field<&EnemyWaveReport::ticks_away>("ticksAway")
      .field<&EnemyWaveReport::bearing>("bearing")
      .field<&EnemyWaveReport::onward>("onward")
      .field<&EnemyWaveReport::arc>("arc")
      .field<&EnemyWaveReport::danger>("danger")
      .field<&EnemyWaveReport::shadows>("shadows")
      .field<&EnemyWaveReport::crossing>("crossing")
      .field<&EnemyWaveReport::chance>("chance");

  bind_enum<Dodge>({{Dodge::go_on, "go-on"},
                    {Dodge::brake, "brake"},
                    {Dodge::stop, "stop"},
                    {Dodge::wait, "wait"},
                    {Dodge::turn_back, "turn-back"},
                    {Dodge::forwards, "forwards"},
                    {Dodge::backwards, "backwards"},
                    {Dodge::swing_round, "swing-round"},
                    {Dodge::hit_wall, "hit-wall"}});
  bind_output<LaterDodge>("LaterDodge")
      .field<&LaterDodge::dodge>("dodge")
      .field<&LaterDodge::ticks>("ticks");
  bind_output<PathReport>("PathReport")
      .field<&PathReport::dodge>("dodge")
      .field<&PathReport::later>("later")
      .field<&PathReport::points>("points")
      .field<&PathReport::chance>("chance")
      .field<&PathReport::cost>("cost")
      .field<&PathReport::taken>("taken");
  bind_output<DodgeReport>("DodgeReport")
      .field<&DodgeReport::enemy>("enemy")
      .field<&DodgeReport::weighed_at>("weighedAt")
      .field<&DodgeReport::paths_weighed>("pathsWeighed")
      .field<&DodgeReport::chased>("chased")
      .field<&DodgeReport::flattening>("flattening")
      .field<&DodgeReport::melee>("melee")
      .field<&DodgeReport::waves>("waves")
      .field<&DodgeReport::paths>("paths");
}

}  // namespace tanklab::bindings
