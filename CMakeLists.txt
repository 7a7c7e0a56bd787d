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

option(DEVELOPMENT "A WebAssembly module that is quick to build again, but larger and slower")

# A fused multiply-add rounds differently, and a run must be the same on every machine.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)

if(EMSCRIPTEN)
  # The core catches no exception and asks no object for its type, so it ships code for neither.
  set(wasm_options -msimd128 -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 -DNDEBUG)
  if(DEVELOPMENT)
    list(APPEND wasm_options -O1)
  else()
    list(APPEND wasm_options -O3 -flto)
  endif()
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
include(cpp/tuning/table.cmake)
target_include_directories(core PUBLIC cpp)
target_include_directories(core SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
set_target_properties(core PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/${layer}/*.cpp)
  target_sources(core PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${layer})
endforeach()

# Takes the files of the folders that match out of the core, to be built in another way.
function(take_from_core folders taken)
  get_target_property(kept core SOURCES)
  set(sources ${kept})
  list(FILTER kept EXCLUDE REGEX "/cpp/${folders}/")
  list(FILTER sources INCLUDE REGEX "/cpp/${folders}/")
  set_target_properties(core PROPERTIES SOURCES "${kept}")
  set(${taken} ${sources} PARENT_SCOPE)
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(cpp/bindings)
  if(DEVELOPMENT)
    # Nearly every header reaches these two layers, so they are parsed once, as one unit.
    take_from_core(battle battle_sources)
    target_sources(tanklab PRIVATE ${battle_sources})
    target_precompile_headers(core PRIVATE
      <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <numeric> <optional> <ranges>
      <span> <string> <variant> <vector>)
  else()
    # The first screen waits for the core, so the folders that play no part in a tick are built for size.
    take_from_core("[a-z]+/(explain|recorded|replay)" small_sources)
    add_library(small_core STATIC ${small_sources})
    set_target_properties(small_core PROPERTIES UNITY_BUILD_MODE GROUP)
    target_link_libraries(small_core PUBLIC core)
    target_compile_options(small_core PRIVATE -Oz)
    target_link_libraries(tanklab PRIVATE small_core)
  endif()
else()
  enable_testing()
  add_subdirectory(tests/cpp)
  add_subdirectory(tests/bench)
endif()
