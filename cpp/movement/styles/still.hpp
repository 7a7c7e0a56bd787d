#pragma once

#include "movement/steering.hpp"

namespace tanklab {

struct Still {
  static constexpr std::string_view name = "still";

  static std::optional<Intent> decide(const MovementContext& /*context*/, Random& /*random*/) {
    return std::nullopt;
  }
};

}  // namespace tanklab
