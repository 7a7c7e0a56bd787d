#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace tanklab {

/// A stable sort by a number. It sorts the keys alone, so that lists of every type share one copy
/// of the sorting code: each copy would add 2 KB to the page's download.
template <typename Item, typename Key>
void sort_by(std::vector<Item>& items, Key key) {
  std::vector<std::pair<double, std::size_t>> order(items.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    order[index] = {static_cast<double>(std::invoke(key, items[index])), index};
  }
  std::ranges::sort(order);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [value, index] : order) {
    sorted.push_back(std::move(items[index]));
  }
  items = std::move(sorted);
}

}  // namespace tanklab
