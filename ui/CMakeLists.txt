find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Svg Widgets GLOBAL)

# Linting turns it off.
if(NOT DEFINED CMAKE_AUTOMOC)
  set(CMAKE_AUTOMOC ON)
endif()

# A library of the current folder's sources.
function(triptych_add_ui_library name)
  add_library(triptych-${name} STATIC ${ARGN})
  triptych_configure(triptych-${name})
  # moc needs only the headers, and not the libraries.
  set_target_properties(triptych-${name} PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
  # Listed as a source, moc's output joins the unity files and does not parse every header again.
  if(CMAKE_AUTOMOC AND CMAKE_UNITY_BUILD)
    set(mocs ${CMAKE_CURRENT_BINARY_DIR}/triptych-${name}_autogen/mocs_compilation.cpp)
    set_source_files_properties(${mocs} PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
    target_sources(triptych-${name} PRIVATE ${mocs})
  endif()
  if(NOT name STREQUAL "widgets")
    target_link_libraries(triptych-${name} PUBLIC $<IF:$<STREQUAL:${name},frame>,triptych-widgets,triptych-frame>)
    triptych_reuse_precompiled(triptych-${name} triptych-widgets)
  endif()
endfunction()

add_subdirectory(widgets)
add_subdirectory(frame)
add_subdirectory(editing)
add_subdirectory(shell)
add_subdirectory(ghosts)
add_subdirectory(tiling)
add_subdirectory(tree)
