#pragma once

#include <cstdint>

// The scene's schema holds each setting's range, default and help.
namespace tanklab {

enum class SurfingPreset : std::uint8_t { textbook, champion };

/// The textbook surfer reads only `flattener`.
struct SurfingSettings {
  SurfingPreset preset{};
  bool flattener{};  ///< Against a gun that learns, also avoid our own habits.
  bool exact_contact{};
  bool danger_by_neighbors{};
  bool shadows{};
  bool path_search{};
  bool gun_heat_waves{};
  bool evade_rammers{};
  double retreat{};       ///< How steeply it leans away from an enemy that is too near.
  double wall_probe{};    ///< Units.
  double closing_cost{};  ///< Halving the distance counts as this chance of a hit.

  bool operator==(const SurfingSettings&) const = default;
};

}  // namespace tanklab
