# Parsing YAML would be most of a start: of the built-in English, and of any bundled world or library.
if(CMAKE_CROSSCOMPILING)
  target_sources(frupal_load PRIVATE tools/preparse/nothing_preparsed.cpp)
  return()
endif()

add_executable(frupal_preparse tools/preparse/preparse.cpp)
target_link_libraries(frupal_preparse PRIVATE yaml-cpp::yaml-cpp fmt::fmt)

file(GLOB parsed CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} grammar/*.yaml worlds/*.yaml worlds/lib/*.yaml)
add_custom_command(
  OUTPUT preparsed_data.cpp
  COMMAND frupal_preparse ${PROJECT_BINARY_DIR}/preparsed_data.cpp ${parsed}
  DEPENDS frupal_preparse ${parsed}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
target_sources(frupal_load PRIVATE preparsed_data.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/preparsed_data.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
