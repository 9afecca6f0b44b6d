#include "edit/moved_uses.hpp"

#include "edit/edit_error.hpp"
#include "load/yaml/documents.hpp"
#include "platform/files.hpp"
#include "platform/strings.hpp"
#include "platform/system_path.hpp"

#include <fmt/format.h>

namespace frupal::edit {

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

} // namespace frupal::edit
