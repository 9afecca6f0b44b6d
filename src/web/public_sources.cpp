#include "web/public_sources.hpp"

#include "load/provenance.hpp"
#include "load/yaml/documents.hpp"
#include "load/yaml/fields.hpp"
#include "load/yaml/yaml_reader.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace frupal::web {
namespace {

void emit(YAML::Emitter& out, const Node& node) {
    switch (node.shape) {
    case Node::Shape::empty: out << YAML::Null; break;
    case Node::Shape::scalar: out << YAML::DoubleQuoted << node.text; break;
    case Node::Shape::list:
        out << YAML::BeginSeq;
        for (const Node& item : node.items) {
            emit(out, item);
        }
        out << YAML::EndSeq;
        break;
    case Node::Shape::map:
        out << YAML::BeginMap;
        for (const Entry& entry : node.entries) {
            emit(out, entry.key);
            emit(out, entry.value);
        }
        out << YAML::EndMap;
        break;
    }
}

std::string public_name(std::span<const Source> sources, const std::string& name) {
    const auto position = std::ranges::find(sources, name, &Source::name) - sources.begin();
    return position == 0              ? "game.yaml"
           : is_bundled_library(name) ? name
                                      : fmt::format("part-{}.yaml", position);
}

std::string public_text(std::span<const Source> sources, const Source& source) {
    Problems problems;
    Node root = read_yaml(problems, problems.add_source(source));
    std::erase_if(root.entries, [](const Entry& entry) { return entry.key.text == "tests"; });
    for (Entry& entry : root.entries) {
        if (entry.key.text != "use") {
            continue;
        }
        for (Node& library :
             entry.value.is_list() ? std::span(entry.value.items) : std::span(&entry.value, 1)) {
            if (has_yaml_ending(trim(library.text))) {
                library.text = public_name(sources, library_name(library, source.name));
            }
        }
    }
    YAML::Emitter out;
    emit(out, root);
    return {out.c_str(), out.size()};
}

} // namespace

std::vector<Source> public_sources(const World& world) {
    std::vector<Source> sources;
    for (const Source& source : world.own_sources()) {
        sources.push_back(
            {public_name(world.own_sources(), source.name), public_text(world.own_sources(), source)});
    }
    if (const std::optional<Provenance> made = provenance_of(world)) {
        sources.front().text.insert(0, made->comment());
    }
    return sources;
}

} // namespace frupal::web
