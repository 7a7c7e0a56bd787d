#include "bindings/convert.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(emscripten::EM_VAL, numbers_at, (const double* first, std::size_t count), {
  const numbers = [];
  for (let at = first / 8; numbers.length < count; at++) numbers.push(HEAPF64[at]);
  return Emval.toHandle(numbers);
});

EM_JS(emscripten::EM_VAL, points_at, (const tanklab::Vec2* first, std::size_t count), {
  const points = [];
  for (let at = first / 8; points.length < count; at += 2) {
    points.push({x: HEAPF64[at], y: HEAPF64[at + 1]});
  }
  return Emval.toHandle(points);
});
// clang-format on

namespace tanklab::bindings {

emscripten::val array_of(std::span<const double> numbers) {
  return emscripten::val::take_ownership(numbers_at(numbers.data(), numbers.size()));
}

emscripten::val array_of(std::span<const Vec2> points) {
  static_assert(sizeof(Vec2) == 2 * sizeof(double));
  return emscripten::val::take_ownership(points_at(points.data(), points.size()));
}

void throw_error(const std::string& message) {
  emscripten::val::global("Error").new_(message).throw_();
}

void refuse_output() { throw_error("The core was given a value that it only hands out."); }

emscripten::val Names::name_of(int value) const {
  for (const auto& [known, name] : pairs_) {
    if (known == value) {
      return emscripten::val(name.c_str());
    }
  }
  throw_error("The core has a value with no name, beside " + spelling() + ".");
}

int Names::value_of(const emscripten::val& name) const {
  const auto wanted = name.as<std::string>();
  for (const auto& [value, known] : pairs_) {
    if (known == wanted) {
      return value;
    }
  }
  throw_error("The core knows no '" + wanted + "', only " + spelling() + ".");
}

std::string Names::spelling() const {
  std::string spelling;
  for (const auto& [value, name] : pairs_) {
    spelling += (spelling.empty() ? "'" : " | '") + name + "'";
  }
  return spelling;
}

}  // namespace tanklab::bindings
