#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include "physics/round.hpp"

namespace tanklab {

/// A running digest of every bit of every tick's state. It tells runs apart; it is not a
/// cryptographic hash.
class StateHash {
 public:
  void add(const Round& round) {
    for (const Tank& tank : round.tanks) {
      add(std::array{tank.position.x, tank.position.y, tank.heading, tank.gun_heading,
                     tank.radar_heading, tank.speed, tank.gun_heat, tank.energy});
      mix(tank.scanned.to_ullong() * 2 + (tank.alive ? 1 : 0));
    }
    for (const Bullet& bullet : round.bullets) {
      add(std::array{bullet.position.x, bullet.position.y, bullet.heading.radians, bullet.power});
      mix(bullet.owner);
    }
  }

  [[nodiscard]] std::string hex() const {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) {
      digits += "0123456789abcdef"[(value_ >> shift) & 15U];
    }
    return digits;
  }

 private:
  template <std::size_t Count>
  void add(const std::array<double, Count>& numbers) {
    // Folded first, at different offsets, because the multiplication is the slow part.
    std::uint64_t folded = 0;
    for (const double number : numbers) {
      folded = std::rotl(folded, 7) + std::bit_cast<std::uint64_t>(number);
    }
    mix(folded);
  }

  void mix(std::uint64_t bits) { value_ = (std::rotl(value_, 27) ^ bits) * 0x9E3779B97F4A7C15; }

  std::uint64_t value_ = 1;
};

}  // namespace tanklab
