#include "game/transcript.hpp"

#include "platform/files.hpp"
#include "platform/strings.hpp"

namespace frupal {

void GrowingFile::append(std::string_view text) {
    try {
        if (is_open()) {
            append_to_file(path_, text);
        }
    } catch (const FileError& failure) {
        const std::string cause = path_ + ": " + failure.what();
        path_.clear();
        throw FileError(cause);
    }
}

GrowingFile open_transcript(const std::string& path, const std::string& title) {
    const std::string heading = "# Transcript of ";
    if (file_exists(path) && !heading.starts_with(read_file(path, heading.size()))) {
        throw FileError(path + ": a file that is not a transcript is there already");
    }
    GrowingFile file(path);
    file.append(heading + title + "\n");
    return file;
}

std::string seed_comment(std::uint64_t seed) {
    return seed == 0 ? "" : "# seed " + std::to_string(seed) + "\n";
}

std::optional<std::uint64_t> seed_in(std::string_view line) {
    const Words words = split_at_spaces(line);
    return words.size() == 3 && words[0] == "#" && words[1] == "seed" ? parse_seed(words[2]) : std::nullopt;
}

} // namespace frupal
