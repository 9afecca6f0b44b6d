#include "load/yaml/built_in.hpp"

#include "load/yaml/preparsed.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/bundle.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// Takes the first of the nodes, with all that is inside it.
Node take_tree(std::span<const PreparsedNode>& nodes, std::uint32_t file) {
    const PreparsedNode& first = nodes.front();
    nodes = nodes.subspan(1);
    Node node{first.shape, {file, first.offset, first.line}, std::string(first.text)};
    node.items.resize(node.is_list() ? first.size : 0);
    for (Node& item : node.items) {
        item = take_tree(nodes, file);
    }
    node.entries.resize(node.is_map() ? first.size : 0);
    for (Entry& entry : node.entries) {
        entry.key = take_tree(nodes, file);
        entry.value = take_tree(nodes, file);
    }
    return node;
}

} // namespace

std::string bundled_source_name(std::string_view name) {
    return fmt::format("<{}>", name);
}

Node read_built_in(Problems& problems, std::string_view path) {
    const std::uint32_t file =
        problems.add_source({bundled_source_name(path), std::string(bundled_text(path).value_or(""))});
    return tree_of(problems, file);
}

Node tree_of(Problems& problems, std::uint32_t file) {
    // By its text, since a save may hold an older world of the same name.
    const std::span<const BundledFile> files = bundled_files();
    const auto bundled = std::ranges::find(files, std::string_view(problems.text(file)), &BundledFile::text);
    std::span<const PreparsedNode> nodes = preparsed_nodes(bundled != files.end() ? bundled->path : "");
    return nodes.empty() ? read_yaml(problems, file) : take_tree(nodes, file);
}

const English& built_in_english() {
    static const English english;
    return english;
}

} // namespace frupal
