cmake_minimum_required(VERSION 3.22)
project(tanklab CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# One translation unit a layer parses the standard headers once, which halves builds and linting.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A fused multiply-add rounds differently, and a run must be the same on every machine.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)

if(EMSCRIPTEN)
  # The core catches no exception and asks no object for its type, so it ships code for neither.
  set(wasm_options -O3 -flto -msimd128 -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 -DNDEBUG)
  add_compile_options(${wasm_options})
  add_link_options(${wasm_options} -Wno-version-check)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release")
  # For benchmarks: the same whole-program optimisation as WebAssembly gets, and this machine's SIMD.
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
  add_compile_options(-march=native)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

set(layers geometry neighbors physics waves radar movement targeting battle)
add_library(core STATIC)
target_include_directories(core PUBLIC cpp)
set_target_properties(core PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/${layer}/*.cpp)
  target_sources(core PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${layer})
endforeach()

if(EMSCRIPTEN)
  # The first screen waits for the core, so what takes little of a battle's time is built for size.
  # A lone function of that kind is marked [[gnu::cold]], to the same end.
  file(GLOB outside_the_loop CONFIGURE_DEPENDS
    cpp/battle/recorded/*.cpp cpp/battle/frame.cpp cpp/battle/guest_bot.cpp cpp/battle/history.cpp
    cpp/battle/timeline.cpp cpp/targeting/explain/*.cpp cpp/targeting/replay/*.cpp
    cpp/movement/explanation.cpp cpp/movement/surfing/champion_report.cpp
    cpp/movement/styles/all.cpp cpp/movement/surfing/threats.cpp cpp/movement/surfing/enemy_gun.cpp
    cpp/movement/surfing/own_track.cpp cpp/targeting/guns/power.cpp
    cpp/targeting/guns/shadow_casting.cpp cpp/targeting/guns/virtual_guns.cpp
    cpp/targeting/log/segment_bins.cpp)
  get_target_property(in_the_loop core SOURCES)
  list(REMOVE_ITEM in_the_loop ${outside_the_loop})
  set_target_properties(core PROPERTIES SOURCES "${in_the_loop}")
  add_library(reports STATIC ${outside_the_loop})
  set_target_properties(reports PROPERTIES UNITY_BUILD_MODE GROUP)
  target_link_libraries(reports PUBLIC core)
  target_compile_options(reports PRIVATE -Oz)
  add_subdirectory(cpp/bindings)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
  add_subdirectory(tests/bench)
endif()
