#include "bindings/convert.hpp"

namespace tanklab::bindings {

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
