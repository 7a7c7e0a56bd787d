#include "radar/contacts.hpp"

#include <limits>

namespace tanklab {

void Contacts::observe(const Observation& seen) {
  for (const Scan& scan : seen.scans) {
    update(scan, seen.tick);
  }
  for (const int dead : seen.deaths) {
    std::erase_if(known_, [dead](const Contact& contact) { return contact.bot == dead; });
    ++deaths_;
  }
  // One too many means an unreported death, most likely of the enemy unseen for longest. If that
  // one lives, the radar finds it again, and then the dead one is the longest unseen.
  living_enemies_ = seen.living_enemies;
  while (living_enemies_ && std::ssize(known_) > *living_enemies_) {
    known_.erase(std::ranges::min_element(known_, {}, &Contact::tick));
  }
}

void Contacts::update(const Scan& scan, int tick) {
  const auto place = std::ranges::lower_bound(known_, scan.bot, {}, &Contact::bot);
  if (place != known_.end() && place->bot == scan.bot) {
    *place = {scan, tick};
  } else {
    known_.insert(place, {scan, tick});
  }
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
  return known_.empty() ? nullptr : &*std::ranges::min_element(all(), {}, &Contact::tick);
}

}  // namespace tanklab
