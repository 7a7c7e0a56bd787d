#include "battle/explain/frame.hpp"
#include "bindings/convert.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(radar) {
  bind_enum<RadarType>({{RadarType::lock, "lock"},
                        {RadarType::spin, "spin"},
                        {RadarType::narrow, "narrow"},
                        {RadarType::oldest, "oldest"}});
  bind_enum<TargetChoice>({{TargetChoice::nearest, "nearest"}, {TargetChoice::weakest, "weakest"}});
  bind_struct<RadarSettings>("RadarSettings")
      .field<&RadarSettings::type>("type")
      .field<&RadarSettings::target>("target")
      .field<&RadarSettings::gun_heat_lock>("gunHeatLock");

  bind_output<Contact>("Contact")
      .field<&Contact::bot>("bot")
      .field<&Contact::motion>("motion")
      .field<&Contact::energy>("energy")
      .field<&Contact::tick>("tick");
  bind_output<RadarView>("RadarView")
      .field<&RadarView::sweep>("sweep")
      .field<&RadarView::contacts>("contacts")
      .field<&RadarView::swept>("swept");
}

}  // namespace tanklab::bindings
