#include "movement/explain/shield_report.hpp"

#include "bindings/convert.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(shield_report) {
  bind_enum<ShieldStage>({{ShieldStage::waiting, "waiting"},
                          {ShieldStage::watching, "watching"},
                          {ShieldStage::staying, "staying"},
                          {ShieldStage::readying, "readying"},
                          {ShieldStage::aiming, "aiming"},
                          {ShieldStage::sidestepping, "sidestepping"}});
  bind_enum<StillRule>({{StillRule::last_place, "last-place"},
                        {StillRule::with_its_turn, "with-its-turn"},
                        {StillRule::older_place, "older-place"},
                        {StillRule::next_place, "next-place"},
                        {StillRule::firing_place, "firing-place"},
                        {StillRule::same_offset, "same-offset"}});
  bind_output<ShieldedBullet>("ShieldedBullet")
      .field<&ShieldedBullet::fire_tick>("fireTick")
      .field<&ShieldedBullet::origin>("origin")
      .field<&ShieldedBullet::heading>("heading")
      .field<&ShieldedBullet::speed>("speed")
      .field<&ShieldedBullet::meeting>("meeting")
      .field<&ShieldedBullet::meeting_tick>("meetingTick");
  bind_output<ShieldReport>("ShieldReport")
      .field<&ShieldReport::stage>("stage")
      .field<&ShieldReport::rule>("rule")
      .field<&ShieldReport::has_gun>("hasGun")
      .field<&ShieldReport::stopped>("stopped")
      .field<&ShieldReport::missed>("missed")
      .field<&ShieldReport::bullets>("bullets");
}

}  // namespace tanklab::bindings
