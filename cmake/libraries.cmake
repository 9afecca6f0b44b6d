# Finds the libraries, and gives each one name on every platform.

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

if(FRUPAL_CROSS_LIBRARIES)
  # The folder that tools/cross-libraries fills. Debian's package files would bring its C library with them.
  include_directories(SYSTEM ${FRUPAL_CROSS_LIBRARIES}/include)
  foreach(library Boost::headers CLI11::CLI11 doctest::doctest fmt::fmt nlohmann_json::nlohmann_json
                  utf8proc::utf8proc yaml-cpp::yaml-cpp)
    add_library(${library} INTERFACE IMPORTED)
  endforeach()
  target_link_libraries(fmt::fmt INTERFACE ${FRUPAL_CROSS_LIBRARIES}/lib/libfmt.a)
  target_link_libraries(utf8proc::utf8proc INTERFACE ${FRUPAL_CROSS_LIBRARIES}/lib/libutf8proc.a)
  target_compile_definitions(utf8proc::utf8proc INTERFACE UTF8PROC_STATIC)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE ${FRUPAL_CROSS_LIBRARIES}/lib/libyaml-cpp.a)
  set(CURSES_LIBRARIES ${FRUPAL_CROSS_LIBRARIES}/lib/pdcurses.lib)
  return()
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
add_library(utf8proc::utf8proc ALIAS PkgConfig::utf8proc)

if(WIN32)
  find_library(CURSES_LIBRARIES pdcurses REQUIRED)
  find_path(CURSES_INCLUDE_DIRS curses.h REQUIRED)
else()
  set(CURSES_NEED_NCURSES TRUE)
  set(CURSES_NEED_WIDE TRUE)
  find_package(Curses REQUIRED)
  pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
  set(LINE_EDITOR_LIBRARIES PkgConfig::libedit)
endif()
