# The desktop's files, the man pages and the Debian package.

function(triptych_install_gzipped source destination)
  cmake_path(GET source FILENAME name)
  set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  execute_process(COMMAND gzip -9nc ${source} OUTPUT_FILE ${packed} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
                          COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${packed} DESTINATION ${destination})
endfunction()

triptych_install_gzipped(linux/changelog ${doc_dir})
file(READ ../LICENSE licence)
file(READ THIRD-PARTY-NOTICES.md notices)
file(CONFIGURE OUTPUT copyright CONTENT "@licence@\n@notices@" @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION ${doc_dir})

if(TRIPTYCH_BUILD_CLI)
  triptych_install_gzipped(man/triptych-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(TRIPTYCH_BUILD_GUI)
  triptych_install_gzipped(man/triptych.1 ${CMAKE_INSTALL_MANDIR}/man1)
  set(data_dir ${CMAKE_INSTALL_DATADIR})
  install(FILES linux/triptych.desktop DESTINATION ${data_dir}/applications)
  install(FILES linux/triptych.xml DESTINATION ${data_dir}/mime/packages)
  install(FILES linux/org.triptych.triptych.metainfo.xml DESTINATION ${data_dir}/metainfo)
  install(FILES ../resources/icons/triptych.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)
  install(FILES ../resources/icons/triptych.svg DESTINATION ${data_dir}/icons/hicolor/scalable/mimetypes
          RENAME application-x-triptych.svg)
endif()

list(APPEND CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Triptych contributors <maintainers@triptych.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for three grid puzzles")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Draw a haunted house and watch the provably shortest ghost moves, paint
holes in a Tetris grid and get the provably most even tiling, and step an
ASCII tree through its seasons. The same engines come as a command line
program and as a C++ library.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plugins, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, qt6-gtk-platformtheme, qt6-wayland")
# For linking with Triptych::core.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcadical-dev, libfmt-dev, libyaml-cpp-dev")
