include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The libraries, for find_package(Ledge).
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Ledge)
install(TARGETS ledge_core EXPORT LedgeTargets FILE_SET HEADERS)
install(TARGETS ledge_c EXPORT LedgeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT LedgeTargets NAMESPACE Ledge:: DESTINATION ${package_folder})
write_basic_package_version_file(LedgeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
string(COMPARE EQUAL "${LEDGE_BOX2D_SOURCE}" "" uses_system_box2d)
configure_file(LedgeConfig.cmake.in LedgeConfig.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/LedgeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LedgeConfigVersion.cmake
    DESTINATION ${package_folder})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ledge RENAME copyright)
if(NOT uses_system_box2d)
    install(FILES ${LEDGE_BOX2D_SOURCE}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ledge RENAME copyright-box2d)
endif()

if(NOT LEDGE_PROGRAMS)
    return()
endif()

# The editor looks for its samples in ../share/ledge from its own folder, so the prefix can be moved.
set(resources ${PROJECT_SOURCE_DIR}/resources)
install(TARGETS ledge ledge-play ledge-editor)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/samples ${resources}/heroes DESTINATION share/ledge)
install(FILES ${resources}/level.schema.json DESTINATION share/ledge)
# ./dev web makes this. Without it all but the export for the web still works.
install(FILES ${PROJECT_BINARY_DIR}/share/ledge/web/page.html DESTINATION share/ledge/web OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ledge)
install(FILES ledge-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/icons/ledge.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Ledge project")
set(CPACK_PACKAGE_DESCRIPTION "Draw moving platforms, ride them at once, and take the level into a game.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins at run time, where the search for shared libraries cannot see them. Those for SVG are part of
# libqt6svg6 in Debian 12, and a package of their own in later releases.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
if(uses_system_box2d)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS libbox2d-dev)
endif()
include(CPack)
