if(NOT FRUPAL_CROSS_LIBRARIES)
  find_package(doctest REQUIRED)
  find_package(rapidcheck CONFIG QUIET)
endif()

# Tests spend far longer compiling than running.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

# With this Clang, doctest names each test after its line, and the files of a folder would clash.
if(FRUPAL_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  add_compile_options(-DDOCTEST_COUNTER=__COUNTER__ -Wno-c2y-extensions)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(frupal_test_support STATIC main.cpp ${support_sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(frupal_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(frupal_test_support PUBLIC frupal_web doctest::doctest
                                                 nlohmann_json::nlohmann_json)
# ccache falls back on the preprocessed text, so in another clone it misses only in the files that
# expand one of the two paths. Keep them out of headers.
target_compile_definitions(
  frupal_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS
         FRUPAL_PROGRAM="$<TARGET_FILE:frupal>" FRUPAL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A ctest entry, kept away from the user's own saves and settings.
function(frupal_test_run name program)
  set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
  set(environment XDG_DATA_HOME=${home}/data XDG_CONFIG_HOME=${home}/config
                  XDG_STATE_HOME=${home}/state RC_PARAMS=seed=1)
  add_test(NAME ${name} COMMAND ${program} --no-intro ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
endfunction()

# One executable. The files that match SLOW run in a ctest entry of their own, so that two cores share them.
function(frupal_test_program name)
  cmake_parse_arguments(ARG "" "SLOW" "SOURCES;LIBRARIES;NEEDS" ${ARGN})
  if(NOT ARG_SOURCES)
    return()
  endif()
  add_executable(${name} ${ARG_SOURCES})
  set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${ARG_SOURCES})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  target_link_libraries(${name} PRIVATE frupal_test_support ${ARG_LIBRARIES})
  if(ARG_NEEDS)
    add_dependencies(${name} ${ARG_NEEDS})
  endif()
  if(ARG_SLOW)
    frupal_test_run(${name} ${name} --source-file-exclude=${ARG_SLOW})
    frupal_test_run(frupal_slow_tests ${name} --source-file=${ARG_SLOW})
  else()
    frupal_test_run(${name} ${name})
  endif()
endfunction()

file(GLOB terminal_sources CONFIGURE_DEPENDS terminal/*.cpp)
file(GLOB property_sources CONFIGURE_DEPENDS properties/*.cpp)
frupal_sources(sources */*.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/windows/[^/]*$")
list(REMOVE_ITEM sources "" ${support_sources} ${terminal_sources} ${property_sources})

frupal_test_program(frupal_tests SOURCES ${sources} LIBRARIES frupal_exploring Boost::headers NEEDS frupal
                    SLOW "*tests/generate/*,*tests/solve/*")
if(WIN32)
  # The rest need tmux or RapidCheck. tests/windows/ plays the Windows program in a terminal.
  add_executable(console_driver windows/console_driver.cpp)
  return()
endif()
# The solver's property test again, optimised for long runs. It is built only when asked for.
add_executable(frupal_solver_soak EXCLUDE_FROM_ALL properties/solver_test.cpp properties/plain_search.cpp
                                                   properties/random_worlds.cpp)
target_compile_options(frupal_solver_soak PRIVATE -O2)
target_link_libraries(frupal_solver_soak PRIVATE frupal_test_support)
# Only libFuzzer can link this, but every build checks that it compiles.
add_library(frupal_fuzz_entry OBJECT fuzz/libfuzzer/entry.cpp)
target_include_directories(frupal_fuzz_entry PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
frupal_test_program(frupal_terminal_tests SOURCES ${terminal_sources} NEEDS frupal)
# Not every platform packages RapidCheck, but CI must not pass without it.
if(rapidcheck_FOUND)
  frupal_test_program(frupal_property_tests SOURCES ${property_sources} LIBRARIES rapidcheck)
elseif(CMAKE_DISABLE_FIND_PACKAGE_rapidcheck)
  message(STATUS "The property tests are left out, as asked.")
elseif(DEFINED ENV{CI})
  message(FATAL_ERROR "RapidCheck was not found.")
else()
  message(WARNING "RapidCheck was not found, so the property tests are left out.")
endif()

# The stand-in for curses is loaded into a program that is not sanitised, and that only Debian packages.
find_program(SCOTTFREE scottfree PATHS /usr/games)
find_program(PYTHON python3)
if(SCOTTFREE AND PYTHON AND NOT FRUPAL_SANITIZE)
  add_library(curses_stand_in MODULE ${PROJECT_SOURCE_DIR}/tools/scottfree/curses_stand_in.cpp)
  add_test(NAME frupal_against_scottfree
           COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/scottfree/compare.py --every-message --scottfree ${SCOTTFREE}
                   --frupal $<TARGET_FILE:frupal> --stand-in $<TARGET_FILE:curses_stand_in>
                   ${CMAKE_CURRENT_SOURCE_DIR}/import/mill.dat)
elseif(DEFINED ENV{CI} AND NOT FRUPAL_SANITIZE)
  message(FATAL_ERROR "ScottFree or Python was not found.")
endif()

if(UNIX)
  add_test(NAME frupal_script_tests COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/project/scripts_test.sh)
endif()
