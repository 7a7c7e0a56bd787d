#pragma once

#include <variant>

#include "movement/melee/melee_mover.hpp"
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
    if (plays_melee(context)) {
      melee_.observe(context, seen);
      return;
    }
    face(context.radar->target());
    std::visit([&](auto& surfer) { surfer.observe(context, seen); }, surfer_);
  }

  Intent decide(const MovementContext& context, Random& random) {
    follow_preset(context);
    if (!context.enemy) {
      return search_.roam(context, random, Purpose::search);
    }
    if (plays_melee(context)) {
      return melee_.decide(context);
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
    if (plays_melee(context)) {
      return melee_.explain(context);
    }
    DodgeReport report = std::visit([&](auto& surfer) { return surfer.explain(context); }, surfer_);
    report.enemy = context.radar->target();
    return report;
  }

  /// Whether the champion has more than one enemy to keep clear of.
  [[nodiscard]] static bool plays_melee(const MovementContext& context) {
    return context.movement->preset == SurfingPreset::champion && context.radar->in_melee();
  }
  [[nodiscard]] const MeleeMover& melee() const { return melee_; }

  /// Whether the champion is running from a rammer.
  [[nodiscard]] bool escapes(const MovementContext& context) const {
    const auto* champion = std::get_if<ChampionSurfer>(&surfer_);
    return champion != nullptr && context.movement->preset == SurfingPreset::champion &&
           context.enemy && !plays_melee(context) &&
           champion->is_chased(context, *context.movement);
  }

  void interrupt(Interruption /*cause*/) {
    search_.give_up_destination();
    melee_.give_up_destination();
  }

  void start_afresh() {
    std::visit([](auto& surfer) { surfer.start_afresh(); }, surfer_);
    melee_.start_afresh();
    search_ = {};
  }

  /// The bullets fly on, so it keeps their waves, and dodges them from where it has been put.
  void follow_placing(const MovementContext& context) {
    std::visit([&](auto& surfer) { surfer.follow_placing(context); }, surfer_);
    melee_.give_up_destination();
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

  /// A melee may end in a duel with any enemy, so the champion keeps a surfer for each one's gun.
  void face(int enemy) {
    auto* const champion = std::get_if<ChampionSurfer>(&surfer_);
    if (champion == nullptr || enemy < 0 || enemy == faced_) {
      return;
    }
    if (faced_ >= 0) {
      waiting_.resize(std::max<std::size_t>(waiting_.size(), std::max(faced_, enemy) + 1));
      waiting_[faced_] = *champion;
      *champion = waiting_[enemy].value_or(ChampionSurfer{});
      champion->start_afresh();
      search_ = {};
    }
    faced_ = enemy;
  }

  using Surfer = std::variant<TextbookSurfer, ChampionSurfer>;

  Surfer surfer_;
  int faced_ = -1;  ///< The enemy whose gun the champion's surfer knows.
  std::vector<std::optional<ChampionSurfer>> waiting_;  ///< By enemy.
  MeleeMover melee_;
  Roaming search_;
};

}  // namespace tanklab
