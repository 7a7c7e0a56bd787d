#pragma once

#include "movement/route.hpp"

namespace tanklab {

class RandomDestinations {
 public:
  static constexpr std::string_view name = "random";

  Intent decide(const MovementContext& context, Random& random) {
    return roaming_.roam(context, random);
  }

  /// Another bot may stand on the destination, or before it.
  void interrupt(Interruption /*cause*/) { roaming_.give_up_destination(); }

 private:
  Roaming roaming_;
};

}  // namespace tanklab
