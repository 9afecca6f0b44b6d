#include "edit/document.hpp"

#include "edit/edit_error.hpp"
#include "edit/rewrite.hpp"
#include "load/yaml/documents.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/files.hpp"
#include "platform/system_path.hpp"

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
    const auto [from_head, to_head] = std::ranges::mismatch(from, to);
    const auto [from_tail, to_tail] = std::mismatch(from.rbegin(), std::reverse_iterator(from_head),
                                                    to.rbegin(), std::reverse_iterator(to_head));
    return {static_cast<std::size_t>(from_head - from.begin()),
            static_cast<std::size_t>(from_tail.base() - from.begin()),
            {to_head, to_tail.base()}};
}

std::string spliced(std::string bytes, const Splice& splice) {
    bytes.replace(splice.begin, splice.end - splice.begin, splice.text);
    return bytes;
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
std::string with_uses_moved(std::string bytes, const std::string& from, const std::string& to) {
    const FileText file(std::move(bytes));
    const Node tree = parse_tree(from, file.text());
    Node meant = tree;
    move_uses(meant, from, to);
    std::string moved = file.bytes_with(rewrite(file.text(), tree, meant));
    if (!same(parse_tree(to, FileText(moved).text()), meant)) {
        throw EditError(
            "The paths under `use` cannot be rewritten for that folder, perhaps because an anchor "
            "(&) shares them. Choose the same folder.");
    }
    return moved;
}

} // namespace

Node parse_tree(const std::string& name, std::string text) {
    Problems problems;
    Node root;
    try {
        problems.attempt([&] {
            root = read_yaml(problems, problems.add_source({name, std::move(text)}));
            if (!root.is_map() || root.entries.empty()) {
                throw LoadError(root, "this is not a world: expected keys such as `format` and `title`");
            }
        });
    } catch (const LoadAbandoned&) {
        root = {};
    }
    // Even a repeated key is too much, since the tree would not be all that the file says.
    if (problems.has_errors()) {
        throw EditError(LoadResult{.diagnostics = problems.diagnostics()}.errors());
    }
    number_children(root);
    return root;
}

Document::Version::Version(const std::string& name, std::string bytes)
    : file(std::move(bytes)), tree(parse_tree(name, file.text())),
      loaded(load_world_text(file.bytes(), name)) {}

Document::Document(std::string name, std::string bytes)
    : name_(std::move(name)), version_(name_, std::move(bytes)) {}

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
    std::string bytes = version_.file.bytes_with(rewrite(version_.file.text(), tree(), meant));
    std::optional<Version> next;
    try {
        next.emplace(name_, std::move(bytes));
    } catch (const EditError&) {
        next.reset();
    }
    if (!next || !same(next->tree, meant)) {
        throw EditError(
            "That cannot be written without changing something else in the file, perhaps because an "
            "anchor (&) shares it. Make this change by hand.");
    }
    const std::optional<std::string> error = new_error(loaded(), next->loaded);
    if (error && (errors == NewErrors::refuse || !next->loaded.draft)) {
        throw EditError("That would be an error: " + *error + ".");
    }
    undo_.push_back(move_to(std::move(*next), label));
    redo_.clear();
    return true;
}

void Document::replace(const std::string& label, std::string bytes) {
    undo_.push_back(move_to(Version(name_, std::move(bytes)), label));
    redo_.clear();
}

void Document::rename(std::string name) {
    Version moved(name, with_uses_moved(bytes(), name_, name));
    for (std::vector<Step>* steps : {&undo_, &redo_}) {
        if (!steps->empty()) {
            steps->back().splice = splice_between(moved.file.bytes(), spliced(bytes(), steps->back().splice));
        }
    }
    version_ = std::move(moved);
    name_ = std::move(name);
}

Document::Step Document::move_to(Version version, std::string label) {
    Step back{std::move(label), splice_between(version.file.bytes(), bytes()), name_};
    version_ = std::move(version);
    ++revision_;
    return back;
}

std::optional<std::string> Document::take_step(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    const auto& [label, splice, name] = from.back();
    const std::string written = spliced(bytes(), splice);
    to.push_back(
        move_to(Version(name_, name == name_ ? written : with_uses_moved(written, name, name_)), label));
    from.pop_back();
    if (!from.empty() && bytes() != written) {
        from.back().splice = splice_between(bytes(), spliced(written, from.back().splice));
    }
    return to.back().label;
}

} // namespace frupal::edit
