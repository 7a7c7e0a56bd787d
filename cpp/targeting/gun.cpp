#include "targeting/guns/aim.hpp"

namespace tanklab {
namespace {

AimMethod method_of(Fallback fallback, bool has_records) {
  switch (fallback) {
    case Fallback::guess_factor:
      return has_records ? AimMethod::buffer : AimMethod::head_on;
    case Fallback::linear:
      return AimMethod::linear;
    case Fallback::circular:
      return AimMethod::circular;
    case Fallback::head_on:
      break;
  }
  return AimMethod::head_on;
}

AimMethod choose_method(const Situation& now, const RecordLog& log, const AimSettings& settings) {
  const auto records = static_cast<int>(log.window(settings.cap).size());
  switch (settings.type) {
    case GunType::linear:
      return AimMethod::linear;
    case GunType::circular:
      return AimMethod::circular;
    case GunType::guess_factor:
      return log.bins(settings.cap).segment(now, settings.segments).total > 0
                 ? AimMethod::segment
                 : method_of(Fallback::guess_factor, records > 0);
    case GunType::clustering:
      // A log that its cap has filled will never hold more.
      return records > 0 && (records >= settings.min_records || records == settings.cap)
                 ? AimMethod::neighbors
                 : method_of(settings.fallback, records > 0);
    case GunType::none:
    case GunType::script:
    case GunType::head_on:
      break;
  }
  return AimMethod::head_on;
}

}  // namespace

Aim aim(const Situation& now, const RecordLog& log, const AimSettings& settings, AimReasons* why) {
  const AimMethod method = choose_method(now, log, settings);
  if (why != nullptr) {
    why->method = method;
    why->fallback =
        settings.learns() && method != AimMethod::segment && method != AimMethod::neighbors;
  }
  switch (method) {
    case AimMethod::linear:
      return aim_by_prediction(now, {}, log.field().arena, why);
    case AimMethod::circular:
      return aim_by_prediction(now, {now.enemy.turn}, log.field().arena, why);
    case AimMethod::buffer:
      return aim_by_bins(now, log.bins(settings.cap).unsegmented(), why);
    case AimMethod::segment:
      return aim_by_bins(now, log.bins(settings.cap).segment(now, settings.segments), why);
    case AimMethod::neighbors:
      return aim_by_neighbors(now, log, settings, why);
    case AimMethod::head_on:
      break;
  }
  return Aim::along(now.wave(), {});
}

}  // namespace tanklab
