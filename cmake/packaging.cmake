# What `cmake --install` and CPack deliver: the usual folders on Unix, and one flat folder on Windows.
include(GNUInstallDirs)

if(WIN32)
  set(program_folder .)
  set(data_folder .)
  set(doc_folder .)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows)
else()
  set(program_folder ${CMAKE_INSTALL_BINDIR})
  set(data_folder ${CMAKE_INSTALL_DATADIR}/frupal)
  set(doc_folder ${CMAKE_INSTALL_DOCDIR})
  set(CPACK_GENERATOR TGZ DEB)
  install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)
  install(FILES packaging/frupal.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES packaging/frupal.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
          RENAME frupal)
  # Debian's zsh looks in one folder for its own packages, and every zsh in another under /usr/local.
  foreach(folder vendor-completions site-functions)
    install(FILES packaging/frupal.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _frupal)
  endforeach()
endif()

install(TARGETS frupal RUNTIME DESTINATION ${program_folder})
# A checked-in copy of what `frupal schema` prints, because a cross build cannot run the program.
install(FILES grammar/world.schema.json DESTINATION ${data_folder})
file(GLOB playable_worlds CONFIGURE_DEPENDS worlds/*.yaml)
install(FILES ${playable_worlds} DESTINATION ${data_folder}/worlds)
install(DIRECTORY worlds/lib DESTINATION ${data_folder}/worlds)
# tools/web makes these. The licences are those of the libraries in the program and in the player.
install(FILES build-web/player.html DESTINATION ${data_folder} OPTIONAL)
install(DIRECTORY build-web/licences DESTINATION ${doc_folder} OPTIONAL)
install(FILES LICENSE README.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

if(FRUPAL_CROSS_LIBRARIES)
  install(FILES ${FRUPAL_CROSS_LIBRARIES}/bin/pdcurses.dll DESTINATION .)
  install(DIRECTORY ${FRUPAL_CROSS_LIBRARIES}/licences DESTINATION .)
  # The program in the build folder needs it too.
  file(COPY ${FRUPAL_CROSS_LIBRARIES}/bin/pdcurses.dll DESTINATION ${PROJECT_BINARY_DIR})
endif()

set(CPACK_PACKAGE_CONTACT "The Frupal project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for terminal adventures, with a solver and an editor")
set(CPACK_PACKAGE_DESCRIPTION "A world is a YAML file of terrain, rooms, things and rules, played with
hotkeys or typed English. Four worlds are included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
