#include "game/history/timeline.hpp"

#include "engine/intervene.hpp"
#include "load/load.hpp"
#include "narrate/hazard_watch.hpp"
#include "narrate/memory.hpp"

#include <utility>

namespace frupal {

Timeline::Timeline(std::shared_ptr<const World> world, Progress progress)
    : world_(std::move(world)), progress_(std::make_unique<Progress>(std::move(progress))) {}

Timeline::Timeline(const std::shared_ptr<const World>& world, std::uint64_t seed, NarrationStyle style,
                   Reply& reply, std::string file)
    : Timeline(world, {seed, initial_state(*world, seed), Knowledge(*world, seed)}) {
    progress_->file = std::move(file);
    const Wording wording = telling();
    reply.add(wording.message("title"_msg, {}, {{"title", world_->title}, {"author", world_->author}}),
              Tone::heading);
    reply.add(wording.text(world_->intro));
    style.opens = true;
    narrate([&](Listener& listener) { return begin(*world_, progress_->state, fresh_, &listener); }, style,
            reply);
    progress_->knowledge.log_showings();
    fresh_.clear();
    progress_->history.known_at_first = progress_->history.known = knowledge().log().size();
}

View Timeline::remembered() const {
    if (!remembered_ && !knowledge().remembered().empty()) {
        remembered_ = remembered_state(view(), knowledge());
    }
    return remembered_ ? View(*world_, *remembered_, showing_.get()) : view();
}

Played Timeline::narrate(const Happening& happen, NarrationStyle style, Reply& reply) {
    if (style.traced && conditions_.size() == 0) {
        conditions_ = condition_texts(*world_);
    }
    remembered_.reset();
    count_showings(reply);
    Played played = frupal::narrate(view(), fresh_, progress_->knowledge, reply, style, conditions_, happen);
    reply.work += style.opens ? 0 : played.result.work;
    if (view().status() != Status::playing) {
        progress_->ending = played.news.ending;
    }
    if (played.result.type == StepResult::Type::refused && !style.opens) {
        reply.error = ErrorKind::refused;
    }
    return played;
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
    if (action.verb == verb::named("go") && action.direction && !action.actor && view().here() == origin &&
        !played.news.said.empty()) {
        progress_->knowledge.learn({Discovery::Sort::warned, origin, *action.direction});
    }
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
    // Unsigned, because a rule may have set the stamina to anything.
    const auto spent =
        static_cast<std::uint64_t>(stamina) - static_cast<std::uint64_t>(stat(world_->hero.stamina));
    const Forecast forecast{
        view().status(), result.exhausted, static_cast<Value>(spent), stat(world_->hero.money) < money,
        watch.hazard(),  result.unhandled};
    progress_->state.undo(journal);
    return forecast;
}

void Timeline::commit(std::string_view command, ReplayContext context) {
    if (!fresh_.empty() || knowledge().log().size() != progress_->history.known ||
        (!fresh_actions_.empty() && !knowledge().unlogged().empty())) {
        keep(command, std::move(context));
    }
    fresh_actions_.clear();
}

void Timeline::keep(std::string_view command, ReplayContext context) {
    progress_->knowledge.log_showings();
    if (autosave) {
        autosave->add(step_to_record(*progress_, command, fresh_, context));
    }
    progress_->add_record(command, fresh_, std::move(context));
    fresh_.clear();
    fresh_actions_.clear();
}

void Timeline::limit_history(std::size_t bytes) {
    if (progress_->limit_history(bytes) && autosave) {
        autosave->write_whole();
    }
}

std::optional<std::string> Timeline::undo() {
    remembered_.reset();
    std::optional<std::string> command = progress_->undo();
    if (command && autosave) {
        autosave->add({"undo"});
    }
    return command;
}

std::optional<std::string> Timeline::redo(Reply& reply) {
    remembered_.reset();
    const std::size_t known = knowledge().log().size();
    std::optional<std::string> command = progress_->redo();
    if (command && autosave) {
        autosave->add({"redo"});
    }
    for (const Discovery& discovery : std::span(knowledge().log()).subspan(known)) {
        if (discovery.sort == Discovery::Sort::cell) {
            reply.discovered.push_back(discovery.subject);
        }
    }
    return command;
}

void Timeline::count_showings(Reply& reply) {
    progress_->knowledge.count_showings(reply.shown);
    reply.shown.clear();
}

void Timeline::describe_place(NarrationStyle style, Reply& reply) {
    frupal::describe_place(view(), progress_->knowledge, reply, style);
}

} // namespace frupal
