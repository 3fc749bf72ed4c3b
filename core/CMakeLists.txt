find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CaDiCaL REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(utf8cpp CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
# Its target has a namespace from version 4 on.
set(utf8cpp_target $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)
# And this one from version 0.8 on.
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

add_library(triptych-core STATIC)
add_library(Triptych::core ALIAS triptych-core)
triptych_configure(triptych-core)
set_target_properties(triptych-core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(triptych-core PUBLIC cxx_std_20)
target_compile_options(triptych-core PRIVATE ${TRIPTYCH_CORE_OPTIONS}
                                             $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_link_libraries(
  triptych-core PRIVATE Threads::Threads fmt::fmt CaDiCaL::CaDiCaL ${yaml_target}
                        $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>
                        $<BUILD_INTERFACE:${utf8cpp_target}>)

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
