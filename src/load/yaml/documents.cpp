#include "load/yaml/documents.hpp"

#include "load/keys.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/fields.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

class DocumentReader {
public:
    DocumentReader(Problems& problems, SourceFinder finder)
        : problems_(&problems), finder_(std::move(finder)) {}

    void read(Source source) {
        const std::string name = std::move(source.name);
        bytes_ += source.text.size();
        const bool too_big = bytes_ > limits::yaml_bytes;
        const std::uint32_t file =
            problems_->add_source({name, too_big ? "" : normalize_source(source.text)});
        if (too_big) {
            problems_->abandon({file}, "the world is over the limit of 16 MiB of YAML in all");
        }
        Node root = read_yaml(*problems_, file);
        if (root.is_empty() && open_.empty()) {
            throw LoadError(Spot{file}, "this file is empty; a world starts with `format: 1` and a `title`");
        }
        if (!root.is_map() && !root.is_empty()) {
            throw LoadError(root, "this is not a world: expected keys such as `format` and `title`");
        }
        check_format(root);
        check_keys(root, !open_.empty());
        open_.push_back(name);
        if (const Node* use = root.find("use")) {
            for (const Node& library : as_list(*use)) {
                read_library(library, name);
            }
        }
        open_.pop_back();
        done_.insert(name);
        documents_.push_back(std::move(root));
    }

    std::vector<Node> take_documents() { return std::move(documents_); }

private:
    static void check_format(const Node& root) {
        const Node* format = root.find("format");
        if (format != nullptr && as_integer(*format, 1) > world_format) {
            throw LoadError(*format,
                            fmt::format("this world is in format {}, which is newer than this program's "
                                        "format {}; it needs a newer version of frupal",
                                        as_integer(*format), world_format));
        }
    }

    void check_keys(const Node& root, bool is_library) {
        Fields fields(*problems_, root, is_library ? "a library" : "a world");
        for (const FormatKey& key : world_keys) {
            fields.find(key.name);
        }
        fields.finish();
        for (const std::string_view key : {"format", "title"}) {
            if (!is_library) {
                problems_->attempt([&] { fields.require(key); });
            }
        }
    }

    static std::string library_name(const Node& library, const std::string& user) {
        const std::string written(trim(as_string(library)));
        const std::string lower = lower_case(written);
        if (!has_yaml_ending(written)) {
            const Words bundled = bundled_names("worlds/lib");
            if (std::ranges::count(bundled, lower) == 0) {
                throw LoadError(library,
                                fmt::format("no bundled library is called {}, and a file's name has to end "
                                            "in .yaml or .yml{}",
                                            in_quotes(written), did_you_mean(lower, bundled)));
            }
            return bundled_source_name(lower);
        }
        if (written.front() == '/' || written.front() == '\\' || written.find(':') != std::string::npos) {
            throw LoadError(library, "`use` takes a path relative to this file, not an absolute one");
        }
        return path_beside(user, replace_all(written, "\\", "/"));
    }

    void read_library(const Node& library, const std::string& user) {
        const std::string name = library_name(library, user);
        const auto is_this_file = [&](const std::string& other) { return path_beside("", other) == name; };
        if (std::ranges::any_of(open_, is_this_file)) {
            throw LoadError(library,
                            fmt::format("this `use` is a cycle: {} uses {}", join(open_, " uses "), name));
        }
        if (open_.size() > limits::nesting) {
            throw LoadError(library,
                            fmt::format("`use` is nested deeper than the limit of {}", limits::nesting));
        }
        if (done_.contains(name)) {
            return;
        }
        try {
            read({name, finder_(name)});
        } catch (const FileError& failure) {
            throw LoadError(library, fmt::format("cannot read {}: {}", name, failure.what()));
        }
    }

    Problems* problems_;
    SourceFinder finder_;
    Words open_;
    std::set<std::string> done_;
    std::vector<Node> documents_;
    std::size_t bytes_ = 0;
};

} // namespace

bool has_yaml_ending(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower.ends_with(".yaml") || lower.ends_with(".yml");
}

std::string find_source(const std::string& name) {
    for (const std::string& library : bundled_names("worlds/lib")) {
        if (name == bundled_source_name(library)) {
            return std::string(bundled_text("worlds/lib/" + library + ".yaml").value_or(""));
        }
    }
    return read_file(name, limits::yaml_bytes + 1);
}

std::string find_world_source(const std::string& name) {
    const bool is_built_in = std::ranges::count(bundled_names("worlds/lib"), name, bundled_source_name) != 0;
    if (!is_built_in && !has_yaml_ending(real_path(name))) {
        throw FileError("It does not lead to a .yaml or .yml file");
    }
    return find_source(name);
}

std::vector<Node> read_documents(Problems& problems, Source world, const SourceFinder& finder) {
    DocumentReader reader(problems, finder);
    reader.read(std::move(world));
    return reader.take_documents();
}

} // namespace frupal
