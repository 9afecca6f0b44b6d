#include "game/save/save_updates.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

constexpr std::string_view summary_mark = "\n@ ";
constexpr std::string_view checksum_mark = "\n= ";
constexpr MessageId bad_updates = "cause_bad_updates"_msg;

std::string last_line(std::string_view update, std::size_t number) {
    return fmt::format("{}{} {}", checksum_mark, number, checksum_of(update));
}

void apply_update(std::string_view update, const SaveCodec& codec, Progress& progress, RunCount& repainted,
                  AppliedUpdates& applied) {
    std::string_view closing;
    Runs changes;
    ReplayContext context;
    bool is_in_record = false;
    for (const std::string_view line : split(update, '\n')) {
        const std::string_view rest = trim(line.substr(line.empty() ? 0 : 1));
        if (line == "undo" || line == "redo") {
            require(!is_in_record && (line == "undo" ? progress.undo() : progress.redo()), bad_updates);
            ++applied.weight;
        } else if (line.starts_with('>')) {
            Journal journal = journal_of(std::exchange(changes, {}));
            progress.state.redo(journal);
            progress.add_record(printable(rest), journal, std::exchange(context, {}));
            applied.weight += 1 + journal.size();
            is_in_record = false;
        } else if (line.starts_with('+')) {
            is_in_record = true;
            ++applied.weight;
            require(progress.knowledge.learn(codec.read_discovery(rest)), bad_updates);
        } else if (line.starts_with('?') && !rest.empty()) {
            const Words words = split_at_spaces(rest);
            read_context_part(words.front(), std::span(words).subspan(1), context);
        } else if (line.starts_with('~')) {
            closing = rest;
        } else if (!line.starts_with('@')) {
            changes.push_back(repainted.add(codec.read_run(line)));
        }
    }
    require(!is_in_record && !closing.empty(), bad_updates);
    applied.closing = closing;
    ++applied.count;
}

} // namespace

std::size_t SaveUpdate::Step::weight() const {
    std::size_t total = 1 + discoveries.size();
    for (const Run& run : changes) {
        total += run.length;
    }
    return total;
}

SaveUpdate::Step step_to_record(const Progress& progress, std::string_view command,
                                std::span<const Change> journal, const ReplayContext& context) {
    const auto learnt = std::span(progress.knowledge.log()).subspan(progress.history.known);
    SaveUpdate::Step step{fmt::format("> {}", command), {}, {learnt.begin(), learnt.end()}, context};
    for (const Change& old : journal) {
        extend(step.changes, {old.fact, progress.state.find(old.fact)});
    }
    return step;
}

std::string write_update(const SaveCodec& codec, const SaveUpdate& update) {
    Words lines;
    for (const SaveUpdate::Step& step : update.steps) {
        for (const Run& run : step.changes) {
            lines.push_back(codec.write(run));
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
    return text + last_line(text, update.number) + "\n";
}

AppliedUpdates apply_updates(SaveLines& lines, const SaveCodec& codec, Progress& progress) {
    AppliedUpdates applied;
    RunCount repainted;
    std::string update;
    while (lines.next()) {
        update.append(applied.is_whole ? "" : "\n").append(lines.line());
        applied.is_whole = false;
        if (!lines.line().starts_with(checksum_mark.substr(1))) {
            continue;
        }
        const std::string_view body = std::string_view(update).substr(0, update.rfind(checksum_mark));
        if (std::string_view(update).substr(body.size()) != last_line(body, applied.count + 1)) {
            break;
        }
        apply_update(body, codec, progress, repainted, applied);
        applied.is_whole = true;
        update.clear();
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
