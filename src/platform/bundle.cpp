#include "platform/bundle.hpp"

namespace frupal {

std::optional<std::string_view> bundled_text(std::string_view path) {
    for (const BundledFile& file : bundled_files()) {
        if (file.path == path) {
            return file.text;
        }
    }
    return std::nullopt;
}

std::vector<std::string> bundled_names(std::string_view folder) {
    std::vector<std::string> names;
    for (const BundledFile& file : bundled_files()) {
        const std::size_t slash = file.path.rfind('/');
        if (file.path.substr(0, slash) == folder) {
            const std::string_view name = file.path.substr(slash + 1);
            names.emplace_back(name.substr(0, name.rfind('.')));
        }
    }
    return names;
}

} // namespace frupal
