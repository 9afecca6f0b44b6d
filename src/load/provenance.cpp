#include "load/provenance.hpp"

#include "platform/strings.hpp"

#include <fmt/format.h>

namespace frupal {

std::string Provenance::command() const {
    return fmt::format("frupal generate {} --seed {} --size {} --difficulty {}", kind, seed, size,
                       difficulty);
}

std::string Provenance::comment() const {
    return "# Made by: " + command() + "\n";
}

std::optional<Provenance> provenance_of(const World& world) {
    // Anyone can write the line, and its words end up in the name of a file.
    constexpr std::size_t longest_line = 112;
    const auto is_plain = [](const std::string& word) {
        return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    };
    const std::string_view start = std::string_view(world.own_sources().front().text).substr(0, longest_line);
    const Words words = split_at_spaces(start.substr(0, start.find('\n')));
    if (words.size() != 12) {
        return std::nullopt;
    }
    const Provenance found{words[5], words[7], words[9], words[11]};
    const bool is_sound = start.starts_with(found.comment()) &&
                          is_plain(found.kind + found.seed + found.size + found.difficulty);
    return is_sound ? std::optional(found) : std::nullopt;
}

} // namespace frupal
