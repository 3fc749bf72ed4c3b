# Another project that uses the library: installed, or fetched if TRIPTYCH_GIT_URL is set.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(TRIPTYCH_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Triptych GIT_REPOSITORY ${TRIPTYCH_GIT_URL} GIT_TAG ${TRIPTYCH_GIT_TAG})
  FetchContent_MakeAvailable(Triptych)
else()
  find_package(Triptych 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Triptych::core)

# Each published header must compile with nothing but the other published ones.
get_target_property(include_dirs Triptych::core INTERFACE_INCLUDE_DIRECTORIES)
string(REGEX MATCH "/[^;>]*" include_dir "${include_dirs}")
file(GLOB_RECURSE headers "${include_dir}/triptych/*.h")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
file(WRITE "${PROJECT_BINARY_DIR}/all_headers.cpp" ${headers})
target_sources(consumer PRIVATE "${PROJECT_BINARY_DIR}/all_headers.cpp")
