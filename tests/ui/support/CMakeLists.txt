find_package(Qt6 REQUIRED COMPONENTS Test GLOBAL)

add_library(ui-test-support STATIC main.cpp workbench_test.cpp)
triptych_configure(ui-test-support)
target_compile_definitions(ui-test-support PRIVATE TRIPTYCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ui-test-support PUBLIC triptych-shell GTest::gmock Qt6::Test)
