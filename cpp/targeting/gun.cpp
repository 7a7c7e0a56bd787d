#include "targeting/gun.hpp"

namespace tanklab {
namespace {

bool is_ready(const AnyGun& gun, const RecordLog& log, const AimSettings& settings) {
  const auto ask = [&]<typename Type>(Type /*gun*/) {
    if constexpr (requires { Type::is_ready; }) {
      return Type::is_ready(log, settings);
    } else {
      return true;
    }
  };
  return std::visit(ask, gun);
}

Aim aim_with(const AnyGun& gun, const Situation& now, const RecordLog& log,
             const AimSettings& settings, AimReasons* why) {
  if (why != nullptr) {
    why->method = name_of(gun);
  }
  return std::visit([&]<typename Type>(Type) { return Type::aim(now, log, settings, why); }, gun);
}

}  // namespace

Aim Gun::aim(const Situation& now, const RecordLog& log, AimReasons* why) const {
  if (is_ready(type, log, *this)) {
    return aim_with(type, now, log, *this, why);
  }
  if (why != nullptr) {
    why->fallback = true;
  }
  // There are too few records to split into segments.
  Gun unsegmented = *this;
  unsegmented.segments = Segments::none;
  return aim_with(fallback, now, log, unsegmented, why);
}

}  // namespace tanklab
