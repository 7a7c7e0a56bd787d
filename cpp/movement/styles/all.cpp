#include "movement/styles/all.hpp"

#include <stdexcept>

namespace tanklab {
namespace {

template <std::size_t index>
AnyStyle first_named(std::string_view name) {
  if constexpr (index == style_names.size()) {
    throw std::invalid_argument("There is no movement named " + std::string(name));
  } else {
    return style_names[index] == name ? AnyStyle(std::in_place_index<index>)
                                      : first_named<index + 1>(name);
  }
}

}  // namespace

AnyStyle style_named(std::string_view name) { return first_named<0>(name); }

}  // namespace tanklab
