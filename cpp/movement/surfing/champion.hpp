#pragma once

#include "movement/explain/dodge_report.hpp"
#include "movement/steering.hpp"
#include "movement/surfing/escape_search.hpp"
#include "movement/surfing/path_search.hpp"

namespace tanklab {

/// The champion's surfing. It searches for a path, and holds to it until there is news.
class ChampionSurfer {
 public:
  void observe(const MovementContext& context, const Observation& seen);

  /// There must be an enemy.
  [[nodiscard]] Intent decide(const MovementContext& context);

  /// For a shot on the next tick. Call it after `decide`.
  [[nodiscard]] std::shared_ptr<const WavesToShadow> waves_to_shadow(
      const MovementContext& context) const;

  /// Whether it takes its enemy for a rammer. There must be an enemy.
  [[nodiscard]] bool is_chased(const MovementContext& context,
                               const SurfingSettings& settings) const;

  /// Decides, and says why.
  [[nodiscard]] DodgeReport explain(const MovementContext& context);

  void start_afresh() {
    threats_.change().lose_track();
    plan_.reset();
  }

  void follow_placing(const MovementContext& context) {
    threats_.change().follow_placing(*context.field, context.self);
    plan_.reset();
  }

  [[nodiscard]] std::vector<ShotInAir> shots_in_air() const;
  void take_over(const MovementContext& context, std::span<const ShotInAir> shots) {
    threats_.change().take_over(*context.field, context.tick, *context.movement, shots);
  }

 private:
  /// All that a search depends on and a reader can edit.
  struct SearchSettings {
    SurfingSettings surfing;
    Rules rules = Rules::classic;
    double max_speed = 0;
    double distance = 0;

    bool operator==(const SearchSettings&) const = default;
  };

  /// A path, with all that it was chosen from.
  struct PlannedPath {
    static constexpr int outdated = -1;  ///< As a revision.

    Pose start;
    std::vector<Pose> poses;
    PathPredictor predictor;
    SearchSettings settings;
    int revision = 0;
    int paths_weighed = 0;
    bool escapes = false;  ///< From a rammer, by manoeuvres in place of moves.
  };

  [[nodiscard]] static SearchSettings settings_of(const MovementContext& context);

  /// The poses that it means to pass through after that tick.
  [[nodiscard]] std::span<const Pose> planned(int tick) const;
  [[nodiscard]] static PathPredictor predictor(const MovementContext& context,
                                               const SearchSettings& settings);
  [[nodiscard]] Pose pose_now(const MovementContext& context) const;
  [[nodiscard]] PathSearch search_from_here(const MovementContext& context,
                                            const SearchSettings& settings) const;
  /// Whether there has been no news since it was made, other than an edit.
  [[nodiscard]] bool plan_holds(const MovementContext& context) const;
  /// Takes in a reader's edit. The plan goes on holding if that makes no difference to it.
  void follow_edit(const MovementContext& context);
  [[nodiscard]] EscapeSearch escape_from_here(const MovementContext& context,
                                              const SearchSettings& settings) const;
  /// By whichever search suits the enemy.
  [[nodiscard]] PlannedPath plan_from_here(const MovementContext& context,
                                           const SearchSettings& settings) const;
  [[nodiscard]] PlannedPath plan_of(std::vector<Pose> poses, int paths_weighed,
                                    const MovementContext& context,
                                    const SearchSettings& settings) const;
  [[nodiscard]] DodgeReport explain_escape(const MovementContext& context);

  CopyOnWrite<Threats> threats_;
  std::shared_ptr<const PlannedPath> plan_;
};

}  // namespace tanklab
