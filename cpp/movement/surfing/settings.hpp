#pragma once

#include <cstdint>

// The scene's schema holds each setting's range, default and help.
namespace tanklab {

enum class SurfingPreset : std::uint8_t { textbook, champion };

/// The textbook surfer reads only `flattener`.
struct SurfingSettings {
  SurfingPreset preset = SurfingPreset::textbook;
  bool flattener = true;  ///< Against a gun that learns, also avoid our own habits.
  bool exact_contact = true;
  bool danger_by_neighbors = true;
  bool shadows = true;
  bool path_search = true;
  bool gun_heat_waves = true;
  bool evade_rammers = true;
  double retreat = 0.6;        ///< How steeply it leans away from an enemy that is too near.
  double wall_probe = 140;     ///< Units.
  double closing_cost = 0.08;  ///< Halving the distance counts as this chance of a hit.

  bool operator==(const SurfingSettings&) const = default;
};

}  // namespace tanklab
