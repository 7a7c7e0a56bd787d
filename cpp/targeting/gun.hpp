#pragma once

#include "targeting/guns/all.hpp"

namespace tanklab {

/// A gun with its settings: all that it takes to turn a situation and a log into an aim.
struct Gun : AimSettings {
  AnyGun type;
  AnyGun fallback;  ///< Aims until `type` is ready. It is itself always ready.

  bool operator==(const Gun&) const = default;

  [[nodiscard]] Aim aim(const Situation& now, const RecordLog& log,
                        AimReasons* why = nullptr) const;

  template <typename Type>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Type>(type);
  }
  [[nodiscard]] bool learns() const { return needs_of(type) == Needs::records; }
  [[nodiscard]] EscapeAngle escape_in_use() const {
    return is<ClusteringGun>() ? escape_angle : EscapeAngle::plain;
  }
};

}  // namespace tanklab
