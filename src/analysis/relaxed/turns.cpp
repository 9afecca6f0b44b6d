// The part of SymbolicTurns that plays rules.
#include "analysis/relaxed/turns.hpp"

#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

constexpr int deepest_try = 4;
constexpr std::size_t deepest_call = 8;
constexpr std::ptrdiff_t deepest_recursion = 2;
/// In one turn.
constexpr int most_calls = 200;
constexpr std::size_t most_cases = 8;

bool always_loses(const Rule& rule) {
    const auto is_about_place_or_luck = [](const Expression& test) {
        return test.op == Op::chance || (test.op == Op::equal && test.operands.front().op == Op::here);
    };
    const auto loses = [](const Effect& effect) {
        const auto* end = std::get_if<effect::End>(&effect.does);
        return end != nullptr && end->status != Status::won;
    };
    return !is_action_trigger(rule.patterns.front().trigger) && std::ranges::any_of(rule.effects, loses) &&
           (!rule.condition || std::ranges::all_of(conjuncts(*rule.condition), is_about_place_or_luck));
}

} // namespace

SymbolicTurns::SymbolicTurns(Graph& graph, Atoms& atoms, const Layout& layout, const Relevance& relevance)
    : graph_(graph), atoms_(atoms), layout_(layout), world_(layout.world()), operators_(relevance.operators),
      lowering_(graph, atoms, layout, relevance.operators) {
    for (const Prompt& prompt : world_.prompts) {
        if (prompt.form == Prompt::Form::free) {
            free_answers_.insert(prompt.choices.front().rule);
        }
    }
    for (const RuleId id : world_.rules.keys()) {
        const Rule& rule = world_.rules[id];
        for (const Pattern& pattern : rule.patterns) {
            std::vector<RuleId>& rules = rules_by_verb_[pattern.verb];
            if (relevance.rules[id].matters && is_action_trigger(pattern.trigger) &&
                (rules.empty() || rules.back() != id)) {
                rules.push_back(id);
            }
        }
        std::vector<Fact> flags;
        for (const Expression& test :
             rule.condition ? conjuncts(*rule.condition) : std::span<const Expression>()) {
            if (test.op == Op::variable && rule.patterns.front().trigger == Trigger::each_turn) {
                flags.push_back(Fact::variable(test.id<VariableId>()));
            }
        }
        if (!flags.empty() && relevance.rules[id].acts) {
            flagged_rules_.emplace_back(id, flags);
        }
        const std::optional<Places>& anchors = layout.anchors(id);
        // A mere chance of death is no reason to stay away, unless there is no way out.
        const auto is_a_trap = [&](Location place) {
            return !rule.condition || rule.condition->op == Op::equal ||
                   (place.is_room() && world_.rooms[place.room()].exits.empty());
        };
        if (anchors && always_loses(rule)) {
            std::ranges::copy_if(*anchors, std::inserter(fatal_places_, fatal_places_.end()),
                                 [&](Location place) { return place.is_room() && is_a_trap(place); });
        }
    }
}

std::vector<RuleId> SymbolicTurns::rules_for(const Action& action) const {
    const Words topic = world_.vocabulary.topic_words(action.topic);
    const auto could_match = [&](const Pattern& pattern) {
        return is_action_trigger(pattern.trigger) && (!pattern.verb || pattern.verb == action.verb) &&
               (!pattern.noun || layout_.is_a(action.noun, pattern.noun)) &&
               (!pattern.direction || pattern.direction == action.direction) &&
               (pattern.topic.empty() || contains_phrase(topic, pattern.topic));
    };
    std::set<RuleId> found;
    for (const VerbId verb : {action.verb, VerbId()}) {
        if (const auto rules = rules_by_verb_.find(verb); rules != rules_by_verb_.end()) {
            std::ranges::copy_if(rules->second, std::inserter(found, found.end()), [&](RuleId id) {
                return std::ranges::any_of(world_.rules[id].patterns, could_match);
            });
        }
    }
    return {found.begin(), found.end()};
}

Places SymbolicTurns::special_places(Opening opening) {
    static const Places none;
    lowering_.places_asked_about.clear();
    is_a_rehearsal_ = true;
    play(opening, {}, {}, none);
    is_a_rehearsal_ = false;
    std::erase_if(lowering_.places_asked_about, [](Location place) { return !place.is_place(); });
    return lowering_.places_asked_about;
}

void SymbolicTurns::play(Opening opening, MoveId move, Location place, const Places& left_out) {
    const Scope scope{.action = opening.action,
                      .place = place,
                      .left_out = &left_out,
                      .actor = opening.action != nullptr ? opening.action->actor : actor_of(opening.rule),
                      .stage = opening.stage};
    Path path;
    move_ = move;
    calls_ = 0;
    origin_ = lowering_.read(hero_place(), scope, {}).front().term;
    last_automatic_ = opening.rule;
    is_automatic_ = opening.action == nullptr;
    is_a_walk_ = !is_automatic_ && !scope.actor && opening.action->verb == operators_.walking;
    if (is_automatic_) {
        entry_ = place.is_place() ? atoms_.arrived(place) : always;
        path.open = applies(opening.rule, std::nullopt, scope, path);
        precautions_.push_back(is_a_rehearsal_ ? always : path.open.no);
        run_rule(opening.rule, scope, path);
    } else {
        entry_ = graph_.all(
            {place.is_place() ? atoms_.standing(place) : always, can_begin(*opening.action, scope, path)});
        path.open = certainly(entry_ != never);
        perform(*opening.action, scope, path);
    }
    finish(scope, path);
}

ThingId SymbolicTurns::actor_of(RuleId rule) const {
    const DefinitionId kind = world_.rules[rule].by.value_or(DefinitionId());
    return kind && !layout_.copies(kind).empty() ? layout_.copies(kind).front() : ThingId();
}

void SymbolicTurns::run_triggered_rules(Scope scope, Path& path) {
    scope.action = nullptr;
    scope.actor = {};
    const RuleId started_after = last_automatic_;
    for (const auto& [id, flags] : flagged_rules_) {
        const auto is_set = [&](Fact flag) {
            return path.changes.contains(flag) && path.changes.at(flag) != just({});
        };
        if ((!last_automatic_ || id > last_automatic_) && std::ranges::any_of(flags, is_set)) {
            last_automatic_ = id;
            fork(applies(id, std::nullopt, scope, path), path,
                 [&, rule = id](Path& taken) { run_rule(rule, scope, taken); });
        }
    }
    last_automatic_ = started_after;
}

Condition SymbolicTurns::matches(const Pattern& pattern, const Scope& scope, const Path& path) {
    const Action& action = *scope.action;
    if ((pattern.verb && pattern.verb != action.verb) ||
        (pattern.noun && !layout_.is_a(action.noun, pattern.noun)) ||
        (pattern.direction && pattern.direction != action.direction) ||
        (pattern.number && pattern.number != action.number) ||
        (!pattern.topic.empty() &&
         !contains_phrase(world_.vocabulary.topic_words(action.topic), pattern.topic))) {
        return certainly(false);
    }
    if (!pattern.second || !scope.second_is_holder) {
        return certainly(!pattern.second || layout_.is_a(action.second, pattern.second));
    }
    const Expression holder{.op = Op::definition, .type = Type::location, .value = pattern.second.index()};
    return lowering_.is_within(action.noun, holder, scope, path.changes);
}

Condition SymbolicTurns::applies(RuleId id, std::optional<Trigger> trigger, const Scope& scope,
                                 const Path& path) {
    const Rule& rule = world_.rules[id];
    if (rule.by ? *rule.by && !layout_.is_a(scope.actor, *rule.by) : static_cast<bool>(scope.actor)) {
        return certainly(false);
    }
    // Only a free answer has words.
    if (trigger && operators_.is(scope.action->verb, VerbPurpose::answering) &&
        free_answers_.contains(id) == scope.action->topic.empty()) {
        return certainly(false);
    }
    const Cases here = lowering_.place_of(hands_of(scope.actor), scope, path.changes);
    const auto any_of = [&](const auto& items, const auto& judge) {
        Condition result = certainly(false);
        for (const auto& item : items) {
            result = graph_.either(result, judge(item));
        }
        return result;
    };
    Condition result;
    if (trigger) {
        const auto fits = [&](const Pattern& pattern) { return matches(pattern, scope, path); };
        result = any_of(rule.patterns, [&](const Pattern& one) {
            return one.trigger == trigger ? fits(one) : certainly(false);
        });
        result = result.yes == never ? result : graph_.both(result, !any_of(rule.exceptions, fits));
    } else {
        result = any_of(rule.patterns, [&](const Pattern& one) {
            return one.region
                       ? lowering_.is_in_region(here, *one.region, scope, path.changes)
                       : certainly(one.trigger == Trigger::each_turn || one.trigger == Trigger::arrive);
        });
    }
    if (result.yes != never && !rule.regions.empty()) {
        result = graph_.both(result, any_of(rule.regions, [&](const Region& region) {
                                 return lowering_.is_in_region(here, region, scope, path.changes);
                             }));
    }
    if (result.yes != never && rule.once) {
        result = graph_.both(result, atoms_.test(Fact::fired(id), Test::equal, 0));
    }
    return result.yes != never && rule.condition
               ? graph_.both(result, lowering_.condition(*rule.condition, scope, path.changes))
               : result;
}

void SymbolicTurns::perform(const Action& action, Scope scope, Path& path) {
    const Operator& op = operators_.verbs[action.verb];
    const std::vector<RuleId> rules = rules_for(action);
    scope.action = &action;
    scope.stage = action.actor == scope.actor ? scope.stage : Location();
    scope.actor = action.actor;
    scope.second_is_holder = op.form == OperatorForm::acquisition && action.noun && !action.second;
    scope.destination = destination_of(action, scope, path);
    run_all(Trigger::before, rules, scope, path);
    // Each `instead` rule takes its part of the path, and the standard behaviour has what is left.
    struct Part {
        Condition condition;
        Path path;
        Condition before;
    };
    std::vector<Part> parts;
    for (const RuleId id : rules) {
        const Condition condition =
            path.has_ended() ? certainly(false) : applies(id, Trigger::instead, scope, path);
        if (condition.yes != never) {
            parts.push_back({condition, {graph_.both(path.open, condition), path.changes}, path.open});
            run_rule(id, scope, parts.back().path);
            if (depth_ == 0) {
                finish(scope, parts.back().path);
                parts.pop_back();
            }
            path.open = graph_.both(path.open, !condition);
        }
    }
    if (!path.has_ended()) {
        const bool is_refused = world_.verbs[action.verb].only_replies ||
                                mechanic_for(world_, action.verb) == nullptr ||
                                (action.actor && !op.mechanic->is_for_anyone) ||
                                op.purpose == VerbPurpose::answering || op.purpose == VerbPurpose::bumping;
        is_refused ? finish(scope, path) : behave(op, scope, path);
        run_all(Trigger::after, rules, scope, path);
    }
    for (; !parts.empty(); parts.pop_back()) {
        join(parts.back().condition, std::move(parts.back().path), path, parts.back().before);
    }
}

void SymbolicTurns::run_all(Trigger trigger, std::span<const RuleId> rules, const Scope& scope, Path& path) {
    for (const RuleId id : rules) {
        if (!path.has_ended()) {
            fork(applies(id, trigger, scope, path), path, [&](Path& taken) { run_rule(id, scope, taken); });
        }
    }
}

void SymbolicTurns::run_rule(RuleId id, const Scope& scope, Path& path) {
    if (world_.rules[id].once) {
        path.changes[Fact::fired(id)] = just({.value = 1});
    }
    run(world_.rules[id].effects, scope, path);
}

void SymbolicTurns::run(const Effects& effects, const Scope& scope, Path& path) {
    for (const Effect& effect : effects) {
        if (!path.has_ended()) {
            run(effect, scope, path);
        }
    }
}

void SymbolicTurns::run(const Effect& effect, const Scope& scope, Path& path) {
    const auto value = [&](const Expression& expression) {
        return lowering_.value(expression, scope, path.changes);
    };
    const std::function<void(std::span<const effect::Branch>, Path&)> choose = [&](auto branches,
                                                                                   Path& rest) {
        if (branches.empty() || rest.has_ended()) {
            return;
        }
        const effect::Branch& branch = branches.front();
        const Condition condition =
            branch.condition ? lowering_.condition(*branch.condition, scope, rest.changes) : Condition();
        const Condition before = rest.open;
        Path taken{graph_.both(before, condition), rest.changes};
        run(branch.effects, scope, taken);
        rest.open = graph_.both(before, !condition);
        choose(branches.subspan(1), rest);
        join(condition, std::move(taken), rest, before);
    };
    const Overloaded visitor{
        [](const effect::Say&) {},
        [&](const effect::Refuse&) { finish(scope, path); },
        [&](const effect::End& end) {
            path.changes = {
                {Fact::core(Fact::Core::status), just({.value = static_cast<Value>(Status::won)})}};
            end.status == Status::won ? finish(scope, path) : lose(path);
        },
        [&](const effect::Set& assignment) { set(assignment, scope, path); },
        [&](const effect::Move& one) { move(one.what, value(one.where), scope, path); },
        [&](const effect::Roam& one) { roam(one, scope, path); },
        [&](const effect::Create& one) { create(one.definition, value(one.where), path); },
        [&](const effect::ChangeTerrain& one) { paint(one, scope, path); },
        [&](const effect::Try& one) { attempt(one, scope, path); },
        [&](const effect::Call& one) { call(one, scope, path); },
        [&](const effect::Choose& one) { choose(one.branches, path); },
        [&](const effect::ForEach& loop) {
            const Changes at_start = path.changes;
            Scope inner = scope;
            const bool is_a_kind = loop.what.op == Op::definition;
            for (const ThingId thing : is_a_kind ? layout_.copies(loop.what.id<DefinitionId>())
                                                 : lowering_.things(loop.what, scope, at_start)) {
                inner.it = thing;
                fork(lowering_.is_within(thing, loop.where, scope, at_start), path,
                     [&](Path& taken) { run(loop.effects, inner, taken); });
            }
        }};
    std::visit(visitor, effect.does);
}

void SymbolicTurns::call(const effect::Call& call, const Scope& scope, Path& path) {
    if (++calls_ > most_calls || std::ranges::count(open_calls_, call.procedure) == deepest_recursion ||
        open_calls_.size() == deepest_call) {
        return;
    }
    const Procedure& procedure = world_.procedures[call.procedure];
    Changes parameters;
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        parameters[Fact::variable(procedure.parameters[index].second)] =
            lowering_.value(call.arguments[index], scope, path.changes);
    }
    Changes outer;
    for (auto& [fact, cases] : parameters) {
        outer.insert(path.changes.extract(fact));
        path.changes[fact] = std::move(cases);
    }
    open_calls_.push_back(call.procedure);
    run(procedure.effects, scope, path);
    open_calls_.pop_back();
    for (const auto& [fact, cases] : parameters) {
        path.changes.erase(fact);
    }
    path.changes.merge(outer);
}

void SymbolicTurns::paint(const effect::ChangeTerrain& change, const Scope& scope, Path& path) {
    effect::ChangeTerrain area{change.map, change.first, change.last};
    if (change.cell) {
        Cases cell = lowering_.value(*change.cell, scope, path.changes);
        if (cell.size() == 1 && cell.front().term.is_constant()) {
            cell = lowering_.place_of(cell.front().term.location(), scope, path.changes);
        }
        if (cell == just({Term::Sort::here})) {
            lowering_.ask_about_every_place();
        }
        const Location place = cell.size() == 1 ? cell.front().term.location() : Location();
        if (!place.is_cell()) {
            return;
        }
        area = {place.map(), place.point(), place.point()};
    }
    for (int y = area.first.y; y <= area.last.y; ++y) {
        for (int x = area.first.x; x <= area.last.x; ++x) {
            path.changes[Fact::terrain(area.map, world_.maps[area.map].index_of({x, y}))] =
                just({.value = change.terrain.index()});
        }
    }
}

void SymbolicTurns::roam(const effect::Roam& roam, const Scope& scope, Path& path) {
    Cases to = just({Term::Sort::somewhere});
    if (roam.direction) {
        const Cases next = lowering_.value(
            {.op = Op::beyond, .type = Type::location, .operands = {roam.what, *roam.direction}}, scope,
            path.changes);
        if (next == just(Term::of(Location()))) {
            return;
        }
        to = next.front().term.is_constant() ? next : to;
    }
    move(roam.what, to, scope, path);
}

void SymbolicTurns::attempt(const effect::Try& attempt, const Scope& scope, Path& path) {
    Action action{.verb = attempt.verb, .topic = frupal::join(attempt.topic, " ")};
    for (const Expression& expression : attempt.things) {
        const Things meant = lowering_.things(expression, scope, path.changes);
        if (meant.empty()) {
            return;
        }
        (action.noun ? action.second : action.noun) = meant.front();
    }
    const auto constant = [&](const std::optional<Expression>& expression) {
        const Cases cases = expression ? lowering_.value(*expression, scope, path.changes) : Cases();
        return cases.size() == 1 && cases.front().term.is_constant() ? std::optional(cases.front().term.value)
                                                                     : std::nullopt;
    };
    if (const Value way = constant(attempt.direction).value_or(no_direction); way != no_direction) {
        action.direction = static_cast<Direction>(way);
    }
    action.number = constant(attempt.number);
    if (attempt.actor &&
        lowering_.value(*attempt.actor, scope, path.changes) != just(Term::of(Location::hero()))) {
        const Things actors = lowering_.things(*attempt.actor, scope, path.changes);
        if (actors.empty()) {
            return;
        }
        action.actor = actors.front();
    }
    if (depth_ < deepest_try) {
        ++depth_;
        perform(action, scope, path);
        --depth_;
    }
}

void SymbolicTurns::set(const effect::Set& set, const Scope& scope, Path& path) {
    std::vector<Fact> facts;
    if (set.target.op == Op::variable) {
        facts = {Fact::variable(set.target.id<VariableId>())};
    } else {
        const Expression& owner = set.target.operands.front();
        for (const ThingId thing : lowering_.things(owner, scope, path.changes)) {
            facts.push_back(Fact::property(thing, set.target.id<PropertyId>()));
        }
        if (const RoomId room = lowering_.value(owner, scope, path.changes).front().term.location().room()) {
            facts.push_back(Fact::property(room, set.target.id<PropertyId>()));
        }
    }
    const Cases given = lowering_.value(set.value, scope, path.changes);
    for (const Fact fact : facts) {
        Cases result = set.operation == '='
                           ? given
                           : lowering_.add(lowering_.read(fact, scope, path.changes), set.operation, given);
        path.changes[fact] = std::move(result);
    }
}

void SymbolicTurns::move(const Expression& what, Cases to, const Scope& scope, Path& path) {
    if (lowering_.value(what, scope, path.changes) != just(Term::of(Location::hero()))) {
        const Things meant = lowering_.things(what, scope, path.changes);
        for (const ThingId thing : meant) {
            // Of several copies, any may be the one.
            fork(meant.size() > 1 ? either_way : Condition(), path, [&](Path& taken) {
                move(thing, to, taken);
                carry_rider(thing, to, scope, taken);
            });
        }
        return;
    }
    if (const ThingId thing = to.size() == 1 ? to.front().term.location().thing() : ThingId()) {
        to = lowering_.read(Fact::location(thing), scope, path.changes);
        if (layout_.definition(thing).enterable) {
            path.changes[hero_seat()] = just(Term::of(Location(thing)));
        }
    }
    path.changes[hero_place()] = to;
    if (to.size() == 1 && fatal_places_.contains(to.front().term.location())) {
        lose(path);
    }
}

void SymbolicTurns::move(ThingId thing, const Cases& to, Path& path) {
    path.changes[Fact::location(thing)] = to;
    if (to == just(Term::of(Location::hero())) &&
        layout_.definition(thing).properties.find(property::price)) {
        path.changes[Fact::property(thing, property::owned)] = just({.value = 1});
    }
}

void SymbolicTurns::create(DefinitionId definition, const Cases& where, Path& path) {
    const ThingId thing = layout_.stand_in(definition);
    move(thing, where, path);
    for (const DefinitionId inner : world_.definitions[definition].contents) {
        create(inner, just(Term::of(Location(thing))), path);
    }
}

void SymbolicTurns::fork(Condition condition, Path& path, const std::function<void(Path&)>& work) {
    if (condition.yes == never || path.has_ended()) {
        return;
    }
    if (condition == Condition()) {
        work(path);
        return;
    }
    const Condition before = path.open;
    Path taken{graph_.both(before, condition), path.changes};
    work(taken);
    path.open = graph_.both(before, !condition);
    join(condition, std::move(taken), path, before);
}

void SymbolicTurns::join(Condition condition, Path taken, Path& rest, Condition before) {
    if (taken.has_ended() || rest.has_ended()) {
        if (!taken.has_ended()) {
            rest = std::move(taken);
        }
        return;
    }
    const bool is_whole =
        taken.open == graph_.both(before, condition) && rest.open == graph_.both(before, !condition);
    rest.open = is_whole ? before : graph_.either(taken.open, rest.open);
    for (auto [from, to] : {std::pair(&taken.changes, &rest.changes), {&rest.changes, &taken.changes}}) {
        for (const auto& [fact, cases] : *from) {
            to->try_emplace(fact, just(fact == hero_place() ? origin_ : Term::of(fact)));
        }
    }
    for (auto& [fact, cases] : rest.changes) {
        const Cases& others = taken.changes.at(fact);
        if (others == cases) {
            continue;
        }
        Cases joined;
        for (const auto& [side, when] : {std::pair(&others, condition), {&cases, !condition}}) {
            for (const Case& one : *side) {
                const auto same = std::ranges::find(joined, one.term, &Case::term);
                const Condition both = graph_.both(when, one.when);
                if (same != joined.end()) {
                    same->when = graph_.either(same->when, both);
                } else if (joined.size() < most_cases) {
                    joined.push_back({one.term, both});
                }
            }
        }
        cases = joined.size() == 1 ? just(joined.front().term) : joined;
    }
}

void SymbolicTurns::require(Condition condition, const Scope& scope, Path& path) {
    fork(!condition, path, [&](Path& refused) { finish(scope, refused); });
}

void SymbolicTurns::finish(const Scope& scope, Path& path) {
    run_triggered_rules(scope, path);
    const bool moves_things = !is_a_walk_ && std::ranges::any_of(path.changes, [](const auto& change) {
        return change.first.sort() == Fact::Sort::thing_location;
    });
    for (const auto& [fact, cases] : path.has_ended() || is_a_rehearsal_ ? Changes() : path.changes) {
        for (const auto& [term, when] : cases) {
            if (term == (fact == hero_place() ? origin_ : Term::of(fact))) {
                continue;
            }
            const bool counts = term.sort == Term::Sort::fact && term.fact == fact;
            Effort effort = is_automatic_ && (counts || term.sort == Term::Sort::somewhere) ? Effort::wait
                                                                                            : Effort::action;
            if (fact == hero_place()) {
                effort = moves_things ? Effort::action : Effort::walk;
                if (is_automatic_ && scope.place.is_place()) {
                    atoms_.guard_place(scope.place, graph_.both(path.open, when).no);
                }
            }
            const Node guard = graph_.all({entry_, path.open.yes, when.yes});
            atoms_.add_write(fact, {graph_.through(guard, effort, move_), term, scope.place, scope.left_out});
        }
    }
    path = {certainly(false)};
}

void SymbolicTurns::lose(Path& path) {
    if (is_automatic_ && origin_.is_constant()) {
        atoms_.guard_place(origin_.location(), path.open.no);
    }
    precautions_.push_back(is_automatic_ && !is_a_rehearsal_ ? path.open.no : always);
    path = {certainly(false)};
}

} // namespace frupal::relaxed
