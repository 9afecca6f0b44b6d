// Parses YAML files into a C++ file that defines preparsed_nodes(), so that the program need not parse them
// at every start. It makes none of the loader's checks: a test compares its trees with the loader's own.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <fstream>
#include <span>

namespace {

std::string string_literal(const std::string& text) {
    std::string literal = "\"";
    for (const char byte : text) {
        const bool plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
        literal += plain ? std::string(1, byte) : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
    return literal + '"';
}

std::string rows_of(const YAML::Node& node, const YAML::Mark& mark) {
    const char* shape = node.IsMap()        ? "map"
                        : node.IsSequence() ? "list"
                        : node.IsScalar()   ? "scalar"
                                            : "empty";
    std::string rows = fmt::format("{{Node::Shape::{}, {}, {}, {}, {}}},\n", shape, node.size(), mark.pos,
                                   mark.line + 1, string_literal(node.Scalar()));
    for (const auto& inner : node) {
        if (node.IsMap()) {
            rows += rows_of(inner.first, inner.first.Mark());
            // An empty value's own mark is at whatever comes next.
            rows += rows_of(inner.second, (inner.second.IsNull() ? inner.first : inner.second).Mark());
        } else {
            rows += rows_of(inner, inner.Mark());
        }
    }
    return rows;
}

std::string lookup_of(const std::string& path) {
    try {
        std::ifstream file(path, std::ios::binary);
        if (!file) {
            throw std::runtime_error("cannot read it");
        }
        const YAML::Node root = YAML::Load(file);
        return fmt::format(
            "if (path == {}) {{\nstatic constexpr PreparsedNode nodes[] = {{\n{}}};\nreturn nodes;\n}}\n",
            string_literal(path), rows_of(root, root.Mark()));
    } catch (const std::exception& failure) {
        throw std::runtime_error(path + ": " + failure.what());
    }
}

void write_table(const std::string& output, std::span<char*> paths) {
    std::string code = "#include \"load/yaml/preparsed.hpp\"\nnamespace frupal {\n"
                       "std::span<const PreparsedNode> preparsed_nodes(std::string_view path) {\n";
    for (const char* path : paths) {
        code += lookup_of(path);
    }
    if (!(std::ofstream(output) << code << "return {};\n}\n}\n" << std::flush)) {
        throw std::runtime_error(output + ": cannot write it");
    }
}

} // namespace

int main(int count, char** values) {
    const std::span arguments(values, static_cast<std::size_t>(count));
    try {
        if (arguments.size() < 3) {
            throw std::runtime_error("usage: frupal_preparse OUTPUT FILE...");
        }
        write_table(arguments[1], arguments.subspan(2));
        return 0;
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        std::fputs("\n", stderr);
        return 1;
    }
}
