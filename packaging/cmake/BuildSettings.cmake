if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 40 CACHE STRING "Source files in one unity file")
  find_program(TRIPTYCH_CCACHE ccache)
  if(TRIPTYCH_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${TRIPTYCH_CCACHE}")
  endif()
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Gives one of our own targets the project's include root and warnings.
function(triptych_configure target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
  # Quicker to start, and slower to compile.
  target_compile_definitions(${target} PRIVATE $<$<CONFIG:Release>:FMT_HEADER_ONLY>)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    target_compile_options(
      ${target}
      PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
              -Woverloaded-virtual -Wno-sign-conversion -Wno-missing-field-initializers
              # A seed must grow the same tree everywhere, so no fused multiply-add.
              -ffp-contract=off)
  endif()
  # GCC 12 reports overlaps in std::string's own operator+ (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # In a unity build GCC takes every source file for a header, in which an anonymous namespace would be a fault.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
endfunction()

# Precompiles the standard headers that most files use, and those given.
function(triptych_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <deque> <functional> <map> <memory>
                            <optional> <set> <span> <stop_token> <string> <variant> <vector> ${ARGN})
  # Or Clang refuses one that comes from ccache.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# CMake 4 warns of each target that would reuse headers which are not precompiled.
function(triptych_reuse_precompiled target source)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${source})
  endif()
endfunction()
