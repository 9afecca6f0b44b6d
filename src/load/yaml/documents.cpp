#include "load/yaml/documents.hpp"

#include "load/keys.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/fields.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

void set_file(Node& node, std::uint32_t file) {
    node.spot.file = file;
    for (Node& item : node.items) {
        set_file(item, file);
    }
    for (Entry& entry : node.entries) {
        entry.key.spot.file = file;
        set_file(entry.value, file);
    }
}

struct DocumentReader {
    Problems& problems;
    const SourceFinder& finder;
    ParsedFiles parsed;
    std::vector<Node> documents;
    /// The files that are being read, each of which uses the next.
    Words open;
    std::set<std::string> done;
    std::size_t bytes = 0;

    const ParsedFile* parsed_as(std::string_view text) const {
        const auto found =
            std::ranges::find_if(parsed, [&](const ParsedFile* one) { return one->text == text; });
        return found != parsed.end() ? *found : nullptr;
    }

    Node parse(std::uint32_t file, const ParsedFile* known) const {
        if (known == nullptr) {
            return tree_of(problems, file);
        }
        for (const Problems::Problem& warning : known->warnings) {
            problems.warn({file, warning.spot.offset, warning.spot.line}, warning.message);
        }
        Node root = known->root;
        set_file(root, file);
        return root;
    }

    void read(Source source) {
        const std::string name = std::move(source.name);
        bytes += source.text.size();
        const bool too_big = bytes > limits::yaml_bytes;
        const ParsedFile* known = parsed_as(source.text);
        if (too_big || known == nullptr) {
            source.text = too_big ? "" : normalize_source(source.text);
            known = parsed_as(source.text);
        }
        const std::uint32_t file = problems.add_source({name, std::move(source.text)});
        if (too_big) {
            problems.abandon({file}, "the world is over the limit of 16 MiB of YAML in all");
        }
        Node root = parse(file, known);
        if (root.is_empty() && open.empty()) {
            throw LoadError(Spot{file}, "this file is empty; a world starts with `format: 1` and a `title`");
        }
        if (!root.is_map() && !root.is_empty()) {
            throw LoadError(root, "this is not a world: expected keys such as `format` and `title`");
        }
        if (const Node* format = root.find("format");
            format != nullptr && as_integer(*format, 1) > world_format) {
            throw LoadError(*format,
                            "this world is in format {}, which is newer than this program's format {}; it "
                            "needs a newer version of frupal",
                            as_integer(*format), world_format);
        }
        check_keys(root, !open.empty());
        open.push_back(name);
        if (const Node* use = root.find("use")) {
            for (const Node& library : as_list(*use)) {
                read_library(library, name);
            }
        }
        open.pop_back();
        done.insert(name);
        documents.push_back(std::move(root));
    }

    void check_keys(const Node& root, bool is_library) {
        Fields fields(problems, root, is_library ? "a library" : "a world");
        for (const FormatKey& key : world_keys) {
            fields.find(key.name);
        }
        fields.finish();
        for (const std::string_view key : {"format", "title"}) {
            if (!is_library) {
                problems.attempt([&] { fields.require(key); });
            }
        }
    }

    void read_library(const Node& library, const std::string& user) {
        const std::string name = library_name(library, user);
        const auto is_this_file = [&](const std::string& other) { return path_beside("", other) == name; };
        if (std::ranges::any_of(open, is_this_file)) {
            throw LoadError(library, "this `use` is a cycle: {} uses {}", join(open, " uses "), name);
        }
        if (open.size() > limits::nesting) {
            throw LoadError(library, "`use` is nested deeper than the limit of {}", limits::nesting);
        }
        if (done.contains(name)) {
            return;
        }
        try {
            read({name, finder(name)});
        } catch (const FileError& failure) {
            throw LoadError(library, "cannot read {}: {}", name, failure.what());
        }
    }
};

} // namespace

bool has_yaml_ending(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower.ends_with(".yaml") || lower.ends_with(".yml");
}

std::string library_name(const Node& library, const std::string& user) {
    const std::string written(trim(as_string(library)));
    const std::string lower = lower_case(written);
    if (!has_yaml_ending(written)) {
        const Words bundled = bundled_names("worlds/lib");
        if (std::ranges::count(bundled, lower) == 0) {
            throw LoadError(
                library, "no bundled library is called {}, and a file's name has to end in .yaml or .yml{}",
                in_quotes(written), did_you_mean(lower, bundled));
        }
        return bundled_source_name(lower);
    }
    if (written.front() == '/' || written.front() == '\\' || written.find(':') != std::string::npos) {
        throw LoadError(library, "`use` takes a path relative to this file, not an absolute one");
    }
    return path_beside(user, replace_all(written, "\\", "/"));
}

bool is_bundled_library(const std::string& name) {
    return std::ranges::count(bundled_names("worlds/lib"), name, bundled_source_name) != 0;
}

std::string find_source(const std::string& name) {
    return is_bundled_library(name)
               ? std::string(
                     bundled_text("worlds/lib/" + name.substr(1, name.size() - 2) + ".yaml").value_or(""))
               : read_file(name, limits::yaml_bytes + 1);
}

std::string find_world_source(const std::string& name) {
    if (!is_bundled_library(name) && !has_yaml_ending(real_path(name))) {
        throw FileError("It does not lead to a .yaml or .yml file");
    }
    return find_source(name);
}

std::vector<Node> read_documents(Problems& problems, Source world, const SourceFinder& finder,
                                 ParsedFiles parsed) {
    DocumentReader reader{problems, finder, parsed};
    reader.read(std::move(world));
    return std::move(reader.documents);
}

} // namespace frupal
