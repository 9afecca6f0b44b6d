#include "engine/state/turn.hpp"

#include "engine/rules/tracer.hpp"
#include "engine/state/fault.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <ranges>

namespace frupal {
namespace {

bool is_constant(const Text& text) {
    return std::ranges::all_of(text, [](const Segment& part) { return part.role == Segment::Role::literal; });
}

/// In bytes, and one for each part that is worked out, with the longer side of each choice.
Work size_of(const Text& text) {
    Work size = 0;
    for (const Segment& part : text) {
        size += 1 + part.literal.size() + std::max(size_of(part.when_true), size_of(part.when_false));
    }
    return size;
}

/// The levels of things inside a thing.
std::size_t height_of(View view, ThingId thing) {
    std::size_t height = 0;
    for (const ThingId inner : view.contents(Location(thing))) {
        height = std::max(height, 1 + height_of(view, inner));
    }
    return height;
}

constexpr std::size_t facts_in_a_unit = 64;

/// The facts of a sort are kept in order, so adding or dropping one shifts others.
Work work_of_shifting(const State& state, Fact fact) {
    return state.facts(fact.sort()).size() < facts_in_a_unit ? 0 : state.shift_at(fact) / facts_in_a_unit;
}

} // namespace

Turn::Turn(const World& world, State& state, Journal& journal, Listener* listener, DrawOracle* oracle)
    : world_(&world), state_(&state), journal_(&journal), listener_(listener),
      tracer_(dynamic_cast<Tracer*>(listener)), random_(state.core(Fact::Core::luck), oracle) {}

void Turn::store_random_state() {
    if (random_.state() != state_->core(Fact::Core::luck)) {
        set(Fact::Core::luck, random_.state());
    }
}

void Turn::set(Fact fact, Value value) {
    Change change{fact, value};
    if (value == view().starting_value(fact)) {
        change.value.reset();
    }
    const std::optional<Value> stored = change.value;
    state_->exchange(change);
    if (change.value != stored) {
        journal_->push_back(change);
    }
    if (change.value.has_value() != stored.has_value()) {
        charge(work_of_shifting(*state_, fact));
    }
}

Outcome Turn::assign(VariableId variable, Value value) {
    set(Fact::variable(variable), value);
    return variable == world_->hero.stamina ? check_stamina({}) : Outcome::done;
}

Value Turn::keep_string(std::string_view text) {
    const std::span<const State::Entry> typed = state_->facts(Fact::Sort::string);
    const std::size_t count = typed.empty() ? 0 : typed.back().first.subject() + 1;
    const Value next = std::ssize(world_->strings) + static_cast<Value>(count);
    charge(static_cast<Work>(next));
    for (Value number = 0; number < next; ++number) {
        if (view().string(number) == text) {
            return number;
        }
    }
    constexpr std::size_t chunk_bytes = sizeof(Value);
    for (std::size_t chunk = 0; chunk * chunk_bytes < text.size(); ++chunk) {
        std::uint64_t bytes = 0;
        for (const char byte : std::views::reverse(text.substr(chunk * chunk_bytes, chunk_bytes))) {
            bytes = bytes << 8U | static_cast<unsigned char>(byte);
        }
        set(Fact::string(count, chunk), static_cast<Value>(bytes));
    }
    return next;
}

void Turn::change_terrain(const effect::ChangeTerrain& change) {
    constexpr Work work_of_a_cell = 4;
    const Map& map = world_->maps[change.map];
    const auto width = static_cast<Work>(change.last.x - change.first.x + 1);
    charge(work_of_a_cell * width * static_cast<Work>(change.last.y - change.first.y + 1));
    known_ground_ = {Location(), TerrainId()};
    const std::size_t mark = journal_->size();
    for (int y = change.first.y; y <= change.last.y; ++y) {
        const std::size_t row = map.index_of({change.first.x, y});
        std::span<const State::Entry> changed = state_->facts_from(Fact::terrain(change.map, row));
        for (std::size_t cell = row; cell < row + width; ++cell) {
            const Fact fact = Fact::terrain(change.map, cell);
            Value now = map.tiles[cell].index();
            if (!changed.empty() && changed.front().first == fact) {
                now = changed.front().second;
                changed = changed.subspan(1);
            }
            if (now != change.terrain.index()) {
                const bool as_it_began = map.tiles[cell] == change.terrain;
                journal_->push_back(
                    {fact, as_it_began ? std::nullopt : std::optional<Value>(change.terrain.index())});
            }
        }
    }
    if (const auto changes = std::span(*journal_).subspan(mark); !changes.empty()) {
        // The facts among the changes are copied, and those after them are shifted.
        const std::size_t after = state_->facts_from(changes.back().fact).size();
        charge(state_->facts_from(changes.front().fact).size() - after + after / facts_in_a_unit);
        state_->exchange_terrain(changes);
    }
}

void Turn::move(ThingId thing, Location to) {
    std::size_t depth = 0;
    if (to.thing()) {
        depth = height_of(view(), thing);
    }
    for (ThingId holder = to.thing(); holder; holder = view().location(holder).thing()) {
        if (holder == thing) {
            throw Fault("fault_into_itself"_msg);
        }
        if (++depth > limits::chain) {
            throw Fault("fault_too_deep"_msg);
        }
    }
    charge(depth);
    const Definition& definition = view().definition(thing);
    const Location from = view().location(thing);
    const Location left = definition.announce ? view().place_of(thing) : Location();
    set(Fact::location(thing), to.pack());
    const Position position = from.thing() ? view().position(thing) : Position::inside;
    if (position == Position::part) {
        set(thing, property::fixed, definition.properties.get(property::fixed) != 0);
    }
    if (position != Position::inside) {
        set(thing, property::position, false);
    } else if (definition.initial && from != to && from != Location::nowhere()) {
        // Coming into play, or into sight, is not its first move.
        set(thing, property::moved, true);
    }
    if (const ThingId seat = view().hero_holder(); seat && !view().is_inside(seat, view().here())) {
        hold_hero_in({});
    }
    if (to == Location::hero()) {
        own(thing);
    } else {
        set(thing, property::worn, false);
    }
    if (definition.announce && view().place_of(thing) != left) {
        tell(event::Moved{thing, left, view().place_of(thing)});
    }
}

void Turn::own(ThingId thing) {
    if (view().definition(thing).properties.find(property::price) || view().has(thing, property::price)) {
        set(thing, property::owned, true);
    }
}

Outcome Turn::pay(Value cost, ThingId obstacle) {
    if (!world_->hero.stamina || cost == 0) {
        return Outcome::done;
    }
    set(Fact::variable(world_->hero.stamina), calculate(view().value(world_->hero.stamina), '+', -cost));
    const Outcome outcome = check_stamina(obstacle);
    exhausted_ = outcome == Outcome::halted;
    return outcome;
}

Outcome Turn::gain(VariableId stat, Value amount) {
    return amount == 0 || !stat ? Outcome::done : assign(stat, calculate(view().value(stat), '+', amount));
}

Outcome Turn::check_stamina(ThingId obstacle) {
    if (!world_->hero.stamina || view().value(world_->hero.stamina) > 0) {
        return Outcome::done;
    }
    set(Fact::Core::status, static_cast<Value>(Status::lost));
    tell(event::Exhausted{obstacle});
    return Outcome::halted;
}

Outcome Turn::end_game(Status status, TextId text, const Context& context) {
    Phrase phrase = Evaluator(view(), context).expand(world_->texts[text]);
    set(Fact::Core::status, static_cast<Value>(status));
    tell(event::Ended{std::move(phrase)});
    return Outcome::halted;
}

void Turn::charge_for_telling(const Event& event) {
    const auto charge_for = [this](std::initializer_list<TextId> texts) {
        for (const TextId text : texts) {
            charge(text ? size_of(world_->texts[text]) : 0);
        }
    };
    Things told;
    if (const auto* examined = std::get_if<event::Examined>(&event)) {
        told = view().all_contents(Location(examined->thing));
        told.push_back(examined->thing);
    } else if (const auto* looked = std::get_if<event::LookedInside>(&event)) {
        told = view().all_contents(Location(looked->holder));
    } else if (const auto* read = std::get_if<event::Read>(&event)) {
        told.push_back(read->thing);
    } else if (std::holds_alternative<event::ListedInventory>(event)) {
        told = view().all_contents(Location::hero());
    } else if (std::holds_alternative<event::Arrived>(event) ||
               std::holds_alternative<event::Looked>(event)) {
        told = view().all_contents(view().here());
        charge(view().all_contents(Location::hero()).size());
        if (const RoomId room = view().here().room()) {
            charge_for({world_->rooms[room].description, world_->rooms[room].brief});
            charge(listed_exits(view(), room).size());
        } else {
            const auto [first, last] = sight_square(view());
            charge(static_cast<Work>(last.x - first.x + 1) * static_cast<Work>(last.y - first.y + 1));
        }
    }
    for (const ThingId thing : told) {
        const Definition& definition = view().definition(thing);
        charge_for({definition.name, definition.appearance, definition.description, definition.text});
    }
}

void Turn::tell(const Event& event) {
    // Only a rule can repeat a description many times, so only its descriptions count as work.
    if (by_rule_) {
        charge_for_telling(event);
    }
    if (listener_ != nullptr) {
        listener_->hear(event);
    }
}

void Turn::say(TextId text, const Context& context, Mood mood) {
    // Even unheard, a text with expressions is worked out: it may draw on luck or go wrong.
    if (listener_ != nullptr || !is_constant(world_->texts[text])) {
        tell(event::Said{Evaluator(view(), context).expand(world_->texts[text]), mood});
    } else {
        charge(size_of(world_->texts[text]));
    }
}

Outcome Turn::succeed(event::Reported report) {
    report.actor = acting_.actor;
    tell(report);
    return Outcome::done;
}

Outcome Turn::refuse(event::Reported report) {
    report.mood = Mood::refusal;
    succeed(report);
    return Outcome::refused;
}

Outcome Turn::refuse(TextId text, const Context& context) {
    say(text, context, Mood::refusal);
    return Outcome::refused;
}

Outcome Turn::refuse(const Action& action) {
    if (action.actor) {
        // A verb's reply is written to the player.
        return refuse({"nothing_happens"_msg, action.noun, action.second});
    }
    if (const TextId reply = world_->verbs[action.verb].reply) {
        return refuse(reply, {.action = &action, .origin = view().here()});
    }
    unhandled_ = unhandled_ || (depth_ == 1 && !by_rule_);
    return refuse({"nothing_happens"_msg, action.noun, action.second});
}

bool Turn::ask_for_tool(ThingId obstacle) {
    if (!by_rule_) {
        undecided_obstacle_ = obstacle;
    }
    return !by_rule_;
}

void Turn::count_effect() {
    if (++effects_ > limits::effects_in_a_turn) {
        throw Fault("fault_too_many_effects"_msg);
    }
}

Turn::Nesting::Nesting(Turn& turn, bool by_rule) : turn_(&turn), was_by_rule_(turn.by_rule_) {
    if (turn.depth_ > limits::nested_actions) {
        throw Fault("fault_nested_actions"_msg);
    }
    ++turn.depth_;
    turn.by_rule_ = was_by_rule_ || by_rule;
}

Turn::Nesting::~Nesting() {
    --turn_->depth_;
    turn_->by_rule_ = was_by_rule_;
}

} // namespace frupal
