include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Triptych")
write_basic_package_version_file(TriptychConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS triptych-core EXPORT TriptychTargets)
install(EXPORT TriptychTargets NAMESPACE Triptych:: DESTINATION ${config_dir})
install(FILES cmake/TriptychConfig.cmake cmake/FindCaDiCaL.cmake
              "${CMAKE_CURRENT_BINARY_DIR}/TriptychConfigVersion.cmake" DESTINATION ${config_dir})

set(doc_dir "${CMAKE_INSTALL_DATADIR}/doc/triptych")
install(FILES ../README.md ../LICENSE THIRD-PARTY-NOTICES.md DESTINATION ${doc_dir})
install(DIRECTORY ../docs DESTINATION ${doc_dir})
install(DIRECTORY ../resources/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/triptych")

if(TRIPTYCH_BUILD_CLI)
  install(TARGETS triptych-cli)
endif()
if(TRIPTYCH_BUILD_GUI)
  install(TARGETS triptych)
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME triptych)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(linux/Linux.cmake)
endif()
include(CPack)
