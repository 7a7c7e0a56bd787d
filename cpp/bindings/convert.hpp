#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "geometry/vec2.hpp"

// Our values cross as plain JavaScript, so that nothing needs a delete(): a struct is an object, an
// Angle is a number of radians, a vector is an array, and an enum is its name.
namespace tanklab::bindings {

/// A JavaScript value that stands for a T, and has a TypeScript type of its own.
template <typename T>
struct Typed : emscripten::val {
  explicit Typed(const emscripten::val& value) : emscripten::val(value) {}
};

/// How a T crosses. Embind knows the rest by itself.
template <typename T>
struct Conversion {
  using Js = T;
  static T to_js(const T& value) { return value; }
  static T from_js(const T& value) { return value; }
};

template <typename T>
using Js = Conversion<T>::Js;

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

// A frame has hundreds of numbers and points in lists. These take one call for a whole list.
emscripten::val array_of(std::span<const double> numbers);
emscripten::val array_of(std::span<const Vec2> points);

template <typename Item>
struct Conversion<std::vector<Item>> {
  using Js = Typed<std::vector<Item>>;

  static Js to_js(const std::vector<Item>& items) {
    if constexpr (std::is_same_v<Item, double> || std::is_same_v<Item, Vec2>) {
      return Js(array_of(items));
    } else {
      emscripten::val array = emscripten::val::array();
      for (unsigned index = 0; index < items.size(); ++index) {
        array.set(index, Conversion<Item>::to_js(items[index]));
      }
      return Js(array);
    }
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

/// The names of one closed set of values. A name or a value that is not among them throws.
class Names {
 public:
  void add(int value, std::string_view name) { pairs_.emplace_back(value, name); }
  [[nodiscard]] emscripten::val name_of(int value) const;
  [[nodiscard]] int value_of(const emscripten::val& name) const;

  /// Gives T, and arrays of it, these names as their TypeScript type.
  template <typename T>
  void declare_type() const {
    emscripten::register_type<Typed<T>>(spelling().c_str());
    emscripten::register_type<Typed<std::vector<T>>>(("(" + spelling() + ")[]").c_str());
  }

 private:
  [[nodiscard]] std::string spelling() const;

  std::vector<std::pair<int, std::string>> pairs_;
};

template <typename T>
Names& names_of() {
  static Names names;
  return names;
}

template <typename Enum>
  requires std::is_enum_v<Enum>
struct Conversion<Enum> {
  using Js = Typed<Enum>;
  static Js to_js(Enum value) { return Js(names_of<Enum>().name_of(static_cast<int>(value))); }
  static Enum from_js(const Js& name) { return static_cast<Enum>(names_of<Enum>().value_of(name)); }
};

template <typename Enum>
void bind_enum(std::initializer_list<std::pair<Enum, const char*>> pairs) {
  Names& names = names_of<Enum>();
  for (const auto& [value, name] : pairs) {
    names.add(static_cast<int>(value), name);
  }
  names.declare_type<Enum>();
}

[[noreturn]] void throw_error(const std::string& message);
[[noreturn]] void refuse_output();

/// Binds a struct field by field. Arrays of it, and an optional one, can then cross too.
template <typename Struct, bool output_only = false>
class StructBinding {
 public:
  explicit StructBinding(const char* name) : object_(name) {
    emscripten::register_type<Typed<std::vector<Struct>>>((std::string(name) + "[]").c_str());
    emscripten::register_optional<Struct>();
  }

  template <auto member>
  StructBinding& field(const char* name) {
    using Member = std::remove_cvref_t<decltype(std::declval<Struct>().*member)>;
    if constexpr (output_only && !std::is_arithmetic_v<Member>) {
      object_.field(
          name, +[](const Struct& self) { return to_js(self.*member); },
          +[](Struct& /*self*/, const Js<Member>& /*value*/) { refuse_output(); });
    } else if constexpr (std::is_same_v<Js<Member>, Member>) {
      object_.field(name, member);
    } else {
      object_.field(
          name, +[](const Struct& self) { return to_js(self.*member); },
          +[](Struct& self, const Js<Member>& value) { self.*member = from_js<Member>(value); });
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

/// For a struct that the core only hands out, and so needs no code to read one back.
template <typename Struct>
StructBinding<Struct, true> bind_output(const char* name) {
  return StructBinding<Struct, true>(name);
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Float32Array);

/// A copy, because a view dies when the module's memory grows.
inline Float32Array to_float32_array(std::span<const float> values) {
  const emscripten::val view(emscripten::typed_memory_view(values.size(), values.data()));
  return Float32Array(view.call<emscripten::val>("slice"));
}

template <>
struct Conversion<std::vector<float>> {
  using Js = Float32Array;
  static Js to_js(const std::vector<float>& values) { return to_float32_array(values); }
  static std::vector<float> from_js(const Js& values) {
    return emscripten::convertJSArrayToNumberVector<float>(values);
  }
};

}  // namespace tanklab::bindings
