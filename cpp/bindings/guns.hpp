#pragma once

#include "bindings/convert.hpp"
#include "targeting/guns/all.hpp"

namespace tanklab::bindings {

/// A gun crosses as its name.
template <>
struct Conversion<AnyGun> {
  using Js = Typed<AnyGun>;
  static Js to_js(const AnyGun& gun) {
    return Js(names_of<AnyGun>().name_of(static_cast<int>(gun.index())));
  }
  static AnyGun from_js(const Js& name) { return all_guns[names_of<AnyGun>().value_of(name)]; }
};

}  // namespace tanklab::bindings
