include(GNUInstallDirs)

# The game looks for its speaker beside its own file, so the two stay together and bin/ gets a link.
set(programs ${CMAKE_INSTALL_LIBEXECDIR}/farfell)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS farfell farfell-speaker DESTINATION ${programs})
install(FILES farfell.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ../assets/ui/icon.png DESTINATION ${share}/icons/hicolor/128x128/apps
        RENAME farfell.png)
install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME farfell.xml)
install(FILES ../LICENSE DESTINATION ${share}/doc/farfell RENAME copyright)
install(DIRECTORY ../docs/ DESTINATION ${share}/doc/farfell/manual)

string(TIMESTAMP day "%Y-%m-%d" UTC)
configure_file(metainfo.xml.in local.farfell.Farfell.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/local.farfell.Farfell.metainfo.xml
        DESTINATION ${share}/metainfo)

set(FARFELL_MAINTAINER "The Farfell authors <>" CACHE STRING "Of the .deb: NAME <ADDRESS>")
string(TIMESTAMP moment "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.Debian.in changelog.Debian @ONLY)

install(CODE "set(game \"$<TARGET_FILE:farfell>\")")
configure_file(install.cmake.in install.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/install.cmake)

set(dependencies ${PROJECT_SOURCE_DIR}/scripts/dependencies)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${dependencies})
execute_process(COMMAND bash -c [[source "$0"; IFS=,; echo -n "${loaded_packages[*]}"]]
                        ${dependencies}
                OUTPUT_VARIABLE CPACK_DEBIAN_PACKAGE_DEPENDS COMMAND_ERROR_IS_FATAL ANY)
set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON) # So that install.cmake sees the real prefix.
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${FARFELL_MAINTAINER})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Explore an endless world of mountains, rivers, forests and caves, and build in
it. The view reaches eight kilometres even without a graphics card. Pictures,
height maps and models can be brought in, and the world is saved as you play.")
include(CPack)

if(FARFELL_DEVELOP)
  add_test(NAME install COMMAND ${PROJECT_SOURCE_DIR}/tests/packaging/install ${PROJECT_BINARY_DIR})
endif()
