cmake_minimum_required(VERSION 3.25)
project(
  Triptych
  VERSION 2.0.0
  DESCRIPTION "Workbench for three grid puzzles"
  LANGUAGES CXX)

# A project that embeds this one gets the core library alone, and needs no Qt.
option(TRIPTYCH_BUILD_CLI "Build triptych-cli" ${PROJECT_IS_TOP_LEVEL})
option(TRIPTYCH_BUILD_GUI "Build the workbench" ${PROJECT_IS_TOP_LEVEL})
option(TRIPTYCH_BUILD_TESTS "Build the tests" OFF)
option(TRIPTYCH_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(TRIPTYCH_BUILD_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(GNUInstallDirs)
include(BuildSettings)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)

add_subdirectory(core)
if(TRIPTYCH_BUILD_CLI)
  add_subdirectory(app/cli)
endif()
if(TRIPTYCH_BUILD_GUI)
  add_subdirectory(ui)
  add_subdirectory(app/gui)
endif()
if(TRIPTYCH_BUILD_TESTS OR TRIPTYCH_BUILD_BENCHMARKS OR TRIPTYCH_BUILD_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
