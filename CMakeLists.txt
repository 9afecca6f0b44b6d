cmake_minimum_required(VERSION 3.20)
project(frupal VERSION 0.1.0 LANGUAGES C CXX)

option(FRUPAL_TESTS "Build the tests" OFF)
option(FRUPAL_WERROR "Treat warnings as errors" OFF)
option(FRUPAL_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(FRUPAL_UNITY "Compile each folder as one file, which reads the shared headers only once" ON)
option(FRUPAL_FUZZ "Build the libFuzzer targets, as tools/fuzz does" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Whole folders, never batches: which private names clash then does not depend on the number of files.
set(CMAKE_UNITY_BUILD ${FRUPAL_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths relative to the checkout, every clone shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
                                  CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

if(NOT MSVC)
  # -Werror changes no object file, so it comes from a file of options: switching it rebuilds nothing.
  file(GENERATE OUTPUT werror.options CONTENT "$<IF:$<BOOL:${FRUPAL_WERROR}>,-Werror,-Wno-error>\n")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                      @${PROJECT_BINARY_DIR}/werror.options)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these inside std::string and std::optional on correct code.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  elseif(FRUPAL_UNITY)
    # Clang would count the private names of the other files in the folder.
    add_compile_options(-Wno-shadow)
  endif()
endif()
if(MSVC)
  add_compile_options(/utf-8 /bigobj /permissive-)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC would trust its own copy of an inline function to spare some registers, and the linker may keep another.
  add_compile_options(-fno-ipa-ra)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # The limits on nesting allow for the 8 MiB of stack that other systems give.
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack$<COMMA>8388608>)
endif()
if(FRUPAL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  # An exported page must not name the folders that it was built in.
  add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -ffile-prefix-map=${FRUPAL_CROSS_LIBRARIES}/=)
endif()

include(cmake/libraries.cmake)

# The .cpp files that match, less those whose names end in another platform's.
# The system's headers define macros, such as `clear` and `ERROR`, so their users are compiled alone.
function(frupal_sources result)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
  list(FILTER sources INCLUDE REGEX "_(posix|windows)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# One static library for each folder. USES are our own folders; LIBRARIES stay private to this one.
function(frupal_folder folder)
  cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
  get_filename_component(name ${folder} NAME)
  frupal_sources(sources ${folder}/*.cpp ${folder}/*/*.cpp)
  add_library(frupal_${name} STATIC ${sources})
  target_include_directories(frupal_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  list(TRANSFORM ARG_USES PREPEND frupal_)
  target_link_libraries(frupal_${name} PUBLIC ${ARG_USES} fmt::fmt PRIVATE ${ARG_LIBRARIES})
endfunction()

frupal_folder(src/platform LIBRARIES Boost::headers utf8proc::utf8proc $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
frupal_folder(grammar USES platform LIBRARIES Boost::headers)
frupal_folder(src/world USES platform)
frupal_folder(src/load USES world grammar LIBRARIES Boost::headers yaml-cpp::yaml-cpp)
frupal_folder(src/engine USES world LIBRARIES Boost::headers)
frupal_folder(src/command USES engine grammar)
frupal_folder(src/analysis USES engine)
frupal_folder(src/solve USES analysis)
frupal_folder(src/generate USES solve load)
frupal_folder(src/import USES load)
frupal_folder(src/narrate USES command)
frupal_folder(src/game USES grammar narrate import solve LIBRARIES Boost::headers yaml-cpp::yaml-cpp)
frupal_folder(src/check USES game LIBRARIES Boost::headers)
frupal_folder(src/edit USES check generate LIBRARIES Boost::headers)
frupal_folder(src/draw USES narrate)
frupal_folder(src/picture USES draw)
frupal_folder(src/ui USES draw edit)
frupal_folder(src/web USES ui picture LIBRARIES nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp)
target_compile_definitions(frupal_game PRIVATE FRUPAL_VERSION="${PROJECT_VERSION}")

# The worlds, the vocabulary and the schema's types travel inside the program.
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} grammar/*.yaml
     grammar/value_types.json grammar/common_words.txt worlds/*.yaml)
add_custom_command(
  OUTPUT bundle_data.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/bundle_data.cpp "-DFILES=${bundled}" -P
          tools/embed.cmake
  DEPENDS ${bundled} tools/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
target_sources(frupal_platform PRIVATE bundle_data.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/bundle_data.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
include(cmake/mechanics.cmake)
include(cmake/preparse.cmake)

if(EMSCRIPTEN)
  include(cmake/web.cmake)
  return()
endif()

frupal_folder(src/terminal USES ui LIBRARIES Boost::headers ${CURSES_LIBRARIES} ${LINE_EDITOR_LIBRARIES})
target_include_directories(frupal_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
set_target_properties(frupal_terminal PROPERTIES UNITY_BUILD OFF)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(frupal ${cli_sources})
target_link_libraries(frupal PRIVATE frupal_terminal frupal_web Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(frupal PRIVATE FRUPAL_VERSION="${PROJECT_VERSION}")
# It alone reads CLI11, which takes as long to compile as the rest of its folder.
set_source_files_properties(src/cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include(cmake/packaging.cmake)

# tools/bench builds it by name, and a build with tests keeps it compiling.
add_subdirectory(tools/benchmark)

if(FRUPAL_TESTS)
  enable_testing()
  add_subdirectory(tools/explorer)
  add_subdirectory(tests)
endif()
if(FRUPAL_FUZZ)
  add_subdirectory(tests/fuzz/libfuzzer)
endif()
