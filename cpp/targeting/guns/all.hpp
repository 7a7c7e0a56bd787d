#pragma once

#include <variant>

#include "targeting/guns/circular.hpp"
#include "targeting/guns/clustering.hpp"
#include "targeting/guns/guess_factor.hpp"
#include "targeting/guns/head_on.hpp"
#include "targeting/guns/linear.hpp"
#include "targeting/guns/none.hpp"
#include "targeting/guns/script.hpp"

namespace tanklab {

/// A gun keeps nothing: what it has learned is in the log that it is given. It has:
///
/// - `name`, as a scene's `gun.type` spells it;
/// - `needs`, which says what must be kept for it;
/// - `static Aim aim(const Situation&, const RecordLog&, const AimSettings&, AimReasons* why)`,
///   where `why` is null unless somebody asks what it weighed.
///
/// It may also have `static bool is_ready(const RecordLog&, const AimSettings&)`. Until that is
/// true, its fallback aims.
using AnyGun = std::variant<NoGun, HeadOnGun, LinearGun, CircularGun, GuessFactorGun, ClusteringGun,
                            ScriptGun>;

inline constexpr auto all_guns = []<typename... Guns>(std::variant<Guns...>*) {
  return std::array<AnyGun, sizeof...(Guns)>{Guns{}...};
}(static_cast<AnyGun*>(nullptr));

template <typename... Guns>
[[nodiscard]] constexpr std::string_view name_of(const std::variant<Guns...>& gun) {
  return std::array{Guns::name...}[gun.index()];
}

template <typename... Guns>
[[nodiscard]] constexpr Needs needs_of(const std::variant<Guns...>& gun) {
  return std::array{Guns::needs...}[gun.index()];
}

[[nodiscard]] constexpr bool operator==(const AnyGun& one, const AnyGun& other) {
  return one.index() == other.index();
}

}  // namespace tanklab
