# All but main(), so that tests and benchmarks drive the very window that users get.
add_library(triptych-workbench STATIC all_tabs.cpp)
triptych_configure(triptych-workbench)
triptych_reuse_precompiled(triptych-workbench triptych-widgets)
target_link_libraries(triptych-workbench PUBLIC triptych-shell triptych-ghosts-tab triptych-tiling-tab triptych-tree-tab)

add_executable(triptych WIN32 main.cpp)
triptych_configure(triptych)
target_compile_definitions(triptych PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(triptych PRIVATE triptych-workbench)
