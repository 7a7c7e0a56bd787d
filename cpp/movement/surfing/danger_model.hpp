#pragma once

#include "movement/surfing/own_track.hpp"
#include "movement/surfing/settings.hpp"
#include "waves/wave_danger.hpp"

namespace tanklab {

/// The ways in which an enemy might aim. Each gives every GuessFactor of a wave a score.
enum Predictor : std::uint8_t {
  past_bullets,  ///< Where its bullets were found, in situations like this one.
  head_on_aim,
  linear_aim,
  circular_aim,
  out_of_reach,   ///< Below 0 where the walls would not let the surfer go.
  past_dodges,    ///< Where the surfer went when it was shot at.
  recent_habits,  ///< Where it went lately, from any tick.
  lasting_habits,
  predictor_count
};

using Predictions = std::array<WaveDanger::Bins, predictor_count>;

/// A model of the enemy's gun: the chance of a GuessFactor is as exp(Σ weight × predictor).
struct GunModel {
  int predictors = 0;  ///< It heeds only so many, from the first.
  std::array<double, predictor_count> weights{};
  std::array<double, predictor_count> squared_slopes{};  ///< Summed. Learning slows as they grow.

  [[nodiscard]] WaveDanger::Bins chances(const Predictions& scores) const;

  /// `fit` is how well each bin explains what was seen. Returns how likely the model made that.
  double learn(const Predictions& scores, const WaveDanger::Bins& fit);
};

/// What the surfer has learned of where its enemy aims. It holds two models, of a gun that aims
/// by a rule and of one that learns our habits, and believes each as far as it has predicted.
class DangerModel {
 public:
  DangerModel();

  [[nodiscard]] Predictions predictions(const EnemyAim& aim, const OwnSighting& target,
                                        const Rect& arena, const SurfingSettings& settings) const;
  /// For a wave in the air, when another's bullet has been found.
  void reread_bullets(const EnemyAim& aim, const SurfingSettings& settings,
                      Predictions& scores) const;
  void reread_habits(const EnemyAim& aim, const SurfingSettings& settings,
                     Predictions& scores) const;
  [[nodiscard]] WaveDanger::Bins chances(const Predictions& scores,
                                         const SurfingSettings& settings) const;

  /// From 0 to 1: how sure it is that the enemy's gun learns.
  [[nodiscard]] double flattening(const SurfingSettings& settings) const;

  void add_visit(const EnemyAim& aim, Angle offset, bool real);
  void add_bullet(const EnemyAim& aim, const Predictions& scores, Angle offset);
  /// A miss tells something too: the bullet was neither where the surfer was, nor in a shadow.
  void add_miss(const EnemyAim& aim, const Predictions& scores, std::span<const Shadow> ruled_out);

 private:
  void learn(const Predictions& scores, const WaveDanger::Bins& fit);

  SampleLog bullets_;
  SampleLog dodges_;
  SampleLog habits_;
  GunModel fixed_gun_;
  GunModel learning_gun_;
  double odds_of_learning_ = 1;
};

}  // namespace tanklab
