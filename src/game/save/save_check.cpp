// A checksum catches accidents. This catches a save that was put together wrongly, before it can crash a
// game.
#include "game/save/save_file.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"
#include <set>

namespace frupal {
namespace {

constexpr MessageId impossible = "cause_impossible_game"_msg;

void check_location(View view, Value value) {
    const ThingId thing = Location::unpack(value).thing();
    require(!thing || thing.index() < view.thing_count(), impossible);
}

void check_value(View view, Type type, Value value) {
    if (type == Type::location) {
        check_location(view, value);
    } else if (type == Type::text) {
        const std::span<const State::Entry> typed = view.state().facts(Fact::Sort::string);
        const Value count =
            std::ssize(view.world().strings) + (typed.empty() ? 0 : typed.back().first.subject() + 1);
        require(value >= 0 && value < count, impossible);
    }
}

/// Typed strings are numbered without a gap, and are never taken away. Nothing in one may steer a terminal.
void check_string(View view, std::uint32_t number) {
    const State& state = view.state();
    require(state.find(Fact::string(number, 0)) && (number == 0 || state.find(Fact::string(number - 1, 0))),
            impossible);
    const std::string text = view.string(std::ssize(view.world().strings) + number);
    require(text.size() <= 4 * limits::line_characters && printable(text) == text, impossible);
}

void check_fact(View view, Fact fact, std::optional<Value> value) {
    const World& world = view.world();
    const Fact::Sort sort = fact.sort();
    const bool is_of_thing = sort == Fact::Sort::thing_definition || sort == Fact::Sort::thing_location ||
                             sort == Fact::Sort::thing_property;
    const ThingId thing(fact.subject());
    if (sort == Fact::Sort::thing_definition) {
        require(value.has_value() == (!world.copies.has(thing) && thing.index() < view.thing_count()),
                impossible);
    }
    if (!value) {
        return;
    }
    require(!is_of_thing || thing.index() < view.thing_count(), impossible);
    const bool is_property = sort == Fact::Sort::thing_property || sort == Fact::Sort::room_property;
    if (is_property || sort == Fact::Sort::variable) {
        check_value(view,
                    is_property ? world.property_types[PropertyId(fact.detail())]
                                : world.variables[VariableId(fact.subject())].type,
                    *value);
    }
    require(sort != Fact::Sort::thing_location || !Location::unpack(*value).is_map(), impossible);
}

void check_no_cycle(View view, ThingId thing) {
    for (std::size_t depth = 0; thing; thing = view.location(thing).thing()) {
        require(thing.index() < view.thing_count() && ++depth <= 2 * limits::chain, impossible);
    }
}

void check_core(View view) {
    const State& state = view.state();
    const Value created = state.core(Fact::Core::created);
    const Value status = state.core(Fact::Core::status);
    require(created >= 0 && created <= static_cast<Value>(limits::copies) && view.turn() >= 0, impossible);
    require(status >= 0 && status < std::ssize(status_ids) && view.here().is_place(), impossible);
    require(view.previous().is_place() || view.previous() == Location::nowhere(), impossible);
    check_location(view, state.core(Fact::Core::winning_treasure));
    check_location(view, state.core(Fact::Core::holder));
    require(view.hero_holder() || state.core(Fact::Core::holder) == Location::nowhere().pack(), impossible);
}

/// Checks the facts that have changed since the state had `things_before` things, and the things created
/// since.
void check_changes(View view, std::span<const Change> changes, std::size_t things_before) {
    check_core(view);
    require(view.thing_count() >= things_before, impossible);
    for (std::size_t index = things_before; index < view.thing_count(); ++index) {
        require(view.state().find(Fact::definition(ThingId(index))).has_value(), impossible);
    }
    std::set<std::uint32_t> strings;
    for (const auto& [fact, value] : changes) {
        if (fact.sort() == Fact::Sort::string && strings.insert(fact.subject()).second) {
            check_string(view, fact.subject());
        }
        check_fact(view, fact, view.state().find(fact));
        if (fact.sort() == Fact::Sort::thing_location && fact.subject() < view.thing_count()) {
            check_no_cycle(view, ThingId(fact.subject()));
        }
    }
}

} // namespace

void check_progress(const World& world, Progress progress) {
    const View view(world, progress.state);
    History& history = progress.history;
    std::vector<Discovery> discoveries = progress.knowledge.log();
    discoveries.insert(discoveries.end(), history.unlearnt.rbegin(), history.unlearnt.rend());
    for (std::size_t record = history.played; record-- > 1;) {
        progress.state.undo(history.changes_of(record));
    }
    Journal opening;
    for (const auto& [fact, value] : progress.state.facts()) {
        opening.push_back({fact, value});
    }
    check_changes(view, opening, world.copies.size());
    std::size_t known = 0;
    for (std::size_t record = 0; record < history.records.size(); ++record) {
        if (record > 0) {
            const std::size_t things_before = view.thing_count();
            progress.state.redo(history.changes_of(record));
            check_changes(view, history.changes_of(record), things_before);
        }
        for (; known < history.records[record].discoveries_end; ++known) {
            const Discovery& discovery = discoveries[known];
            check_location(view, discovery.subject.pack());
            if (discovery.is_of_a_fact()) {
                check_fact(view, discovery.fact, discovery.value);
            }
        }
    }
}

} // namespace frupal
