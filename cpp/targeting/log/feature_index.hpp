#pragma once

#include "neighbors/kd_tree.hpp"
#include "neighbors/plain_scan.hpp"
#include "targeting/aiming/settings.hpp"
#include "targeting/log/record.hpp"

namespace tanklab {

/// A log's records as points, on one choice of features. It catches up with the log when asked,
/// and its answers do not depend on what it was asked before.
class FeatureIndex {
 public:
  FeatureIndex(const AimSettings& settings, const Rect& arena);

  /// Weights and the metric may differ, since a query brings its own.
  [[nodiscard]] bool serves(const AimSettings& settings) const;

  /// The ids that it returns are those of the records.
  [[nodiscard]] Found search(const Records& records, Window window, const Situation& now,
                             const AimSettings& settings, std::size_t k);

  void truncate(std::uint32_t end);

 private:
  using Point = std::array<float, max_dimensions>;

  [[nodiscard]] Point point_of(const Situation& situation) const;
  void restart_at(std::uint32_t first);
  void cover(const Records& records, Window window);

  Rect arena_;
  std::vector<std::size_t> features_;
  bool normalize_;
  SearchMethod method_;
  std::uint32_t first_ = 0;  ///< The record that is point 0.
  KdTree tree_;              ///< Only the one that `method_` names is filled.
  PlainScan scan_;
};

}  // namespace tanklab
