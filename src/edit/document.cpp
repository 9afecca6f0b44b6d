#include "edit/document.hpp"

#include "edit/edit_error.hpp"
#include "edit/rewrite.hpp"
#include "load/yaml_reader.hpp"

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

bool Document::change(const std::string& label, NewErrors errors, const std::function<void(Node&)>& edit) {
    Node meant = tree();
    edit(meant);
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
    version_ = Version(name, bytes());
    name_ = std::move(name);
}

Document::Step Document::move_to(Version version, std::string label) {
    const std::string_view old_bytes = bytes();
    const std::string_view new_bytes = version.file.bytes();
    const auto head =
        static_cast<std::size_t>(std::ranges::mismatch(old_bytes, new_bytes).in1 - old_bytes.begin());
    std::size_t tail = 0;
    while (head + tail < std::min(old_bytes.size(), new_bytes.size()) &&
           old_bytes[old_bytes.size() - tail - 1] == new_bytes[new_bytes.size() - tail - 1]) {
        ++tail;
    }
    Step back{
        std::move(label),
        {head, new_bytes.size() - tail, std::string(old_bytes.substr(head, old_bytes.size() - head - tail))}};
    version_ = std::move(version);
    return back;
}

std::optional<std::string> Document::take_step(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    const auto& [label, splice] = from.back();
    std::string other = bytes();
    other.replace(splice.begin, splice.end - splice.begin, splice.text);
    to.push_back(move_to(Version(name_, std::move(other)), label));
    from.pop_back();
    return to.back().label;
}

std::optional<std::string> Document::undo() {
    return take_step(undo_, redo_);
}

std::optional<std::string> Document::redo() {
    return take_step(redo_, undo_);
}

} // namespace frupal::edit
