// Declarations are written by hand, and proofs rest on them. This holds each to what its behaviour does.
#include "engine/mechanics/mechanic.hpp"
#include "engine/rules/tracer.hpp"
#include "engine/state/perception.hpp"
#include "engine/step.hpp"
#include "load/load.hpp"
#include "properties/random_worlds.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace frupal::testing {
namespace {

/// Notes each action of a turn, and each verb with the one that it was performed for.
struct ActionLog : Tracer {
    void hear(const Event& /*event*/) override {}
    void rule_matches(RuleId /*rule*/, Trigger /*trigger*/, RuleOutcome /*outcome*/, int /*depth*/) override {
    }
    void action_begins(const Action& action, int depth) override {
        open.resize(static_cast<std::size_t>(depth - 1));
        if (!open.empty()) {
            implications.emplace(open.back(), action.verb);
        }
        open.push_back(action.verb);
        actions.push_back(action);
    }

    std::vector<VerbId> open;
    std::vector<Action> actions;
    std::set<std::pair<VerbId, VerbId>> implications;
};

/// `before` is the game as the turn began.
bool includes(const Write& write, const Action& action, View before, Fact fact) {
    using Aspect = Write::Aspect;
    using Subject = Write::Subject;
    const Hero& hero = before.world().hero;
    if (write.subject == Subject::actor && write.aspect != Aspect::location) {
        return write.aspect == Aspect::ending
                   ? fact == Fact::core(Fact::Core::status) ||
                         fact == Fact::core(Fact::Core::winning_treasure)
                   : fact == Fact::variable(write.aspect == Aspect::money ? hero.money : hero.stamina);
    }
    if (write.subject == Subject::actor && !action.actor) {
        return fact.sort() == Fact::Sort::visited || fact == Fact::core(Fact::Core::here) ||
               fact == Fact::core(Fact::Core::previous) || fact == Fact::core(Fact::Core::holder);
    }
    const ThingId thing(fact.subject());
    const bool is_the_aspect = write.aspect == Aspect::property
                                   ? fact == Fact::property(thing, write.property)
                                   : fact == Fact::location(thing) ||
                                         fact == Fact::property(thing, property::worn) ||
                                         fact == Fact::property(thing, property::owned) ||
                                         fact == Fact::property(thing, property::position);
    switch (write.subject) {
    case Subject::noun: return is_the_aspect && thing == action.noun;
    case Subject::second: return is_the_aspect && thing == action.second;
    case Subject::contents_of_noun: return is_the_aspect && before.is_inside(thing, Location(action.noun));
    case Subject::actor: return is_the_aspect && thing == action.actor;
    case Subject::any_thing: break;
    }
    return is_the_aspect;
}

/// A narrow write is some of the broad ones, on a condition.
bool allows(const Write& write, const Action& action, View before, View after, Fact fact) {
    const Hero& hero = before.world().hero;
    const auto is = [&](const Write& broad) { return includes(broad, action, before, fact); };
    // Paying can be fatal too, since money and stamina may be one stat.
    const auto spends = [&](const Write& broad, VariableId stat) {
        return stat && after.value(stat) < before.value(stat) &&
               (is(broad) || (is(writes::ending) && after.status() == Status::lost));
    };
    const auto is_gone = [&](ThingId thing) { return after.location(thing) == Location::nowhere(); };
    const auto uses_up = [&](Kind kind, const Write& stat) {
        const auto is_used_up = [&](ThingId thing) {
            return before.is(thing, kind) && is_gone(thing) && before.location(thing) != Location::nowhere();
        };
        return (is(writes::location_of(write.subject)) && is_used_up(ThingId(fact.subject()))) ||
               ((is(stat) || is(writes::ending)) &&
                std::ranges::any_of(before.world().copies.keys(), is_used_up));
    };
    switch (write.aspect) {
    case Write::Aspect::step:
        // A ride comes too.
        return is(writes::location_of(writes::actor)) ||
               (fact.sort() == Fact::Sort::thing_location && after.holds_hero(ThingId(fact.subject())));
    case Write::Aspect::removal:
        return is(writes::location_of(write.subject)) && is_gone(ThingId(fact.subject()));
    case Write::Aspect::collection: return uses_up(Kind::treasure, writes::money);
    case Write::Aspect::meal: return uses_up(Kind::food, writes::stamina);
    case Write::Aspect::effort: return spends(writes::stamina, hero.stamina);
    case Write::Aspect::payment: return spends(writes::money, hero.money);
    default: return is(write);
    }
}

/// Whether the action changes the same facts if the game has gone on for longer.
bool ignores_the_turn(const Action& action, View before, View after) {
    State later = before.state();
    Change clock{Fact::core(Fact::Core::turn), before.turn() + 1001};
    later.exchange(clock);
    Journal journal;
    step(before.world(), later, action, journal);
    clock.value = after.turn();
    later.exchange(clock);
    return later == after.state();
}

/// Plays actions in worlds with their rules taken out, and notes each claim that turns out false.
class Audit {
public:
    explicit Audit(std::vector<Mechanic> declared) : declared_(std::move(declared)) {}

    std::set<std::string> run(std::size_t worlds_of_each_family) {
        const RandomWorlds worlds;
        for (const std::string& family : families()) {
            for (std::uint64_t seed = 1; seed <= worlds_of_each_family; ++seed) {
                if (const auto loaded = load_world_text(worlds.write(family, seed)).world) {
                    World world = *loaded;
                    world.rule_index = {};
                    mentions_turn_ = worlds.write(family, seed).find("turn ") != std::string::npos;
                    play(world, RandomGenerator::seeded(seed));
                }
            }
        }
        return findings_;
    }

    std::size_t successes = 0;

private:
    void play(const World& world, RandomGenerator random) {
        State state = initial_state(world, 0);
        for (int turn = 0; turn < 600; ++turn) {
            const View view(world, state);
            Things actors = things_at_hand(view);
            std::erase_if(actors, [view](ThingId thing) { return !obeys(view, thing); });
            const ThingId actor = !actors.empty() && random.chance(30) ? actors.front() : ThingId();
            Things things = things_at_hand(view, actor);
            std::erase_if(things, [&](ThingId thing) {
                return barrier_around(view, thing, actor) || is_distant(view, thing, actor);
            });
            things.emplace_back();
            Action action{VerbId(static_cast<std::size_t>(random.between(0, std::ssize(declared_) - 1))),
                          random.pick(things), random.chance(50) ? random.pick(things) : ThingId()};
            action.direction = all_directions.at(static_cast<std::size_t>(random.between(0, 11)));
            if (random.chance(15)) {
                action = go_action(*action.direction);
            }
            action.actor = actor;
            if (declared_[action.verb.index()].is_internal) {
                continue;
            }
            const State before = state;
            try_action(action, {world, before}, state);
            state = view.status() == Status::playing ? state : before;
        }
    }

    void try_action(Action action, View before, State& state) {
        const World& world = before.world();
        Journal journal;
        ActionLog log;
        StepResult result = step(world, state, action, journal, &log);
        while (result.obstacle) {
            action.tools.push_back({result.obstacle, {}});
            log = {};
            result = step(world, state, action, journal, &log);
        }
        const bool succeeded =
            result.type == StepResult::Type::done && View(world, state).status() != Status::lost;
        successes += succeeded ? 1 : 0;
        if (log.actions.front().verb != action.verb) {
            log.implications.emplace(action.verb, log.actions.front().verb);
        }
        check_implications(world, log);
        for (const Change& change : journal) {
            const bool is_declared = change.fact == Fact::core(Fact::Core::turn) ||
                                     std::ranges::any_of(log.actions, [&](const Action& one) {
                                         return may_write(one, before, {world, state}, change.fact);
                                     });
            require(is_declared, world, action.verb, "writes");
        }
        // An exit or a dark room can read the turn by itself.
        if (declared_[action.verb.index()].reads != Reads::any_fact_and_turn && !mentions_turn_) {
            require(ignores_the_turn(action, before, {world, state}), world, action.verb, "reads");
        }
        if (succeeded && action.noun) {
            check_success(log.actions.front(), log.actions.size() > 1, before, {world, state});
        }
    }

    bool may_write(const Action& action, View before, View after, Fact fact) const {
        if (action.verb.index() >= declared_.size()) {
            return false;
        }
        const auto may_be_by = [&](VerbId verb) {
            const auto& writes = declared_[verb.index()].writes;
            return mechanic_for(before.world(), verb) != nullptr &&
                   (!writes || std::ranges::any_of(*writes, [&](const Write& write) {
                       return allows(write, action, before, after, fact);
                   }));
        };
        // The log does not have the internal mechanics.
        const auto may_be_within = [&](VerbId verb) {
            const Mechanic& inner = declared_[verb.index()];
            return inner.is_internal && action.noun && inner.applies(before.definition(action.noun)) &&
                   may_be_by(verb);
        };
        return may_be_by(action.verb) ||
               std::ranges::any_of(declared_[action.verb.index()].implies, may_be_within);
    }

    std::vector<VerbId> declared_implications(const World& world, VerbId verb) const {
        // A push goes on as a walk does, without being one.
        if (verb == verb::named("use") || verb == verb::named("push")) {
            return implied_verbs(world, verb);
        }
        std::vector<VerbId> verbs = declared_.at(verb.index()).implies;
        for (const VerbId inner : declared_.at(verb.index()).implies) {
            if (declared_.at(inner.index()).is_internal) {
                std::ranges::copy(declared_.at(inner.index()).implies, std::back_inserter(verbs));
            }
        }
        return verbs;
    }

    void check_implications(const World& world, const ActionLog& log) {
        for (const auto& [outer, inner] : log.implications) {
            const std::vector<VerbId> allowed = declared_implications(world, outer);
            // The log has an action only as it is once prepared.
            const auto may_become_it = [&, logged = inner](VerbId verb) {
                const Mechanic* mechanic = mechanic_for(verb);
                return verb == logged || (mechanic != nullptr && mechanic->prepare != nullptr &&
                                          std::ranges::count(mechanic->implies, logged) != 0);
            };
            require(std::ranges::any_of(allowed, may_become_it), world, outer, "implies");
        }
    }

    void check_success(const Action& action, bool had_nested_actions, View before, View after) {
        const World& world = before.world();
        const Mechanic& mechanic = declared_.at(action.verb.index());
        require(!action.noun || mechanic.applies == nullptr ||
                    mechanic.applies(before.definition(action.noun)),
                world, action.verb, "applies");
        if (mechanic.redirect != nullptr && had_nested_actions && !meets_needs(mechanic, action, before)) {
            return;
        }
        require(meets_needs(mechanic, action, before), world, action.verb, "needs");
        for (const Atom& atom : mechanic.gives) {
            const bool is_gone = after.location(action.noun) == Location::nowhere();
            require(is_gone || holds(after, atom, action.noun, action.actor) ||
                        (mechanic.redirect != nullptr && had_nested_actions),
                    world, action.verb, "gives");
        }
        if (mechanic.requires_second && !had_nested_actions) {
            require(action.second && mechanic.accepts(before, action.noun, action.second), world, action.verb,
                    "accepts");
        }
    }

    static bool meets_needs(const Mechanic& mechanic, const Action& action, View view) {
        return std::ranges::all_of(mechanic.needs, [&](const Need& need) {
            return need.by ? std::ranges::count(mechanic.implies, need.by) != 0
                           : holds(view, need.atom, action.noun, action.actor);
        });
    }

    void require(bool is_true, const World& world, VerbId verb, const char* field) {
        if (!is_true) {
            findings_.insert(world.verbs[verb].id + "." + field);
        }
    }

    std::vector<Mechanic> declared_;
    std::set<std::string> findings_;
    bool mentions_turn_ = false;
};

std::vector<Mechanic> declarations() {
    return {all_mechanics().begin(), all_mechanics().end()};
}

TEST_CASE("each mechanic stays within its declaration") {
    Audit audit(declarations());
    const std::set<std::string> findings = audit.run(setting("FRUPAL_WORLDS", 20));
    CHECK_EQ(join(Words(findings.begin(), findings.end()), " "), "");
    CHECK_GT(audit.successes, 1000);
}

TEST_CASE("the audit finds a false claim of each sort") {
    std::vector<Mechanic> lies = declarations();
    const auto of = [&](VerbId verb) -> Mechanic& { return lies[verb.index()]; };
    of(verb::named("wear")).implies.clear();
    of(verb::named("open")).writes = writes::nothing();
    of(verb::named("close")).gives = {{Trait::open}};
    of(verb::named("drop")).needs = {{{Trait::open}}};
    of(verb::named("take")).applies = [](const Definition& thing) { return thing.wearable; };
    of(verb::named("put")).accepts = [](View, ThingId, ThingId) { return false; };
    of(verb::named("take")).writes = {{writes::removal_of(writes::noun)}};
    const std::set<std::string> findings = Audit(lies).run(5);
    for (const char* lie : {"wear.implies", "open.writes", "close.gives", "drop.needs", "take.applies",
                            "put.accepts", "take.writes"}) {
        CHECK_MESSAGE(findings.contains(lie), std::string(lie));
    }
}

} // namespace
} // namespace frupal::testing
