#include "edit/document.hpp"

#include "edit/edit_error.hpp"
#include "edit/parse.hpp"
#include "edit/rewrite.hpp"
#include "load/yaml/documents.hpp"
#include "platform/files.hpp"
#include "platform/system_path.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace frupal::edit {
namespace {

/// The message of the first error that `after` has more of than `before`.
std::optional<std::string> new_error(const LoadResult& before, const LoadResult& after) {
    std::multiset<std::string> known;
    for (const Diagnostic& diagnostic : before.diagnostics) {
        known.insert(diagnostic.message);
    }
    for (const Diagnostic& diagnostic : after.diagnostics) {
        if (known.extract(diagnostic.message).empty() && diagnostic.severity == Severity::error) {
            return diagnostic.message;
        }
    }
    return std::nullopt;
}

Splice splice_between(std::string_view from, std::string_view to) {
    // Whole blocks first, since those are compared many bytes at a time.
    constexpr std::size_t block = 4096;
    const auto have_blocks = [&] { return std::min(from.size(), to.size()) >= block; };
    std::size_t skipped = 0;
    for (; have_blocks() && from.starts_with(to.substr(0, block)); skipped += block) {
        from.remove_prefix(block);
        to.remove_prefix(block);
    }
    while (have_blocks() && from.ends_with(to.substr(to.size() - block))) {
        from.remove_suffix(block);
        to.remove_suffix(block);
    }
    const auto [from_head, to_head] = std::ranges::mismatch(from, to);
    const auto [from_tail, to_tail] = std::mismatch(from.rbegin(), std::reverse_iterator(from_head),
                                                    to.rbegin(), std::reverse_iterator(to_head));
    return {skipped + static_cast<std::size_t>(from_head - from.begin()),
            skipped + static_cast<std::size_t>(from_tail.base() - from.begin()),
            {to_head, to_tail.base()}};
}

std::string spliced(std::string_view bytes, const Splice& splice) {
    std::string result;
    result.reserve(bytes.size() + splice.text.size());
    result.append(bytes.substr(0, splice.begin)).append(splice.text).append(bytes.substr(splice.end));
    return result;
}

/// Rewrites the paths under `use`, so that from the file `to` they lead where they did from the file `from`.
/// Throws an EditError if no relative path can.
void move_uses(Node& root, const std::string& from, const std::string& to) {
    Node* use = find_key(root, "use");
    if (use == nullptr) {
        return;
    }
    for (Node& library : use->is_list() ? std::span(use->items) : std::span(use, 1)) {
        const std::string written = replace_all(trim(library.text), "\\", "/");
        const std::string file = path_beside(absolute_path(from), written);
        if (!has_yaml_ending(written) || path_beside(absolute_path(to), written) == file) {
            continue;
        }
        const std::u8string path = system_path(file)
                                       .lexically_relative(system_path(absolute_path(to)).parent_path())
                                       .generic_u8string();
        if (path.empty() || path.find(u8':') != std::u8string::npos) {
            throw EditError(fmt::format(
                "The world uses {}, and no `use` can lead there from {}. Choose another folder.", file, to));
        }
        library.text.assign(path.begin(), path.end());
    }
}

/// The bytes of a file that is moved from one path to another.
std::string with_uses_moved(std::string_view bytes, const std::string& from, const std::string& to) {
    const ParsedFile file = parse_file(from, text_of_file(bytes));
    Node meant = file.root;
    move_uses(meant, from, to);
    std::string moved = file_with(bytes, rewrite(file.text, file.root, meant));
    if (!same(parse_tree(to, text_of_file(moved)), meant)) {
        throw EditError(
            "The paths under `use` cannot be rewritten for that folder, perhaps because an anchor "
            "(&) shares them. Choose the same folder.");
    }
    return moved;
}

} // namespace

Document::Version Document::read(const std::string& name, std::string bytes, const Replacements& hint) {
    Version next{std::move(bytes)};
    std::string text = text_of_file(next.bytes);
    if (std::optional<ParsedFile> parsed = reparse(version_.parsed, text, hint)) {
        next.parsed = std::move(*parsed);
        next.is_composed = version_.is_composed;
    } else {
        next.is_composed = compose(text) == text;
        next.parsed = parse_file(name, std::move(text));
    }
    std::vector<const ParsedFile*> known(next.is_composed ? 1 : 0, &next.parsed);
    for (const auto& [path, library] : libraries_) {
        known.push_back(&library);
    }
    // The limit on size counts a file's own bytes, which may be twice as many.
    const bool may_be_too_big = next.bytes.size() > limits::yaml_bytes / 2;
    next.loaded = load_parsed_world({name, may_be_too_big ? next.bytes : next.parsed.text}, known);
    if (next.loaded.draft) {
        keep_libraries(*next.loaded.draft);
    }
    return next;
}

void Document::keep_libraries(const World& world) {
    for (const Source& library : world.own_sources().subspan(1)) {
        const auto kept = libraries_.find(library.name);
        if (is_bundled_library(library.name) ||
            (kept != libraries_.end() && kept->second.text == library.text)) {
            continue;
        }
        try {
            libraries_.insert_or_assign(library.name, parse_file(library.name, library.text));
        } catch (const EditError&) {
            libraries_.erase(library.name); // The loader parses it, and reports what is wrong.
        }
    }
}

Document::Document(std::string name, std::string bytes) : name_(std::move(name)) {
    version_ = read(name_, std::move(bytes));
}

const World& Document::draft() const {
    if (!loaded().draft) {
        throw EditError("This has to be mended by hand first:\n" + loaded().errors());
    }
    return *loaded().draft;
}

bool Document::change(const std::string& label, const Node& meant, NewErrors errors) {
    if (same(meant, tree())) {
        return false;
    }
    const std::vector<Splice> splices = rewrite(version_.parsed.text, tree(), meant);
    const Replacements hint = replacements_of(splices);
    std::optional<Version> next;
    try {
        next = read(name_, file_with(bytes(), splices), hint);
    } catch (const EditError&) {
        next.reset();
    }
    if (!next || !same(next->parsed.root, meant)) {
        throw EditError(
            "That cannot be written without changing something else in the file, perhaps because an "
            "anchor (&) shares it. Make this change by hand.");
    }
    const std::optional<std::string> error = new_error(loaded(), next->loaded);
    if (error && (errors == NewErrors::refuse || !next->loaded.draft)) {
        throw EditError("That would be an error: " + *error + ".");
    }
    undo_.push_back(move_to(std::move(*next), label, hint));
    redo_.clear();
    return true;
}

void Document::replace(const std::string& label, std::string bytes) {
    undo_.push_back(move_to(read(name_, std::move(bytes)), label, {}));
    redo_.clear();
}

void Document::rename(std::string name) {
    Version moved = read(name, with_uses_moved(bytes(), name_, name));
    for (std::vector<Step>* steps : {&undo_, &redo_}) {
        if (!steps->empty()) {
            steps->back().splice = splice_between(moved.bytes, spliced(bytes(), steps->back().splice));
        }
    }
    version_ = std::move(moved);
    name_ = std::move(name);
}

Document::Step Document::move_to(Version version, std::string label, const Replacements& hint) {
    Step back{std::move(label), splice_between(version.bytes, bytes()), name_, inverse_of(hint)};
    version_ = std::move(version);
    ++revision_;
    return back;
}

std::optional<std::string> Document::take_step(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    const auto& [label, splice, name, hint] = from.back();
    const std::string written = spliced(bytes(), splice);
    to.push_back(move_to(read(name_, name == name_ ? written : with_uses_moved(written, name, name_), hint),
                         label, hint));
    from.pop_back();
    if (!from.empty() && bytes() != written) {
        from.back().splice = splice_between(bytes(), spliced(written, from.back().splice));
    }
    return to.back().label;
}

} // namespace frupal::edit
