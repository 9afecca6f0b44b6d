#include "game/history/history.hpp"

namespace frupal {

void Progress::add_record(std::string_view command, std::span<const Change> journal, ReplayContext context) {
    history.future.clear();
    history.unlearnt.clear();
    const std::size_t learnt = knowledge.log().size() - history.known;
    history.past.push({std::string(command), runs_of(journal), learnt, std::move(context)});
    history.known += learnt;
}

void Progress::put_off(const Record& record) {
    history.future.push(record);
    history.known -= record.discoveries;
    const std::vector<Discovery>& log = knowledge.log();
    history.unlearnt.insert(history.unlearnt.end(), log.rbegin(),
                            log.rend() - static_cast<std::ptrdiff_t>(history.known));
    knowledge.cut_back(history.known);
}

std::optional<std::string> Progress::undo() {
    std::size_t standing = history.past.size();
    while (standing > 0 && history.past[standing - 1].is_idle()) {
        --standing;
    }
    if (standing == 0) {
        return std::nullopt;
    }
    while (history.past.size() > standing) {
        history.future.push(history.past.pop());
    }
    Record record = history.past.pop();
    knowledge.uncount_showings(0);
    Journal journal = journal_of(record.changes);
    state.undo(journal);
    record.changes = runs_of(journal);
    put_off(record);
    return record.command;
}

std::optional<std::string> Progress::redo() {
    if (history.future.empty()) {
        return std::nullopt;
    }
    Record record = history.future.pop();
    knowledge.uncount_showings(0);
    Journal journal = journal_of(record.changes);
    state.redo(journal);
    record.changes = runs_of(journal);
    history.past.push(record);
    for (history.known += record.discoveries;
         knowledge.log().size() < history.known && !history.unlearnt.empty(); history.unlearnt.pop_back()) {
        knowledge.learn(history.unlearnt.back());
    }
    while (!history.future.empty() && history.future.top().is_idle()) {
        history.past.push(history.future.pop());
    }
    return record.command;
}

std::size_t Progress::history_bytes() const {
    return history.past.bytes() + knowledge.outdated_bytes();
}

bool Progress::limit_history(std::size_t bytes) {
    const std::size_t forgotten = history.forgotten;
    while (history_bytes() > bytes && history.past.size() > 1) {
        const std::size_t count = history.past.size() / 2;
        std::size_t known = history.known_at_first;
        for (std::size_t index = 0; index < count; ++index) {
            known += history.past[index].discoveries;
        }
        history.past.drop_oldest(count);
        history.forgotten += count;
        history.known_at_first = knowledge.condense(known);
        history.known = knowledge.log().size();
    }
    return history.forgotten != forgotten;
}

} // namespace frupal
