#pragma once

#include "movement/steering.hpp"
#include "movement/surfing/path_search.hpp"
#include "movement/surfing/report.hpp"

namespace tanklab {

/// The champion's surfing. It searches for a path, and holds to it until there is news.
class ChampionSurfer {
 public:
  void observe(const MovementContext& context, const Observation& seen);

  /// There must be an enemy.
  [[nodiscard]] Intent decide(const MovementContext& context);

  /// For a shot on the next tick. Call it after `decide`.
  [[nodiscard]] std::shared_ptr<const WavesToShadow> waves_to_shadow(const MovementContext& context) const;

  /// Decides, and says why.
  [[nodiscard]] DodgeReport explain(const MovementContext& context);

  void start_afresh() {
    threats_.change().lose_track();
    plan_.reset();
  }

 private:
  /// A path, with all that it was chosen from.
  struct PlannedPath {
    Pose start;
    std::vector<Pose> poses;
    PathPredictor predictor;
    SurfingSettings settings;
    int revision = 0;
    int paths_weighed = 0;
    std::vector<PathReport> shown;  ///< Only in a battle that is watched.
  };

  [[nodiscard]] static std::vector<PathReport> report_paths(const PathSearch& search,
                                                            const Pose& start);

  /// The poses that it means to pass through after that tick.
  [[nodiscard]] std::span<const Pose> planned(int tick) const;
  [[nodiscard]] bool is_chased(const MovementContext& context) const;
  [[nodiscard]] PathPredictor predictor(const MovementContext& context) const;
  [[nodiscard]] Pose pose_now(const MovementContext& context) const;
  [[nodiscard]] bool plan_holds(const MovementContext& context) const;
  void keep_planned(const MovementContext& context);

  CopyOnWrite<Threats> threats_;
  std::shared_ptr<const PlannedPath> plan_;
};

}  // namespace tanklab
