# Every world is loaded on top of the built-in English, and parsing that would be two fifths of a start.
if(CMAKE_CROSSCOMPILING)
  target_sources(frupal_load PRIVATE tools/preparse/nothing_preparsed.cpp)
  return()
endif()

add_executable(frupal_preparse tools/preparse/preparse.cpp)
target_link_libraries(frupal_preparse PRIVATE yaml-cpp::yaml-cpp fmt::fmt)

set(english grammar/vocabulary.yaml grammar/messages.yaml grammar/screen.yaml)
add_custom_command(
  OUTPUT preparsed_data.cpp
  COMMAND frupal_preparse ${PROJECT_BINARY_DIR}/preparsed_data.cpp ${english}
  DEPENDS frupal_preparse ${english}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
target_sources(frupal_load PRIVATE preparsed_data.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/preparsed_data.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
