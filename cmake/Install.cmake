# What `cmake --install` and the Debian package hold.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Levelscope)
set_target_properties(levelscope-core PROPERTIES EXPORT_NAME core)
install(TARGETS levelscope-core EXPORT LevelscopeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/levelscope)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/levelscope
        FILES_MATCHING PATTERN *.h REGEX "/core/(formats|sound)$" EXCLUDE)
install(EXPORT LevelscopeTargets NAMESPACE Levelscope:: DESTINATION ${package_folder})
write_basic_package_version_file(LevelscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/LevelscopeConfig.cmake ${PROJECT_BINARY_DIR}/LevelscopeConfigVersion.cmake DESTINATION ${package_folder})

if(NOT LEVELSCOPE_APP)
  return()
endif()

# The command line describes itself, so none of these can fall behind it.
set(share ${CMAKE_INSTALL_DATADIR})
set(descriptions)
foreach(entry man:${CMAKE_INSTALL_MANDIR}/man1/levelscope-cli.1 bash:${share}/bash-completion/completions/levelscope-cli
              zsh:${share}/zsh/vendor-completions/_levelscope-cli schema:${share}/levelscope/level.schema.json)
  string(REGEX MATCH "^([a-z]+):(.*)/([^/]*)$" _ ${entry})
  set(file ${PROJECT_BINARY_DIR}/${CMAKE_MATCH_3})
  add_custom_command(OUTPUT ${file} COMMAND levelscope-cli describe ${CMAKE_MATCH_1} > ${file} DEPENDS levelscope-cli)
  install(FILES ${file} DESTINATION ${CMAKE_MATCH_2})
  list(APPEND descriptions ${file})
endforeach()
add_custom_target(levelscope-descriptions ALL DEPENDS ${descriptions})

install(TARGETS levelscope levelscope-cli levelscope-render)
# The editor looks for this in ../lib/levelscope, whatever the system calls its library folder.
install(TARGETS levelscope-audio LIBRARY DESTINATION lib/levelscope)
install(DIRECTORY levels DESTINATION ${share}/levelscope)
install(FILES README.md CHANGELOG.md DESTINATION ${share}/doc/levelscope)
install(DIRECTORY docs DESTINATION ${share}/doc/levelscope)
install(FILES resources/desktop/levelscope.desktop DESTINATION ${share}/applications)
install(FILES resources/desktop/levelscope.xml DESTINATION ${share}/mime/packages)
install(FILES resources/desktop/levelscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES resources/icons/levelscope.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME levelscope)
set(CPACK_PACKAGE_CONTACT "The Levelscope project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor and visual debugger for four arcade games")
set(CPACK_PACKAGE_DESCRIPTION "Edits, plays, rates and debugs levels for a bubble shooter, big fish eats small
fish, piano tiles and fruit slicing. Holds the editor, the command line, the
samples, and the rules as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libexpected-dev, libpcg-cpp-dev, libhwy-dev")
include(CPack)
