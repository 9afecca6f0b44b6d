#include "game/recorder.hpp"

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/typed_path.hpp"

#include <utility>

namespace frupal {
namespace {

/// It marks the files that may be added to, so it is not a message that a world could change.
constexpr std::string_view transcript_heading = "# Transcript of ";

std::string seed_comment(std::uint64_t seed) {
    return seed == 0 ? "" : "# seed " + std::to_string(seed) + "\n";
}

void append_or_close(std::string& path, const std::string& text, const Wording& wording, Reply& reply) {
    try {
        append_to_file(path, text);
    } catch (const FileError& failure) {
        const std::string cause = std::exchange(path, {}) + ": " + failure.what();
        reply.add(wording.message("write_failed"_msg, {}, {{"cause", cause}}), Tone::danger);
    }
}

std::string transcript_path(const std::string& name) {
    if (looks_like_path(name)) {
        return absolute_path(expand_path(name));
    }
    create_folders(data_folder());
    return data_folder() + "/transcript" + (name.empty() ? "" : "-") + as_file_name(name) + ".txt";
}

} // namespace

void Recorder::record_to(const std::string& path, std::uint64_t seed) {
    replace_file(path, seed_comment(seed));
    recording_ = path;
}

void Recorder::record_seed(const Wording& wording, std::uint64_t seed, Reply& reply) {
    if (!recording_.empty()) {
        append_or_close(recording_, seed_comment(seed), wording, reply);
    }
}

void Recorder::record(const Wording& wording, Task& task, Reply& reply) {
    if (!recording_.empty() && !task.script.empty()) {
        append_or_close(recording_, join(std::exchange(task.script, {}), "\n") + "\n", wording, reply);
    }
}

CommandResult Recorder::start_transcript(const Call& call) {
    if (call.options.in_memory) {
        return call.refuse("no_files_in_tests"_msg);
    }
    // Only a failure to write has the path before its cause.
    std::string written;
    try {
        const std::string path = transcript_path(call.action.topic);
        if (file_exists(path) &&
            !transcript_heading.starts_with(read_file(path, transcript_heading.size()))) {
            throw FileError(call.game.wording().message("cause_not_a_transcript"_msg, {}, {{"name", path}}));
        }
        written = path + ": ";
        append_to_file(path, std::string(transcript_heading) + call.game.world().title + "\n");
        transcript_ = path;
    } catch (const FileError& failure) {
        return call.refuse("write_failed"_msg, {}, {{"cause", written + failure.what()}});
    }
    return call.tell("transcript_started"_msg, {}, {{"name", transcript_}});
}

CommandResult Recorder::end_transcript(const Call& call) {
    return call.options.in_memory
               ? call.refuse("no_files_in_tests"_msg)
               : call.tell("transcript_ended"_msg, {}, {{"name", std::exchange(transcript_, {})}});
}

void Recorder::transcribe(const Wording& wording, const std::string& line, Reply& reply) {
    if (!transcript_.empty()) {
        append_or_close(transcript_, wording.message("prompt"_msg) + line + "\n" + reply.text() + "\n",
                        wording, reply);
    }
}

std::optional<std::uint64_t> seed_in(std::string_view line) {
    const Words words = split_at_spaces(line);
    return words.size() == 3 && words[0] == "#" && words[1] == "seed" ? parse_seed(words[2]) : std::nullopt;
}

} // namespace frupal
