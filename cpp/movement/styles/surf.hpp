#pragma once

#include <variant>

#include "movement/route.hpp"
#include "movement/surfing/champion.hpp"
#include "movement/surfing/textbook.hpp"

namespace tanklab {

/// Wave surfing: infers the enemy's shots, learns where they go, and is somewhere else.
class Surf {
 public:
  static constexpr std::string_view name = "surf";

  void observe(const MovementContext& context, const Observation& seen) {
    follow_preset(context);
    std::visit([&](auto& surfer) { surfer.observe(context, seen); }, surfer_);
  }

  Intent decide(const MovementContext& context, Random& random) {
    follow_preset(context);
    if (!context.enemy) {
      return search_.roam(context, random, Purpose::search);
    }
    return std::visit([&](auto& surfer) { return surfer.decide(context); }, surfer_);
  }

  /// Call it after `decide`. Null unless the surfer makes use of shadows.
  [[nodiscard]] std::shared_ptr<const WavesToShadow> waves_to_shadow(
      const MovementContext& context) const {
    const auto* champion = std::get_if<ChampionSurfer>(&surfer_);
    return champion == nullptr ? nullptr : champion->waves_to_shadow(context);
  }

  /// Decides, and says why. There must be an enemy.
  [[nodiscard]] DodgeReport explain(const MovementContext& context) {
    follow_preset(context);
    DodgeReport report = std::visit([&](auto& surfer) { return surfer.explain(context); }, surfer_);
    report.enemy = context.radar->target();
    return report;
  }

  void interrupt(Interruption /*cause*/) { search_.give_up_destination(); }

  void start_afresh() {
    std::visit([](auto& surfer) { surfer.start_afresh(); }, surfer_);
    search_ = {};
  }

  /// The bullets fly on, so it keeps their waves, and dodges them from where it has been put.
  void follow_placing(const MovementContext& context) {
    std::visit([&](auto& surfer) { surfer.follow_placing(context); }, surfer_);
    search_ = {};
  }

 private:
  /// The two keep different notes, so a change of preset keeps only the waves in the air.
  void follow_preset(const MovementContext& context) {
    const bool champion = context.movement->preset == SurfingPreset::champion;
    if (champion == std::holds_alternative<ChampionSurfer>(surfer_)) {
      return;
    }
    const std::vector<ShotInAir> shots =
        std::visit([](const auto& surfer) { return surfer.shots_in_air(); }, surfer_);
    surfer_ = champion ? Surfer{ChampionSurfer{}} : Surfer{TextbookSurfer{}};
    std::visit([&](auto& surfer) { surfer.take_over(context, shots); }, surfer_);
  }

  using Surfer = std::variant<TextbookSurfer, ChampionSurfer>;

  Surfer surfer_;
  Roaming search_;
};

}  // namespace tanklab
