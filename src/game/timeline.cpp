#include "game/timeline.hpp"

#include "game/narrator.hpp"

namespace frupal {

Timeline::Timeline(std::shared_ptr<const World> world, std::uint64_t seed, bool without_map, Reply& reply)
    : world_(std::move(world)), state_(std::make_unique<State>(initial_state(*world_, seed))),
      knowledge_(*world_), seed_(seed), without_map_(without_map) {
    const Wording wording(view());
    reply.add(wording.message("title"_msg, {}, {{"title", world_->title}, {"author", world_->author}}),
              Tone::heading);
    reply.add(wording.text(world_->intro));
    Narrator narrator(view(), knowledge_, reply, without_map_);
    const Location start = view().here();
    const StepResult result = begin(*world_, *state_, fresh_, &narrator);
    if (result.fault) {
        reply.add(describe_fault(wording, *result.fault), Tone::danger);
        reply.error = ErrorKind::world_error;
    }
    if (view().here() == start && view().status() == Status::playing) {
        narrator.open();
    }
    narrator.finish();
    ending_ = narrator.ending();
    fresh_.clear();
    records_.push_back({"", 0, knowledge_.log().size()});
    played_ = 1;
}

StepResult Timeline::play(const Action& action, Reply& reply) {
    const std::size_t paragraphs = reply.paragraphs.size();
    const std::size_t discovered = reply.discovered.size();
    const std::size_t known = knowledge_.log().size();
    Narrator narrator(view(), knowledge_, reply, without_map_);
    StepResult result = step(*world_, *state_, action, fresh_, &narrator);
    if (result.verdict == StepResult::Verdict::needs_tool || result.fault) {
        reply.paragraphs.resize(paragraphs);
        reply.discovered.resize(discovered);
        knowledge_.cut_back(known);
    } else {
        narrator.finish();
        ending_ = view().status() == Status::playing ? ending_ : narrator.ending();
    }
    if (result.fault) {
        reply.add(describe_fault(Wording(view()), *result.fault), Tone::danger);
        reply.error = ErrorKind::world_error;
    } else if (result.verdict == StepResult::Verdict::refused) {
        reply.error = ErrorKind::refused;
    }
    return result;
}

void Timeline::preview(std::span<const Action> actions,
                       const std::function<void(View, const StepResult&)>& inspect) {
    Journal journal;
    StepResult result;
    for (const Action& action : actions) {
        result = view().status() == Status::playing ? step(*world_, *state_, action, journal) : result;
    }
    inspect(view(), result);
    state_->undo(journal);
}

void Timeline::forget_redo() {
    records_.resize(played_);
    changes_.erase(changes_.begin() + static_cast<std::ptrdiff_t>(records_.back().changes_end),
                   changes_.end());
    unlearnt_.clear();
}

void Timeline::commit(std::string_view command) {
    if (fresh_.empty() && knowledge_.log().size() == records_[played_ - 1].discoveries_end) {
        return;
    }
    forget_redo();
    changes_.insert(changes_.end(), fresh_.begin(), fresh_.end());
    fresh_.clear();
    records_.push_back({std::string(command), changes_.size(), knowledge_.log().size()});
    ++played_;
}

std::optional<std::string> Timeline::undo() {
    if (played_ == 1) {
        return std::nullopt;
    }
    const Record& record = records_[--played_];
    const Record& earlier = records_[played_ - 1];
    state_->undo(std::span(changes_).subspan(earlier.changes_end, record.changes_end - earlier.changes_end));
    const std::vector<Discovery>& log = knowledge_.log();
    unlearnt_.insert(unlearnt_.end(), log.rbegin(),
                     log.rend() - static_cast<std::ptrdiff_t>(earlier.discoveries_end));
    knowledge_.cut_back(earlier.discoveries_end);
    return record.command;
}

std::optional<std::string> Timeline::redo(Reply& reply) {
    if (played_ == records_.size()) {
        return std::nullopt;
    }
    const Record& earlier = records_[played_ - 1];
    const Record& record = records_[played_++];
    state_->redo(std::span(changes_).subspan(earlier.changes_end, record.changes_end - earlier.changes_end));
    for (std::size_t count = record.discoveries_end - earlier.discoveries_end; count > 0; --count) {
        knowledge_.learn(unlearnt_.back());
        if (unlearnt_.back().sort == Discovery::Sort::cell) {
            reply.discovered.push_back(unlearnt_.back().subject);
        }
        unlearnt_.pop_back();
    }
    return record.command;
}

void Timeline::look_around(Reply& reply) {
    if (view().here().is_room() || without_map_) {
        Narrator(view(), knowledge_, reply, without_map_).look_around();
    }
}

} // namespace frupal
