# The program that tools/fuzz runs. Its compiler flags are there.
file(GLOB targets CONFIGURE_DEPENDS ../*.cpp)
list(FILTER targets EXCLUDE REGEX "_test\\.cpp$")
add_executable(frupal_fuzz entry.cpp ${targets})
target_include_directories(frupal_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(frupal_fuzz PRIVATE FRUPAL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(frupal_fuzz PRIVATE frupal_check Boost::headers)
target_link_options(frupal_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(frupal_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
