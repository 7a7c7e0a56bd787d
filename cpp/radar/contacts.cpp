#include "radar/contacts.hpp"

#include <limits>

namespace tanklab {

void Contacts::observe(const Observation& seen) {
  for (const Scan& scan : seen.scans) {
    update(scan, seen.tick);
  }
  for (const int dead : seen.deaths) {
    const auto gone = std::ranges::remove(std::span(known_.data(), count_), dead, &Contact::bot);
    count_ -= gone.size();
    ++deaths_;
  }
}

void Contacts::update(const Scan& scan, int tick) {
  std::size_t place = 0;
  while (place < count_ && known_[place].bot < scan.bot) {
    ++place;
  }
  if (place == count_ || known_[place].bot != scan.bot) {
    std::shift_right(known_.begin() + place, known_.begin() + ++count_, 1);
  }
  known_[place] = {scan, tick};
}

const Contact* Contacts::find(int bot) const {
  const auto found = std::ranges::find(all(), bot, &Contact::bot);
  return found == all().end() ? nullptr : &*found;
}

const Contact* Contacts::choose_target(const Observation& seen, TargetChoice choice) const {
  const Contact* target = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (const Contact& contact : all()) {
    // A kill takes as many hits as it has energy for, and each hit takes more shots from afar.
    constexpr double one_hard_hit = bullet_damage(max_fire_power);
    const double effort = squared_length(contact.motion.position - seen.self.motion.position) *
                          (choice == TargetChoice::weakest ? contact.energy + one_hard_hit : 1);
    if (seen.tick - contact.tick <= 2 * ticks_a_sweep && effort < least) {
      least = effort;
      target = &contact;
    }
  }
  return target;
}

const Contact* Contacts::longest_unseen() const {
  return count_ == 0 ? nullptr : &*std::ranges::min_element(all(), {}, &Contact::tick);
}

}  // namespace tanklab
