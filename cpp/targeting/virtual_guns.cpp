#include "targeting/virtual_guns.hpp"

namespace tanklab {

const VirtualGuns::Entry* VirtualGuns::find(const Gun& gun) const {
  const auto found = std::ranges::find(entries_.begin() + 1, entries_.end(), gun, &Entry::gun);
  return found == entries_.end() ? nullptr : &*found;
}

std::vector<VirtualBullet> VirtualGuns::fire(const Situation& now, const RecordLog& log, Angle own,
                                             const std::vector<Gun>& guns) {
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.id != 0 && std::ranges::find(guns, entry.gun) == guns.end();
  });
  for (const Gun& gun : guns) {
    if (find(gun) == nullptr) {
      entries_.push_back({++last_id_, gun});
    }
  }
  std::vector<VirtualBullet> bullets;
  bullets.reserve(entries_.size());
  for (const Entry& entry : entries_) {
    bullets.push_back({entry.id, entry.id == 0 ? own : entry.gun.aim(now, log).offset});
  }
  return bullets;
}

void VirtualGuns::judge(const std::vector<VirtualBullet>& bullets, const HitSpan& span) {
  constexpr std::size_t most_points = 128;
  ++judged_;
  for (const VirtualBullet& bullet : bullets) {
    const auto entry = std::ranges::find(entries_, bullet.gun, &Entry::id);
    if (entry == entries_.end()) {
      continue;
    }
    auto& [shots, hits, history] = entry->score;
    ++shots;
    hits += static_cast<int>(span.contains(bullet.offset));
    if (shots % entry->stride == 0) {
      history.push_back({judged_, entry->score.hit_rate()});
    }
    if (history.size() == most_points) {
      for (std::size_t point = 0; point < most_points / 2; ++point) {
        history[point] = history[2 * point + 1];
      }
      history.resize(most_points / 2);
      entry->stride *= 2;
    }
  }
}

int VirtualGuns::best(const std::vector<Gun>& guns) const {
  int best = -1;
  double best_rate = entries_[0].score.hit_rate();
  for (int gun = 0; gun < std::ssize(guns); ++gun) {
    const Entry* const entry = find(guns[gun]);
    if (entry != nullptr && entry->score.hit_rate() > best_rate) {
      best = gun;
      best_rate = entry->score.hit_rate();
    }
  }
  return best;
}

std::vector<GunScore> VirtualGuns::scores(const std::vector<Gun>& guns) const {
  std::vector<GunScore> scores{entries_[0].score};
  for (const Gun& gun : guns) {
    const Entry* const entry = find(gun);
    scores.push_back(entry == nullptr ? GunScore{} : entry->score);
  }
  return scores;
}

}  // namespace tanklab
