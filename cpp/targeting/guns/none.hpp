#pragma once

#include "targeting/guns/head_on.hpp"

namespace tanklab {

/// The bot has no gun, so it is never asked to aim.
struct NoGun : HeadOnGun {
  static constexpr std::string_view name = "none";
};

}  // namespace tanklab
