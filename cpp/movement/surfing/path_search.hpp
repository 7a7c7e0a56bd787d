#pragma once

#include "movement/surfing/path.hpp"
#include "movement/surfing/threats.hpp"
#include "waves/waves_to_shadow.hpp"

namespace tanklab {

/// The way across one wave: one move, and from some tick on another.
struct WaveLeg {
  Move first = Move::stop;
  Move second = Move::stop;
  int switch_tick = 0;
  bool as_planned = false;  ///< In place of those, the moves of the plan that it had.
};

/// A path that has been played as far as the end of a leg.
struct Branch {
  int parent = -1;  ///< Among the branches of the wave before.
  WaveLeg leg;
  Pose end;
  std::optional<HitSpan> span;  ///< Of the wave, that the body covered.
  double chance = 0;            ///< Of being hit by it.
  double cost = 0;              ///< Of the whole path so far, in energy.
};

/// Every way across one wave that was weighed.
struct WaveOptions {
  const Threat* threat = nullptr;  ///< Null when no wave is in the air.
  double hit_cost = 0;             ///< What a hit costs, less for a wave that is far off.
  std::vector<Branch> branches;
};

/// The cheapest branches that end unlike each other, the cheapest of all first.
[[nodiscard]] std::vector<int> cheapest_unlike(const WaveOptions& options, int most);

/// A beam search, one wave after another, for the path that costs least. It starts from the plan
/// that the surfer had, so it never ends with a worse one.
class PathSearch {
 public:
  enum class Goal : std::uint8_t {
    new_plan,
    rivals,  ///< To compare others with the plan, across just the waves that it crosses.
  };

  /// `planned` are the poses that were to follow `start`.
  PathSearch(const PathPredictor& predictor, const Threats& threats,
             const SurfingSettings& settings, const Pose& start, std::span<const Pose> planned,
             Goal goal = Goal::new_plan);

  [[nodiscard]] const std::vector<WaveOptions>& waves() const { return waves_; }
  [[nodiscard]] int paths_weighed() const {
    return static_cast<int>(waves_.back().branches.size());
  }

  /// The index of the best path's branch across each wave.
  [[nodiscard]] std::vector<int> best() const;

  /// The poses after the start, up to the end of that branch.
  [[nodiscard]] std::vector<Pose> poses(int depth, int branch) const;
  [[nodiscard]] std::vector<Pose> best_poses() const;

  [[nodiscard]] WavesToShadow waves_to_shadow() const;

 private:
  /// A leg in the making.
  struct Run {
    Pose pose;
    std::optional<SpanCollector> crossed;  ///< Empty when no wave is in the air.
  };

  void choose_waves(const Threats& threats, Goal goal);
  void extend(int depth, int parent);
  /// `stride` is the number of ticks from one switch to the next.
  void extend_with(int depth, int parent, Move first, int stride, Run run);
  [[nodiscard]] Move move_of(const WaveLeg& leg, int tick) const;
  [[nodiscard]] bool is_over(const WaveOptions& options, const Pose& pose) const;
  void note_contact(Run& run) const;
  void play(Run& run, Move move) const;
  void finish(int depth, int parent, const WaveLeg& leg, Run run);

  PathPredictor predictor_;
  SurfingSettings settings_;
  Pose start_;
  std::span<const Pose> planned_;
  double usual_hit_cost_;
  std::vector<WaveOptions> waves_;
};

}  // namespace tanklab
