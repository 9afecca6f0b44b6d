#include "game/timeline.hpp"

namespace frupal {

Timeline::Timeline(std::shared_ptr<const World> world, Progress progress)
    : world_(std::move(world)), progress_(std::make_unique<Progress>(std::move(progress))) {}

Timeline::Timeline(std::shared_ptr<const World> world, std::uint64_t seed, NarrationStyle style, Reply& reply)
    : world_(std::move(world)), progress_(std::make_unique<Progress>(
                                    Progress{seed, initial_state(*world_, seed), Knowledge(*world_)})) {
    const Wording wording(view());
    reply.add(wording.message("title"_msg, {}, {{"title", world_->title}, {"author", world_->author}}),
              Tone::heading);
    reply.add(wording.text(world_->intro));
    const std::size_t paragraphs = reply.paragraphs.size();
    Narrator narrator(view(), progress_->knowledge, reply, style);
    const Location start = view().here();
    Journal unused;
    if (const StepResult result = begin(*world_, progress_->state, unused, &narrator); result.fault) {
        reply.paragraphs.resize(paragraphs);
        reply.discovered.clear();
        progress_->knowledge.cut_back(0);
        reply.add(describe_fault(wording, *result.fault), Tone::danger);
        reply.error = ErrorKind::world_error;
    }
    if (view().here() == start && view().status() == Status::playing) {
        narrator.open();
    }
    narrator.finish();
    progress_->ending = narrator.ending();
    progress_->history = {.records = {{"", 0, knowledge().log().size()}}, .played = 1};
}

Played Timeline::play(const Action& action, NarrationStyle style, Reply& reply) {
    const std::size_t paragraphs = reply.paragraphs.size();
    const std::size_t discovered = reply.discovered.size();
    const std::size_t known = knowledge().log().size();
    const Location origin = view().here();
    Narrator narrator(view(), progress_->knowledge, reply, style);
    const StepResult result = step(*world_, progress_->state, action, fresh_, &narrator);
    if (result.obstacle || result.fault) {
        reply.paragraphs.resize(paragraphs);
        reply.discovered.resize(discovered);
        progress_->knowledge.cut_back(known);
        if (result.fault) {
            reply.add(describe_fault(Wording(view()), *result.fault), Tone::danger);
            reply.error = ErrorKind::world_error;
        }
        return {result};
    }
    narrator.finish();
    if (view().status() != Status::playing) {
        progress_->ending = narrator.ending();
    }
    if (result.verdict == StepResult::Verdict::refused) {
        reply.error = ErrorKind::refused;
    }
    if (style.hurried && action.direction && view().here() == origin) {
        progress_->knowledge.learn({Discovery::Sort::barred, origin, *action.direction});
    }
    return {result, narrator.news()};
}

Timeline::Forecast Timeline::forecast(const Action& action) {
    const auto stat = [this](VariableId id) { return id ? view().value(id) : 0; };
    const Value stamina = stat(world_->hero.stamina);
    const Value money = stat(world_->hero.money);
    Journal journal;
    const StepResult result = step(*world_, progress_->state, action, journal);
    const Forecast forecast{view().status(), result.exhausted,
                            static_cast<Value>(static_cast<std::uint64_t>(stamina) -
                                               static_cast<std::uint64_t>(stat(world_->hero.stamina))),
                            stat(world_->hero.money) < money};
    progress_->state.undo(journal);
    return forecast;
}

void Timeline::commit(std::string_view command) {
    History& history = progress_->history;
    if (fresh_.empty() && knowledge().log().size() == history.records[history.played - 1].discoveries_end) {
        return;
    }
    history.records.resize(history.played);
    history.changes.erase(history.changes.begin() +
                              static_cast<std::ptrdiff_t>(history.records.back().changes_end),
                          history.changes.end());
    history.unlearnt.clear();
    history.changes.insert(history.changes.end(), fresh_.begin(), fresh_.end());
    fresh_.clear();
    history.records.push_back({std::string(command), history.changes.size(), knowledge().log().size()});
    ++history.played;
}

std::optional<std::string> Timeline::undo() {
    History& history = progress_->history;
    if (history.played == 1) {
        return std::nullopt;
    }
    progress_->state.undo(history.changes_of(--history.played));
    const std::size_t kept = history.records[history.played - 1].discoveries_end;
    const std::vector<Discovery>& log = knowledge().log();
    history.unlearnt.insert(history.unlearnt.end(), log.rbegin(),
                            log.rend() - static_cast<std::ptrdiff_t>(kept));
    progress_->knowledge.cut_back(kept);
    return history.records[history.played].command;
}

std::optional<std::string> Timeline::redo(Reply& reply) {
    History& history = progress_->history;
    if (history.played == history.records.size()) {
        return std::nullopt;
    }
    progress_->state.redo(history.changes_of(history.played));
    const History::Record& record = history.records[history.played++];
    for (; knowledge().log().size() < record.discoveries_end; history.unlearnt.pop_back()) {
        const Discovery& discovery = history.unlearnt.back();
        progress_->knowledge.learn(discovery);
        if (discovery.sort == Discovery::Sort::cell) {
            reply.discovered.push_back(discovery.subject);
        }
    }
    return record.command;
}

void Timeline::describe_place(NarrationStyle style, Reply& reply) {
    Narrator(view(), progress_->knowledge, reply, style).remind();
}

} // namespace frupal
