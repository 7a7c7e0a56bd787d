#include "battle/explain/diagnosis/evidence.hpp"

namespace tanklab {

void add_finding(Diagnosis& diagnosis, Finding& finding) {
  constexpr std::size_t most_examples = 60;
  std::vector<Example>& examples = finding.examples;
  const std::size_t kept = std::min(examples.size(), most_examples);
  for (std::size_t index = 0; index < kept; ++index) {
    examples[index] = examples[index * examples.size() / kept];
  }
  examples.erase(examples.begin() + static_cast<std::ptrdiff_t>(kept), examples.end());
  diagnosis.findings.push_back(std::move(finding));
}

Diagnosis diagnose(const History& history, const Subject& subject) {
  const Evidence evidence(history, subject);
  Diagnosis diagnosis{.from = evidence.first(),
                      .ticks = evidence.ticks_in_play(),
                      .enough_ticks = evidence.ticks_in_play() >= 3 * least_ticks};
  diagnose_walls(evidence, diagnosis);
  diagnose_aim(evidence, diagnosis);
  diagnose_radar(evidence, diagnosis);
  diagnose_movement(evidence, diagnosis);
  diagnose_energy(evidence, diagnosis);
  return diagnosis;
}

}  // namespace tanklab
