add_executable(frupal_stopwatch stopwatch.cpp)
target_link_libraries(frupal_stopwatch PRIVATE frupal_game)
set_target_properties(frupal_stopwatch PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                                  EXCLUDE_FROM_ALL $<NOT:$<BOOL:${FRUPAL_TESTS}>>)
