# The browser player: the engine as WebAssembly, inside the page of src/web/page. tools/web builds it.
add_executable(engine $<TARGET_OBJECTS:frupal_web>)
set_target_properties(engine PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(engine PRIVATE frupal_web)
# Above -O1 the link runs wasm-opt, and the one that comes with conda-forge's Emscripten is too old for it.
target_link_options(
  engine PRIVATE -O1 -g0 --no-entry -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_open_player,_ask_player,_free
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8 -sINCOMING_MODULE_JS_API=wasmBinary,locateFile)

file(GLOB page CONFIGURE_DEPENDS src/web/page/*)
add_custom_command(
  OUTPUT player.html
  COMMAND ${PROJECT_SOURCE_DIR}/tools/join-player $<TARGET_FILE:engine> ${FRUPAL_CROSS_LIBRARIES}/licences player.html
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${FRUPAL_CROSS_LIBRARIES}/licences licences
  DEPENDS engine ${page} LICENSE tools/join-player
  VERBATIM)
add_custom_target(player DEPENDS player.html)
