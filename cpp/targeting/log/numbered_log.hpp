#pragma once

#include <cstdint>
#include <deque>

namespace tanklab {

/// A list whose items keep their numbers when the oldest are freed.
template <typename Item>
class NumberedLog {
 public:
  [[nodiscard]] std::uint32_t first() const { return first_; }
  [[nodiscard]] std::uint32_t end() const { return end_; }
  [[nodiscard]] const Item& operator[](std::uint32_t id) const { return items_[id - first_]; }

  void append(const Item& item) {
    items_.push_back(item);
    ++end_;
  }

  void truncate(std::uint32_t end) {
    for (; end_ > end; --end_) {
      items_.pop_back();
    }
  }

  void free_before(std::uint32_t id) {
    for (; first_ < id; ++first_) {
      items_.pop_front();
    }
  }

 private:
  std::deque<Item> items_;
  std::uint32_t first_ = 0;
  std::uint32_t end_ = 0;
};

}  // namespace tanklab
