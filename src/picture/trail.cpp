#include "picture/trail.hpp"

#include "command/spell.hpp"
#include "command/wording.hpp"
#include "draw/floor_plan.hpp"
#include "engine/state/conversation.hpp"
#include "engine/step.hpp"

#include <fmt/format.h>

namespace frupal::picture {
namespace {

/// An answer as the player would give it.
std::string answer_deed(View view, const Prompt& prompt, const Action& answer) {
    const auto index = static_cast<std::size_t>(answer.number.value_or(1) - 1);
    if (prompt.form == Prompt::Form::yes_or_no) {
        return index == 0 ? "answer yes" : "answer no";
    }
    const Action asked = asking_action(view);
    const std::string words = prompt.form == Prompt::Form::free
                                  ? answer.topic
                                  : Wording(view).expand(view.world().texts[prompt.choices.at(index).text],
                                                         {.action = &asked, .it = asked.noun});
    return "answer \"" + words + '"';
}

/// By the verb's id, since spell() can name only what the hero could.
std::string order_deed(View view, const Action& order) {
    const Wording wording(view);
    Words words{wording.name(order.actor) + ",", replace_all(view.world().verbs[order.verb].id, "_", " ")};
    if (order.noun) {
        words.push_back(wording.name(order.noun));
    }
    if (order.direction) {
        words.emplace_back(id_of(*order.direction));
    }
    if (order.second || !order.topic.empty()) {
        words.push_back("(" + (order.second ? wording.name(order.second) : order.topic) + ")");
    }
    return join(words, " ");
}

std::string deed_of(View view, const Action& action) {
    if (const Prompt* prompt = open_prompt(view);
        prompt != nullptr && action.verb == verb::named("take_answer")) {
        return answer_deed(view, *prompt, action);
    }
    const std::string command = action.actor ? order_deed(view, action) : spell(view, action);
    return command.empty() ? view.world().verbs[action.verb].id : command;
}

class Tracker : public Listener {
public:
    explicit Tracker(View start) : state_(start.state()), view_(start.world(), state_) {}

    void play(const Action& action) {
        const Location origin = view_.here();
        walking_ = action.verb == verb::named("go") && !action.actor;
        if (!walking_) {
            note(origin, deed_of(view_, action));
        }
        journal_.clear();
        changes_seen_ = 0;
        step(view_.world(), state_, action, journal_, this);
        // A winning game takes a step that goes nowhere only to pass the time or to set off a rule.
        if (walking_ && view_.here() == origin) {
            note(origin, spell(view_, action));
        }
        ++trail_.moves;
    }

    Trail finish() {
        note(view_.here(), "win");
        return std::move(trail_);
    }

    void hear(const Event& event) override {
        if (const auto* arrived = std::get_if<event::Arrived>(&event)) {
            arrive({arrived->from, view_.here(), arrived->direction});
        } else if (const auto* report = std::get_if<event::Reported>(&event); report != nullptr && walking_) {
            const Wording wording(view_);
            if (report->message == "collected"_msg) {
                note(view_.here(), "collect " + wording.name(report->noun));
            } else if (report->message == "pushed"_msg && !report->actor) {
                note_push("push " + wording.name(report->noun));
            } else if (report->message == "cleared_by_hand"_msg ||
                       report->message == "cleared_with_tool"_msg) {
                const std::string means =
                    report->second ? " with " + wording.name(report->second) : " by hand";
                note(view_.place_of(Location(report->noun)), "clear " + wording.name(report->noun) + means);
            }
        }
    }

private:
    void arrive(const Hop& hop) {
        for (; walking_ && changes_seen_ < journal_.size(); ++changes_seen_) {
            const Fact fact = journal_[changes_seen_].fact;
            const ThingId thing(fact.subject());
            if (fact == Fact::property(thing, property::locked) && !view_.has(thing, property::locked)) {
                note(hop.from, "unlock " + Wording(view_).name(thing));
            }
        }
        if (hop.from == hop.to || !hop.from.is_place()) {
            return;
        }
        trail_.hops.push_back(hop);
        const bool on_one_floor =
            hop.from.is_room() && hop.to.is_room() && hop.direction && !is_stairs(*hop.direction);
        if (!hop.is_step() && !on_one_floor) {
            const std::string_view way = hop.direction ? id_of(*hop.direction) : "on";
            note(hop.from, fmt::format("{} to {}", way, place_name(view_, hop.to)));
        }
    }

    /// Pushing one thing along is one stop.
    void note_push(const std::string& deed) {
        if (pushed_at_ != trail_.moves || trail_.stops.empty() || trail_.stops.back().deeds.back() != deed) {
            note(view_.here(), deed);
        }
        pushed_at_ = trail_.moves + 1;
    }

    void note(Location place, const std::string& deed) {
        // Coming back to a place is a new stop.
        const bool stayed = trail_.hops.size() <= hops_at_stop_ + 1;
        if (trail_.stops.empty() || trail_.stops.back().place != place || !stayed) {
            trail_.stops.push_back({place});
        }
        hops_at_stop_ = trail_.hops.size();
        trail_.stops.back().deeds.push_back(deed);
    }

    State state_;
    View view_;
    Trail trail_;
    /// The action is `go`, so anything else that it does is listed.
    bool walking_ = false;
    Journal journal_;
    std::size_t changes_seen_ = 0;
    std::size_t hops_at_stop_ = 0;
    /// The count of moves after the last push.
    std::size_t pushed_at_ = 0;
};

} // namespace

bool Hop::is_step() const {
    return from.is_cell() && from.map() == to.map() && direction && is_straight(*direction) &&
           from.point() + offset_of(*direction) == to.point();
}

Trail trail_of(View start, std::span<const Action> plan) {
    Tracker tracker(start);
    for (const Action& action : plan) {
        tracker.play(action);
    }
    return tracker.finish();
}

std::string place_name(View view, Location place) {
    const std::string name = Wording(view).area_name(place);
    return place.is_cell() ? fmt::format("{} ({}\u00A0{})", name, place.point().x, place.point().y) : name;
}

} // namespace frupal::picture
