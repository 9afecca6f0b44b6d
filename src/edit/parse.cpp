#include "edit/parse.hpp"

#include "edit/edit_error.hpp"
#include "load/load.hpp"
#include "load/yaml/yaml_reader.hpp"

namespace frupal::edit {

ParsedFile parse_file(const std::string& name, std::string text) {
    Problems problems;
    Node root;
    try {
        problems.attempt([&] {
            root = read_yaml(problems, problems.add_source({name, text}));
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
    return {std::move(text), std::move(root), problems.found()};
}

} // namespace frupal::edit
