#include "ui/settings.hpp"

#include "load/yaml/fields.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

constexpr Value settings_format = 1;
constexpr std::size_t largest_file = std::size_t{1} << 20;

/// These keep their meaning, so that no file can lock a player in. The terminal takes most of the Ctrl keys.
bool is_fixed(Key key) {
    using enum Key::Code;
    if (key.code == control) {
        return std::u32string_view(U"cdhijlmqsz").find(key.character) != std::u32string_view::npos;
    }
    return key.code == enter || key.code == tab || key.code == escape || key.page_step() != 0 ||
           key.digit() >= 0;
}

ChosenKey read_key(const Entry& entry) {
    const std::optional<Key> key = key_named(as_string(entry.key));
    if (!key) {
        throw LoadError(entry.key, "unknown key " + in_quotes(entry.key.text) +
                                       "; write one character, or a name such as Space, Up, Home or Ctrl-R");
    }
    if (is_fixed(*key)) {
        throw LoadError(entry.key, in_quotes(entry.key.text) + " has a fixed meaning and cannot be bound");
    }
    const std::string command(trim(printable(as_string(entry.value))));
    return {*key, lower_case(command) == "none" ? "" : command};
}

Palette read_palette(Node node) {
    node.text = replace_all(lower_case(as_string(node)), "colour", "color");
    for (const std::string_view gap : {" ", "-", "_"}) {
        node.text = replace_all(node.text, gap, "");
    }
    return static_cast<Palette>(as_choice(node, palette_ids, "palette"));
}

void read_fields(Problems& problems, const Node& root, Settings& settings) {
    Fields fields(problems, root, "a settings file");
    if (const Node& format = fields.require("format"); as_integer(format) != settings_format) {
        throw LoadError(format,
                        fmt::format("this program reads only settings of format {}", settings_format));
    }
    fields.read("palette", [&](const Node& node) { settings.palette = read_palette(node); });
    fields.read("mouse", [&](const Node& node) { settings.mouse = as_truth(node); });
    fields.read("keys", [&](const Node& node) {
        for (const Entry& entry : as_entries(node)) {
            problems.attempt([&] { settings.keys.push_back(read_key(entry)); });
        }
    });
    fields.finish();
}

std::string as_warning(Diagnostic diagnostic) {
    diagnostic.severity = Severity::warning;
    diagnostic.excerpt.clear();
    return diagnostic.format();
}

} // namespace

Settings read_settings(const std::string& name, std::string_view text) {
    Settings settings;
    Problems problems;
    const std::uint32_t file = problems.add_source({name, normalize_source(text)});
    try {
        problems.attempt([&] { read_fields(problems, read_yaml(problems, file), settings); });
    } catch (const LoadAbandoned&) {
        settings = {};
    }
    for (const Diagnostic& diagnostic : problems.diagnostics()) {
        settings.warnings.push_back(as_warning(diagnostic));
    }
    return settings;
}

Settings load_settings() {
    std::string path;
    try {
        path = settings_folder() + "/settings.yaml";
        return file_exists(path) ? read_settings(path, read_file(path, largest_file)) : Settings{};
    } catch (const FileError& failure) {
        if (path.empty()) {
            return {}; // With no home there is no file to miss.
        }
        return {.warnings = {as_warning({.file = path, .message = failure.what()})}};
    }
}

} // namespace frupal
