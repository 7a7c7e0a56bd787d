#pragma once

#include <vector>

#include "targeting/gun.hpp"

// The scene's schema holds each setting's range, default and help.
namespace tanklab {

enum class WaveRate : std::uint8_t { every_tick, real_shots };
enum class PowerChoice : std::uint8_t { fixed, by_distance, adaptive };

/// A bot's own gun, with how it fires and what runs beside it.
struct GunSettings : Gun {
  double fire_power{};
  PowerChoice power{};
  bool anti_surfer{};   ///< A second clustering gun aims whenever it has done better.
  bool cast_shadows{};  ///< It may give up the peak for a shadow that its surfer can use.
  bool melee_gun{};     ///< Among several enemies, a `MeleeGun` aims in its place.
  bool shield{};        ///< The champion's surfer may use it to shoot bullets down.
  WaveRate waves{};
  std::vector<Gun> virtual_guns;  ///< Scored on the same shots.
  bool fire_best{};               ///< A virtual gun aims whenever it has done better.
  int saved_ticks{};              ///< The length of an earlier battle, whose logs it starts with.

  bool operator==(const GunSettings&) const = default;

  [[nodiscard]] bool has_two_guns() const { return anti_surfer && is<ClusteringGun>(); }
  [[nodiscard]] bool has_melee_gun() const { return melee_gun && is<ClusteringGun>(); }
  [[nodiscard]] bool casts_shadows() const { return cast_shadows && is<ClusteringGun>(); }
};

}  // namespace tanklab
