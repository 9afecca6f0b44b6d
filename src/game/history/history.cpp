#include "game/history/history.hpp"

namespace frupal {

void Progress::add_record(std::string_view command, std::span<const Change> journal, ReplayContext context) {
    history.records.resize(history.played);
    const auto standing = static_cast<std::ptrdiff_t>(history.records.back().changes_end);
    history.changes.erase(history.changes.begin() + standing, history.changes.end());
    history.unlearnt.clear();
    history.changes.insert(history.changes.end(), journal.begin(), journal.end());
    history.records.push_back({std::string(command), history.changes.size(), knowledge.log().size()});
    history.set_context(history.played++, std::move(context));
}

std::optional<std::string> Progress::undo() {
    std::size_t last = history.played - 1;
    while (last > 0 && history.is_idle(last)) {
        --last;
    }
    if (last == 0) {
        return std::nullopt;
    }
    history.played = last;
    knowledge.uncount_showings(0);
    state.undo(history.changes_of(last));
    const std::size_t kept = history.records[last - 1].discoveries_end;
    const std::vector<Discovery>& log = knowledge.log();
    history.unlearnt.insert(history.unlearnt.end(), log.rbegin(),
                            log.rend() - static_cast<std::ptrdiff_t>(kept));
    knowledge.cut_back(kept);
    return history.records[last].command;
}

std::optional<std::string> Progress::redo() {
    if (history.played == history.records.size()) {
        return std::nullopt;
    }
    const std::size_t record = history.played++;
    knowledge.uncount_showings(0);
    state.redo(history.changes_of(record));
    for (; knowledge.log().size() < history.records[record].discoveries_end; history.unlearnt.pop_back()) {
        knowledge.learn(history.unlearnt.back());
    }
    while (history.played < history.records.size() && history.is_idle(history.played)) {
        ++history.played;
    }
    return history.records[record].command;
}

} // namespace frupal
