# Writes OUTPUT, a C++ file that defines bundled_files() (src/platform/bundle.hpp) to hold FILES.
set(arrays "")
set(entries "")
set(index 0)
foreach(name IN LISTS FILES)
  file(READ ${name} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "constexpr char file${index}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", {file${index}, sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "#include \"platform/bundle.hpp\"
namespace frupal {
namespace {
${arrays}constexpr BundledFile files[] = {
${entries}};
}
std::span<const BundledFile> bundled_files() { return files; }
}
")
