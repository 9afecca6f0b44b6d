add_library(frupal_exploring STATIC brain.cpp chart.cpp expedition.cpp habits.cpp notebook.cpp reading.cpp)
target_include_directories(frupal_exploring PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(frupal_exploring PUBLIC frupal_game frupal_generate)

add_executable(frupal_explorer main.cpp)
target_link_libraries(frupal_explorer PRIVATE frupal_exploring CLI11::CLI11)
set_target_properties(frupal_explorer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The option parser is slow to optimise, and no time is spent in it.
target_compile_options(frupal_explorer PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
