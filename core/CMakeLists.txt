find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CaDiCaL REQUIRED)
find_package(nlohmann_json REQUIRED)
# Not every system has its CMake package.
find_path(utfcpp_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
# Its target has a namespace from version 0.8 on.
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

add_library(triptych-core STATIC)
add_library(Triptych::core ALIAS triptych-core)
triptych_configure(triptych-core)
set_target_properties(triptych-core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
triptych_precompile(triptych-core <fmt/format.h>)
target_compile_features(triptych-core PUBLIC cxx_std_20)
target_compile_options(triptych-core PRIVATE ${TRIPTYCH_CORE_OPTIONS}
                                             $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_link_libraries(
  triptych-core PRIVATE Threads::Threads fmt::fmt CaDiCaL::CaDiCaL ${yaml_target}
                        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)
target_include_directories(triptych-core SYSTEM PRIVATE ${utfcpp_INCLUDE_DIR})

# Before version 20, libc++ keeps std::stop_token and std::jthread behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_jthread version TRIPTYCH_HAS_JTHREAD)
if(NOT TRIPTYCH_HAS_JTHREAD AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
  target_compile_options(triptych-core PUBLIC -fexperimental-library)
  target_link_options(triptych-core PUBLIC -fexperimental-library)
  # And Boost 1.74 does not know that it has no std::unary_function.
  target_compile_definitions(triptych-core PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
endif()

# Makes headers of the current folder part of the interface. Other projects see copies of these alone, as
# <triptych/...>, whether they install the library or embed it.
set(TRIPTYCH_INTERFACE_DIR "${PROJECT_BINARY_DIR}/interface")
target_include_directories(triptych-core INTERFACE $<BUILD_INTERFACE:${TRIPTYCH_INTERFACE_DIR}>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
function(triptych_publish)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(header IN LISTS ARGN)
    file(READ ${header} text)
    string(REPLACE "#include \"core/" "#include \"triptych/" text "${text}")
    set(copy "${TRIPTYCH_INTERFACE_DIR}/triptych/${folder}/${header}")
    file(CONFIGURE OUTPUT "${copy}" CONTENT "@text@" @ONLY)
    if(PROJECT_IS_TOP_LEVEL)
      cmake_path(GET header PARENT_PATH subfolder)
      install(FILES "${copy}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/triptych/${folder}/${subfolder}")
    endif()
  endforeach()
endfunction()

add_subdirectory(common)
add_subdirectory(ghosts)
add_subdirectory(tiling)
add_subdirectory(tree)

# A unity build has a file for each folder here, and another for a puzzle's searches. So few files compile the
# formatting and JSON libraries, and the fuzzers can leave the searches without their costly coverage counters.
set_target_properties(triptych-core PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources triptych-core SOURCES)
foreach(source IN LISTS sources)
  cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
  string(REGEX MATCH "^[a-z]+" group "${path}")
  if(path MATCHES "/(search|insight)/")
    string(APPEND group _search)
  endif()
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
if(TRIPTYCH_BUILD_FUZZERS)
  file(CONFIGURE OUTPUT unfuzzed.txt CONTENT "src:*_search_cxx.cxx\n")
  # The readers' keywords are found through memcmp. Tracing other comparisons too would take 40% of the time.
  target_compile_options(triptych-core PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
                                               -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_BINARY_DIR}/unfuzzed.txt)
endif()
