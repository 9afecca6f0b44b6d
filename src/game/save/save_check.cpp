// A checksum catches accidents. This catches a save that was put together wrongly, before it can crash a
// game.
#include "game/save/save_file.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>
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

/// Goes through the states of a history. Terrain is left out, as it was checked when it was read.
class HistoryCheck {
public:
    HistoryCheck(const World& world, const Progress& progress)
        : progress_(progress), state_(progress.state), view_(world, state_), known_(progress.history.known) {}
    HistoryCheck(const HistoryCheck&) = delete;
    HistoryCheck& operator=(const HistoryCheck&) = delete;

    void check_future() {
        const RecordStack& future = progress_.history.future;
        for (std::size_t index = future.size(); index-- > 0;) {
            const Record record = future[index];
            const std::size_t things_before = view_.thing_count();
            state_.redo(unpacked(record));
            check_changes(view_, journal_, things_before);
            known_ += record.discoveries;
            check_discoveries(record.discoveries);
        }
    }

    void check_past() {
        const RecordStack& past = progress_.history.past;
        for (std::size_t index = past.size(); index-- > 0;) {
            const Record record = past[index];
            const auto created =
                std::ranges::find(unpacked(record), Fact::core(Fact::Core::created), &Change::fact);
            const std::size_t things_before =
                created == journal_.end()
                    ? view_.thing_count()
                    : view_.world().copies.size() + static_cast<std::size_t>(created->value.value_or(0));
            check_changes(view_, journal_, things_before);
            check_discoveries(record.discoveries);
            known_ -= record.discoveries;
            state_.undo(journal_);
        }
        journal_.clear();
        state_.each_fact([this](Fact fact, Value value) {
            if (fact.sort() != Fact::Sort::terrain) {
                journal_.push_back({fact, value});
            }
        });
        check_changes(view_, journal_, view_.world().copies.size());
        check_discoveries(known_);
    }

private:
    Journal& unpacked(const Record& record) {
        journal_.clear();
        for (const Run& run : record.changes) {
            if (run.first.fact.sort() != Fact::Sort::terrain) {
                journal_.push_back(run.first);
            }
        }
        return journal_;
    }

    /// The latest so many.
    void check_discoveries(std::size_t count) const {
        for (std::size_t index = known_ - count; index < known_; ++index) {
            const Discovery& discovery = progress_.discovery(index);
            check_location(view_, discovery.subject.pack());
            if (discovery.is_of_a_fact()) {
                check_fact(view_, discovery.fact, discovery.value);
            }
        }
    }

    const Progress& progress_;
    State state_;
    View view_;
    std::size_t known_;
    Journal journal_;
};

} // namespace

void check_progress(const World& world, const Progress& progress) {
    HistoryCheck(world, progress).check_past();
    HistoryCheck(world, progress).check_future();
}

} // namespace frupal
