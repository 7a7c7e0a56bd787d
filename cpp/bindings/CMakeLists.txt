file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tanklab ${sources})
target_link_libraries(tanklab PRIVATE core reports embind)
# Glue runs once a frame, so its size matters more than its speed.
target_compile_options(tanklab PRIVATE -Oz)
set_target_properties(tanklab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# No dynamic execution, so that the module loads under a strict Content Security Policy.
target_link_options(tanklab PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 --emit-tsd=tanklab.d.ts
  -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=wasmBinary,locateFile,printErr)
