#include "properties/plain_search.hpp"

#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "engine/step.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace frupal::testing {
namespace {

using Role = FormPart::Role;
/// A verb, with the slots of one of its forms.
using Sentence = std::pair<VerbId, std::vector<std::pair<Role, DefinitionId>>>;

/// Of the verbs that only reply and that no rule names, three stand for all: between them they have the
/// slots that the standard verbs lack.
std::set<Sentence> sentences_of(const World& world) {
    std::set<Sentence> sentences;
    for (const Form& form : world.vocabulary.forms) {
        const Verb& verb = world.verbs[form.verb];
        if (!verb.removed &&
            (form.verb.index() < verb::ids.size() || verb.custom || verb.id == "give" || verb.id == "set" ||
             verb.id == "throw" || (verb.id == "sit" && world.features.seats) ||
             (verb.id == "listen" && (world.features.distance || world.features.solids)))) {
            Sentence sentence{form.verb, {}};
            for (const FormPart& part : form.parts) {
                if (part.role != Role::word) {
                    sentence.second.emplace_back(part.role, part.definition);
                }
            }
            sentences.insert(sentence);
        }
    }
    return sentences;
}

struct Scene {
    View view;
    Things visible;
    Things touchable;
    Things distant;
};

Scene scene_for(View view, ThingId actor) {
    Scene scene{view, things_at_hand(view, actor), things_at_hand(view, actor),
                actor ? Things() : things_in_the_distance(view)};
    std::erase_if(scene.touchable, [&](ThingId thing) { return bool(barrier_around(view, thing, actor)); });
    // What is `distant`, or in another room, can be named with any verb.
    for (const ThingId thing : scene.distant) {
        if (is_distant(view, thing)) {
            scene.visible.push_back(thing);
            scene.touchable.push_back(thing);
        }
    }
    return scene;
}

/// The hero, and whoever is in sight and obeys.
std::set<ThingId> actors_in(View view) {
    std::set<ThingId> actors{ThingId()};
    for (const Things& things : {things_at_hand(view), things_in_the_distance(view)}) {
        std::ranges::copy_if(things, std::inserter(actors, actors.end()),
                             [&](ThingId one) { return obeys(view, one); });
    }
    return actors;
}

void fill(const Scene& scene, const Sentence& sentence, std::size_t slot, Action& action,
          const std::function<void(Action&)>& visit) {
    if (slot == sentence.second.size()) {
        // "robot, talk to robot" is no order.
        if (!action.actor || action.noun != action.actor ||
            scene.view.world().verbs[action.verb].noun != Sense::person) {
            visit(action);
        }
        return;
    }
    const auto [role, kind] = sentence.second[slot];
    const auto with_things = [&, role = role, kind = kind](const Things& things) {
        for (const ThingId thing : things) {
            (role == Role::noun ? action.noun : action.second) = thing;
            if (!kind || scene.view.is_a(thing, kind)) {
                fill(scene, sentence, slot + 1, action, visit);
            }
        }
    };
    if (role == Role::direction) {
        for (const Direction direction : all_directions) {
            const std::optional<Keywords>& keywords = scene.view.world().vocabulary.keywords;
            action.direction = direction;
            if (!keywords || std::ranges::count(keywords->directions, direction) != 0) {
                fill(scene, sentence, slot + 1, action, visit);
            }
        }
    } else if (role == Role::number) {
        for (Value number = 0; number <= 4; ++number) {
            action.number = number;
            fill(scene, sentence, slot + 1, action, visit);
        }
    } else if (role == Role::topic) {
        for (const char* topic : {"weather", "moon", "xyzzy", "plugh", "plugh xyzzy moon"}) {
            action.topic = topic;
            if (!scene.view.world().vocabulary.keywords || action.topic.find(' ') == std::string::npos) {
                fill(scene, sentence, slot + 1, action, visit);
            }
        }
    } else if (action.verb == verb::named("examine")) {
        with_things(scene.visible);
        with_things(scene.distant);
    } else {
        with_things(action.verb == verb::named("read") ? scene.visible : scene.touchable);
    }
}

} // namespace

PlainSearch::PlainSearch(View start, const std::string& yaml, std::size_t most_states)
    : world_(start.world()), has_clock_(yaml.find("turn ") != std::string::npos),
      has_previous_(yaml.find("previous") != std::string::npos) {
    for (const VariableId id : world_.variables.keys()) {
        stamp_ = world_.variables[id].id == "stamp" ? id : stamp_;
    }
    const std::set<Sentence> sentences = sentences_of(world_);
    nodes_.push_back({&numbers_.emplace(folded(start.state()), 0).first->first});
    nodes_.front().can_win = start.status() == Status::won;
    for (std::size_t node = 0; start.status() == Status::playing && node < nodes_.size(); ++node) {
        if (nodes_.size() > most_states) {
            complete_ = false;
            return;
        }
        State state = *nodes_[node].state;
        const View view(world_, state);
        const std::function<void(Action&)> visit = [&](Action& action) { try_action(node, state, action); };
        const Prompt* prompt = open_prompt(view);
        const bool is_free = prompt != nullptr && prompt->form == Prompt::Form::free;
        for (const std::size_t choice : open_choices(view)) {
            for (const std::string& line :
                 is_free ? Words{"weather", "moon", "xyzzy", "plugh", "plugh xyzzy moon"} : Words(1)) {
                Action answer = answer_action(choice, line);
                visit(answer);
            }
        }
        for (const ThingId actor : is_free ? std::set<ThingId>() : actors_in(view)) {
            const Scene scene = scene_for(view, actor);
            for (const Sentence& sentence : sentences) {
                Action action{.verb = sentence.first, .actor = actor};
                fill(scene, sentence, 0, action, visit);
            }
        }
    }
}

/// The turn never stops counting, so it is folded on to 6 and 7, or on to 0 in a world that does not name it.
/// The previous place is likewise forgotten where it is not named.
State PlainSearch::folded(State state) const {
    const Value turn = state.core(Fact::Core::turn);
    Change clock{Fact::core(Fact::Core::turn), has_clock_ ? std::min(turn, 6 + turn % 2) : 0};
    Change previous{Fact::core(Fact::Core::previous), has_previous_ ? state.core(Fact::Core::previous) : 0};
    if (stamp_) {
        // From turn 9 on, the turn and any stamp are put back by twos. A stamp of 1 is then long past.
        const Value back = turn > 8 ? turn - 8 + turn % 2 : 0;
        const Value then = View(world_, state).value(stamp_);
        if (then > 0) {
            Change stamp{Fact::variable(stamp_), then < turn - 4 ? 1 : then - back};
            state.exchange(stamp);
        }
        clock.value = turn - back;
    }
    for (const Procedure& procedure : world_.procedures) {
        if (const auto due = procedure.timer ? state.find(Fact::variable(procedure.timer)) : std::nullopt) {
            Change timer{Fact::variable(procedure.timer), *due - turn + clock.value.value_or(0)};
            state.exchange(timer);
        }
    }
    state.exchange(clock);
    state.exchange(previous);
    forget_typed_strings(state);
    return state;
}

/// No text is compared with another, so all those that the world does not have are alike.
void PlainSearch::forget_typed_strings(State& state) const {
    while (!state.facts(Fact::Sort::string).empty()) {
        Change chunk{state.facts(Fact::Sort::string).front().first, std::nullopt};
        state.exchange(chunk);
    }
    for (const VariableId id : world_.variables.keys()) {
        if (world_.variables[id].type == Type::text &&
            View(world_, state).value(id) >= std::ssize(world_.strings)) {
            std::array changes{Change{Fact::variable(id), std::ssize(world_.strings)},
                               Change{Fact::string(0, 0), '?'}};
            state.redo(changes);
        }
    }
}

void PlainSearch::try_action(std::size_t node, State& state, Action& action) {
    const View view(world_, state);
    journal_.clear();
    const ThingId obstacle = step(world_, state, action, journal_).obstacle;
    if (view.status() == Status::won) {
        mark_winnable(node);
    } else if (view.status() == Status::playing && !journal_.empty()) {
        // Most actions only let a turn pass, and the first of them stands for the rest.
        const bool idle = journal_.size() == 1 && journal_.front().fact == Fact::core(Fact::Core::turn);
        if (!idle || !std::exchange(nodes_[node].has_idled, true)) {
            reach(state, node);
        }
    }
    state.undo(journal_);
    if (obstacle) {
        Things tools = fitting_tools(view, obstacle);
        tools.emplace_back();
        for (const ThingId tool : tools) {
            action.tools.push_back({obstacle, tool});
            try_action(node, state, action);
            action.tools.pop_back();
        }
    }
}

void PlainSearch::reach(const State& state, std::size_t parent) {
    const auto [entry, is_new] = numbers_.emplace(folded(state), nodes_.size());
    if (is_new) {
        nodes_.push_back({&entry->first, nodes_[parent].depth + 1});
    }
    nodes_[entry->second].parents.push_back(parent);
    if (nodes_[entry->second].can_win) {
        mark_winnable(parent);
    }
}

void PlainSearch::mark_winnable(std::size_t node) {
    if (!std::exchange(nodes_[node].can_win, true)) {
        for (const std::size_t parent : nodes_[node].parents) {
            mark_winnable(parent);
        }
    }
}

std::optional<std::size_t> PlainSearch::nearest_dead_end() const {
    for (const Node& node : nodes_) {
        if (!node.can_win && View(world_, *node.state).status() == Status::playing) {
            return node.depth;
        }
    }
    return std::nullopt;
}

} // namespace frupal::testing
