#include "game/save/save_updates.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

constexpr std::string_view summary_mark = "\n@ ";
constexpr std::string_view checksum_mark = "\n= ";
constexpr MessageId bad_updates = "cause_bad_updates"_msg;

std::string last_line(std::string_view update, std::size_t number) {
    return fmt::format("{}{} {}\n", checksum_mark, number, checksum_of(update));
}

/// Returns the closing line.
std::string_view apply_update(std::string_view update, const SaveCodec& codec, Progress& progress) {
    std::string_view closing;
    Journal changes;
    ReplayContext context;
    bool is_in_record = false;
    for (const std::string_view line : split(update, '\n')) {
        const std::string_view rest = trim(line.substr(line.empty() ? 0 : 1));
        if (line == "undo" || line == "redo") {
            require(!is_in_record && (line == "undo" ? progress.undo() : progress.redo()), bad_updates);
        } else if (line.starts_with('>')) {
            progress.state.redo(changes);
            progress.add_record(printable(rest), std::exchange(changes, {}), std::exchange(context, {}));
            is_in_record = false;
        } else if (line.starts_with('+')) {
            is_in_record = true;
            require(progress.knowledge.learn(codec.read_discovery(rest)), bad_updates);
        } else if (line.starts_with('?') && !rest.empty()) {
            const Words words = split_at_spaces(rest);
            read_context_part(words.front(), std::span(words).subspan(1), context);
        } else if (line.starts_with('~')) {
            closing = rest;
        } else if (!line.starts_with('@')) {
            changes.push_back(codec.read_change(line));
        }
    }
    require(!is_in_record && !closing.empty(), bad_updates);
    return closing;
}

} // namespace

SaveUpdate::Step last_record(const Progress& progress) {
    const History& history = progress.history;
    const History::Record& before = history.records[history.played - 2];
    const auto learnt = std::span(progress.knowledge.log()).subspan(before.discoveries_end);
    SaveUpdate::Step record{"> " + history.records.back().command, {}, {learnt.begin(), learnt.end()}};
    record.context = history.context_of(history.played - 1);
    for (const Change& old : std::span(history.changes).subspan(before.changes_end)) {
        record.changes.push_back({old.fact, progress.state.find(old.fact)});
    }
    return record;
}

std::string write_update(const SaveCodec& codec, const SaveUpdate& update) {
    Words lines;
    for (const SaveUpdate::Step& step : update.steps) {
        for (const Change& change : step.changes) {
            lines.push_back(codec.write(change));
        }
        for (const Discovery& discovery : step.discoveries) {
            lines.push_back("+ " + codec.write(discovery));
        }
        for (const std::string& part : write_context(step.context, {})) {
            lines.push_back("? " + part);
        }
        lines.push_back(step.line);
    }
    const SaveSummary& summary = update.summary;
    lines.push_back(fmt::format(
        "~ {}{}{} {} {}", write_closing(update.ending, update.conversation, update.shown), summary_mark,
        summary.turn, status_ids[static_cast<std::size_t>(summary.status)], summary.place));
    const std::string text = join(lines, "\n");
    return text + last_line(text, update.number);
}

AppliedUpdates apply_updates(std::string_view text, const SaveCodec& codec, Progress& progress) {
    AppliedUpdates applied;
    while (!text.empty()) {
        const std::string_view update = text.substr(0, text.find(checksum_mark));
        const std::string end = last_line(update, applied.count + 1);
        if (!text.substr(update.size()).starts_with(end)) {
            applied.is_whole = false;
            break;
        }
        applied.closing = apply_update(update, codec, progress);
        ++applied.count;
        text.remove_prefix(update.size() + end.size());
    }
    return applied;
}

void update_summary(std::string_view end, SaveSummary& summary) {
    const std::string_view whole = end.substr(0, end.rfind(checksum_mark));
    const std::size_t start = whole.rfind(summary_mark);
    const Words words = start == std::string_view::npos || whole.size() == end.size()
                            ? Words()
                            : split_at_spaces(whole.substr(start + summary_mark.size()));
    if (words.size() >= 2) {
        summary.turn = parse_integer(words[0]).value_or(summary.turn);
        summary.status = status_with_id(words[1]);
        summary.place = printable(join(std::span(words).subspan(2), " "));
    }
}

} // namespace frupal
