#include "game/history/timeline.hpp"

#include "engine/intervene.hpp"
#include "load/load.hpp"
#include "narrate/memory.hpp"
#include "narrate/rule_trace.hpp"

namespace frupal {

Timeline::Timeline(std::shared_ptr<const World> world, Progress progress)
    : world_(std::move(world)), progress_(std::make_unique<Progress>(std::move(progress))) {}

Timeline::Timeline(const std::shared_ptr<const World>& world, std::uint64_t seed, NarrationStyle style,
                   Reply& reply, std::string file)
    : Timeline(world, {seed, initial_state(*world, seed), Knowledge(*world)}) {
    progress_->file = std::move(file);
    const Wording wording(view());
    reply.add(wording.message("title"_msg, {}, {{"title", world_->title}, {"author", world_->author}}),
              Tone::heading);
    reply.add(wording.text(world_->intro));
    const std::size_t paragraphs = reply.paragraphs.size();
    Journal opening;
    Narrator narrator(view(), opening, progress_->knowledge, reply, style);
    const Location start = view().here();
    RuleTrace trace(view(), conditions(style), narrator);
    Listener& listener = style.traced ? static_cast<Listener&>(trace) : narrator;
    if (const StepResult result = begin(*world_, progress_->state, opening, &listener); result.fault) {
        narrator.start_over();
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
    trace.add_to(reply);
    progress_->ending = narrator.ending();
    progress_->history = {.records = {{"", 0, knowledge().log().size()}}, .played = 1};
}

View Timeline::remembered() const {
    if (!remembered_ && !knowledge().remembered().empty()) {
        remembered_ = remembered_state(view(), knowledge());
    }
    return remembered_ ? View(*world_, *remembered_, showing_.get()) : view();
}

const Table<RuleId, std::string>& Timeline::conditions(NarrationStyle style) {
    if (style.traced && conditions_.size() == 0) {
        conditions_ = condition_texts(*world_);
    }
    return conditions_;
}

Played Timeline::narrate(const std::function<StepResult(Listener&)>& happen, NarrationStyle style,
                         Reply& reply) {
    const std::size_t paragraphs = reply.paragraphs.size();
    const std::size_t discovered = reply.discovered.size();
    const std::size_t known = knowledge().log().size();
    remembered_.reset();
    Narrator narrator(view(), fresh_, progress_->knowledge, reply, style);
    RuleTrace trace(view(), conditions(style), narrator);
    const StepResult result = happen(style.traced ? static_cast<Listener&>(trace) : narrator);
    reply.work += result.work;
    if (result.obstacle || result.fault) {
        reply.paragraphs.resize(paragraphs);
        reply.discovered.resize(discovered);
        progress_->knowledge.cut_back(known);
        if (result.fault) {
            reply.add(describe_fault(Wording(view()), *result.fault), Tone::danger);
            reply.error = ErrorKind::world_error;
            trace.add_to(reply);
        }
        return {result};
    }
    narrator.finish();
    trace.add_to(reply);
    if (view().status() != Status::playing) {
        progress_->ending = narrator.ending();
    }
    if (result.type == StepResult::Type::refused) {
        reply.error = ErrorKind::refused;
    }
    return {result, narrator.news()};
}

Played Timeline::play(const Action& action, NarrationStyle style, Reply& reply) {
    const Location origin = view().here();
    Played played = narrate(
        [&](Listener& listener) { return step(*world_, progress_->state, action, fresh_, &listener); }, style,
        reply);
    if (played.result.obstacle || played.result.fault) {
        return played;
    }
    fresh_actions_.push_back(action);
    if (style.hurried && action.direction && (view().here() == origin || played.news.diverted)) {
        progress_->knowledge.learn({Discovery::Sort::barred, origin, *action.direction});
    }
    return played;
}

bool Timeline::intervene(const Effect& effect, NarrationStyle style, Reply& reply) {
    const auto happen = [&](Listener& listener) {
        return frupal::intervene(*world_, progress_->state, {effect}, fresh_, &listener);
    };
    return !narrate(happen, style, reply).result.fault;
}

void Timeline::prepare(const Action& action, NarrationStyle style, Reply& reply) {
    const auto happen = [&](Listener& listener) {
        return run_before_rules(*world_, progress_->state, action, fresh_, &listener);
    };
    style.hurried = true;
    narrate(happen, style, reply);
}

void Timeline::bar(Direction direction) {
    progress_->knowledge.learn({Discovery::Sort::barred, view().here(), direction});
}

Timeline::Forecast Timeline::forecast(const Action& action) {
    const auto stat = [this](VariableId id) { return id ? view().value(id) : 0; };
    const Value stamina = stat(world_->hero.stamina);
    const Value money = stat(world_->hero.money);
    Journal journal;
    HazardWatch watch(view(), journal);
    const StepResult result = step(*world_, progress_->state, action, journal, &watch);
    const Forecast forecast{view().status(),
                            result.exhausted,
                            static_cast<Value>(static_cast<std::uint64_t>(stamina) -
                                               static_cast<std::uint64_t>(stat(world_->hero.stamina))),
                            stat(world_->hero.money) < money,
                            watch.hazard(),
                            result.unhandled};
    progress_->state.undo(journal);
    return forecast;
}

void Timeline::commit(std::string_view command, ReplayContext context) {
    const History& history = progress_->history;
    if (!fresh_.empty() || knowledge().log().size() != history.records[history.played - 1].discoveries_end) {
        keep(command, std::move(context));
    }
    fresh_actions_.clear();
}

void Timeline::keep(std::string_view command, ReplayContext context) {
    progress_->add_record(command, fresh_, std::move(context));
    fresh_.clear();
    fresh_actions_.clear();
    if (autosave_) {
        autosave_->add(last_record(*progress_));
    }
}

std::optional<std::string> Timeline::undo() {
    remembered_.reset();
    const std::optional<std::size_t> record = progress_->undo();
    if (record && autosave_) {
        autosave_->add({"undo"});
    }
    return record ? std::optional(progress_->history.records[*record].command) : std::nullopt;
}

std::optional<std::string> Timeline::redo(Reply& reply) {
    remembered_.reset();
    const std::size_t known = knowledge().log().size();
    const std::optional<std::size_t> record = progress_->redo();
    if (record && autosave_) {
        autosave_->add({"redo"});
    }
    for (const Discovery& discovery : std::span(knowledge().log()).subspan(known)) {
        if (discovery.sort == Discovery::Sort::cell) {
            reply.discovered.push_back(discovery.subject);
        }
    }
    return record ? std::optional(progress_->history.records[*record].command) : std::nullopt;
}

void Timeline::describe_place(NarrationStyle style, Reply& reply) {
    Narrator(view(), fresh_, progress_->knowledge, reply, style).remind();
}

} // namespace frupal
