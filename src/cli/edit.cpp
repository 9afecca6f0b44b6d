#include "cli/modes.hpp"
#include "cli/search_progress.hpp"
#include "cli/streams.hpp"
#include "edit/edit_error.hpp"
#include "import/import.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

#include <iostream>

namespace frupal {
namespace {

/// Ctrl-C is caught only while a search is under way.
edit::Answer run_with_progress(edit::Editor& editor, const std::string& line) {
    std::optional<SearchProgress> progress;
    editor.limits.on_progress = [&](std::uint64_t states) {
        return (progress ? *progress : progress.emplace()).report(states);
    };
    edit::Answer answer = editor.run(line);
    editor.limits.on_progress = nullptr;
    if (progress) {
        progress->clear();
    }
    return answer;
}

ExitStatus edit_by_lines(edit::Editor& editor) {
    using Request = edit::Answer::Request;
    LineStreams streams;
    const auto say = [&](const std::string& text) { streams.write(text.empty() ? "" : text + "\n"); };
    ExitStatus status = ExitStatus::done;
    say(editor.greeting());
    for (streams.write("> "); const std::optional<std::string> line = streams.read_line();
         streams.write("> ")) {
        if (!os::is_terminal(os::Descriptor::input) && !line->empty()) {
            streams.echo(*line);
        }
        const edit::Answer answer = run_with_progress(editor, *line);
        say(answer.request == Request::play ? "Playing needs the screen. Save, and run `frupal play`."
                                            : answer.text);
        if (lower_case(trim(*line)).starts_with("save")) {
            status = answer.failed ? ExitStatus::could_not_run : ExitStatus::done;
            std::cerr << (answer.failed && !os::is_terminal(os::Descriptor::errors) ? answer.text + "\n"
                                                                                    : "");
        }
        if (answer.request == Request::quit) {
            return status;
        }
    }
    streams.write("\n");
    say(editor.buffer().abandon());
    return editor.buffer().has_unsaved_work() && editor.buffer().cannot_keep_copy()
               ? ExitStatus::could_not_run
               : status;
}

} // namespace

ExitStatus edit_world(const Options& options) {
    if (constexpr std::size_t start = 4096; file_size(options.world) &&
                                            lower_case(options.world).ends_with(".dat") &&
                                            is_classic({options.world, read_file(options.world, start)})) {
        throw CannotRun(
            "frupal: " + printable(options.world) +
            " is not a world. If it is a Scott Adams game, `frupal import` makes a world of it to edit.");
    }
    std::optional<edit::Editor> editor;
    try {
        editor.emplace(options.world);
    } catch (const edit::EditError& error) {
        throw CannotRun(error.what());
    }
    if (options.plain || !Console::is_usable()) {
        return edit_by_lines(*editor);
    }
    run_screen(std::nullopt, std::move(editor), fresh_seed());
    return ExitStatus::done;
}

} // namespace frupal
