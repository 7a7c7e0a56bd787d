file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tanklab ${sources})
target_link_libraries(tanklab PRIVATE core embind)
set_target_properties(tanklab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(tanklab PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sFILESYSTEM=0 --emit-tsd=tanklab.d.ts
  -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,printErr)

if(DEVELOPMENT)
  target_compile_options(tanklab PRIVATE -O0)
  target_precompile_headers(tanklab PRIVATE
    <emscripten/bind.h> <algorithm> <bitset> <deque> <numeric> <ranges> <span> <variant>)
else()
  # Glue runs once a frame, so its size matters more than its speed.
  target_compile_options(tanklab PRIVATE -Oz)
  # No dynamic execution, so that the module loads under a strict Content Security Policy.
  target_link_options(tanklab PRIVATE -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
endif()
