# Finds LLVM, PEGTL and fmt.

# With several LLVMs installed, find_package alone takes any of them.
if(NOT LLVM_DIR)
  find_program(TRACEGEN_LLVM_CONFIG llvm-config)
  if(TRACEGEN_LLVM_CONFIG)
    execute_process(COMMAND ${TRACEGEN_LLVM_CONFIG} --cmakedir
      OUTPUT_VARIABLE llvm_dir OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(LLVM_DIR ${llvm_dir} CACHE PATH "The folder of LLVMConfig.cmake" FORCE)
  endif()
endif()

find_package(LLVM REQUIRED CONFIG)
if(LLVM_VERSION_MAJOR LESS 14)
  message(FATAL_ERROR "tracegen needs LLVM 14 or later, but ${LLVM_DIR} has "
    "${LLVM_PACKAGE_VERSION}. Set LLVM_DIR to choose another.")
endif()

find_package(pegtl 3 REQUIRED CONFIG)
find_package(fmt REQUIRED CONFIG)

# Static, as loading libLLVM takes longer than most runs do.
add_library(tracegen_llvm INTERFACE)
target_link_libraries(tracegen_llvm INTERFACE LLVMSupport)
target_include_directories(tracegen_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(tracegen_llvm INTERFACE -fno-rtti)
endif()
