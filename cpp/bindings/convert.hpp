#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "geometry/angle.hpp"

// Our values cross as plain JavaScript, so that nothing needs a delete(): a struct is an object, an
// Angle is a number of radians, a vector is an array, and an enum is its name.
namespace tanklab::bindings {

/// A JavaScript value that stands for a T, and has a TypeScript type of its own.
template <typename T>
struct Typed : emscripten::val {
  explicit Typed(const emscripten::val& value) : emscripten::val(value) {}
};

[[noreturn]] inline void throw_error(const std::string& message) {
  emscripten::val::global("Error").new_(message).throw_();
}

/// How a T crosses. Embind knows the rest by itself.
template <typename T>
struct Conversion {
  using Js = T;
  static const T& to_js(const T& value) { return value; }
  static const T& from_js(const T& value) { return value; }
};

template <typename T>
using Js = typename Conversion<T>::Js;

template <typename T>
Js<T> to_js(const T& value) {
  return Conversion<T>::to_js(value);
}

template <typename T>
T from_js(const Js<T>& value) {
  return Conversion<T>::from_js(value);
}

template <>
struct Conversion<Angle> {
  using Js = double;
  static double to_js(Angle angle) { return angle.radians; }
  static Angle from_js(double radians) { return {radians}; }
};

template <typename Item>
struct Conversion<std::vector<Item>> {
  using Js = Typed<std::vector<Item>>;

  static Js to_js(const std::vector<Item>& items) {
    emscripten::val array = emscripten::val::array();
    for (unsigned index = 0; index < items.size(); ++index) {
      array.set(index, Conversion<Item>::to_js(items[index]));
    }
    return Js(array);
  }

  static std::vector<Item> from_js(const Js& array) {
    std::vector<Item> items;
    const auto count = array["length"].template as<unsigned>();
    for (unsigned index = 0; index < count; ++index) {
      if constexpr (std::is_enum_v<Item>) {
        items.push_back(Conversion<Item>::from_js(Typed<Item>(array[index])));
      } else {
        items.push_back(Conversion<Item>::from_js(array[index].template as<bindings::Js<Item>>()));
      }
    }
    return items;
  }
};

template <typename Enum>
  requires std::is_enum_v<Enum>
struct Conversion<Enum> {
  using Js = Typed<Enum>;
  using Named = std::pair<Enum, const char*>;

  static std::vector<Named>& names() {
    static std::vector<Named> bound;
    return bound;
  }

  static Js to_js(Enum value) {
    const auto found = std::ranges::find(names(), value, &Named::first);
    if (found == names().end()) {
      throw_error("A value of an enum has no name in the core's bindings.");
    }
    return Js(emscripten::val(found->second));
  }

  static Enum from_js(const Js& value) {
    const auto name = value.template as<std::string>();
    const auto found = std::ranges::find(names(), name, &Named::second);
    if (found == names().end()) {
      throw_error("The core has no choice named \"" + name + "\".");
    }
    return found->first;
  }
};

/// Gives T, and arrays of it, their TypeScript type.
template <typename T>
void bind_union_of_names(auto&& names) {
  std::string spelling;
  for (const std::string_view name : names) {
    spelling += (spelling.empty() ? "'" : " | '") + std::string(name) + "'";
  }
  emscripten::register_type<Typed<T>>(spelling.c_str());
  emscripten::register_type<Typed<std::vector<T>>>(("(" + spelling + ")[]").c_str());
}

/// A name that is not among these throws when it crosses, and so does a value.
template <typename Enum>
void bind_enum(std::initializer_list<std::pair<Enum, const char*>> names) {
  Conversion<Enum>::names() = names;
  bind_union_of_names<Enum>(std::views::values(names));
}

/// Binds a struct field by field. Arrays of it, and an optional one, can then cross too.
template <typename Struct>
class StructBinding {
 public:
  explicit StructBinding(const char* name) : object_(name) {
    emscripten::register_type<Typed<std::vector<Struct>>>((std::string(name) + "[]").c_str());
    emscripten::register_optional<Struct>();
  }

  template <typename Owner, typename Member>
  StructBinding& field(const char* name, Member Owner::* member) {
    if constexpr (std::is_same_v<Js<Member>, Member>) {
      object_.field(name, member);
    } else {
      const std::function get = [member](const Struct& self) { return to_js(self.*member); };
      const std::function set = [member](Struct& self, Js<Member> value) {
        self.*member = from_js<Member>(value);
      };
      object_.field(name, get, set);
    }
    return *this;
  }

  template <typename Value>
  StructBinding& field(const char* name, Value (*get)(const Struct&),
                       void (*set)(Struct&, const Value&)) {
    object_.field(name, get, set);
    return *this;
  }

 private:
  emscripten::value_object<Struct> object_;
};

template <typename Struct>
StructBinding<Struct> bind_struct(const char* name) {
  return StructBinding<Struct>(name);
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Float32Array);

/// A copy, because a view dies when the module's memory grows.
inline Float32Array to_float32_array(std::span<const float> values) {
  const emscripten::val view(emscripten::typed_memory_view(values.size(), values.data()));
  return Float32Array(view.call<emscripten::val>("slice"));
}

}  // namespace tanklab::bindings
