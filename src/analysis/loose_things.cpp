#include "analysis/loose_things.hpp"

#include "analysis/rule_parts.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Finds the definitions whose room a rule could notice.
class RoomReaders {
public:
    RoomReaders(View view, const Relevance& relevance) : view_(view) {
        const World& world = view.world();
        each_standing_condition(world, [this](const Expression& condition) { read(condition); });
        each_topic_condition(world, [this](const Expression& condition) { read(condition); });
        read_if_fallible([&](const auto& visit) { each_text_of_a_turn(world, visit); });
        for (const RuleId id : world.rules.keys()) {
            const Rule& rule = world.rules[id];
            if (relevance.rules[id].matters) {
                read(rule.condition.value_or(Expression()));
                each_effect(world, rule.effects, [this](const Effect& effect) { read(effect); });
            }
        }
    }

    std::set<DefinitionId> noticed;
    std::set<DefinitionId> spent_by_name;
    bool notices_all = false;

private:
    static bool is_constant(const Expression& expression, Location location) {
        return expression.op == Op::constant && expression.value == location.pack();
    }

    bool is_single(const Expression& what) const {
        return what.op == Op::definition && view_.copies(what.id<DefinitionId>()).size() == 1;
    }

    /// A text counts only if working it out can go wrong, which undoes the turn.
    template <class Each>
    void read_if_fallible(const Each& each) {
        bool is_fallible = false;
        each([&](const Expression& shown) {
            is_fallible = is_fallible ||
                          has_part(shown, [](const Expression& part) { return part.op == Op::arithmetic; });
        });
        if (is_fallible) {
            each([this](const Expression& shown) { read(shown); });
        }
    }

    /// Where only which thing it is counts, and not where that is.
    void read_identity(const Expression& what) {
        if (!is_single(what) && what.op != Op::variable) {
            read(what);
        }
    }

    void read_within(const Expression& what, const Expression& where) {
        const bool is_off_the_ground = is_constant(where, Location::hero()) ||
                                       is_constant(where, Location::nowhere()) || where.op == Op::definition;
        if (!is_off_the_ground || what.op != Op::definition) {
            read(what);
        }
        if (where.op != Op::definition) {
            read(where);
        }
    }

    void read(const Expression& expression) {
        if (expression.op == Op::definition) {
            noticed.insert(expression.id<DefinitionId>());
        } else if (expression.op == Op::within || expression.op == Op::count) {
            read_within(expression.operands.front(), expression.operands.back());
        } else if (expression.op == Op::property || expression.op == Op::equal ||
                   expression.op == Op::unequal) {
            std::ranges::for_each(expression.operands, [this](const Expression& one) { read_identity(one); });
        } else {
            std::ranges::for_each(expression.operands, [this](const Expression& one) { read(one); });
        }
    }

    void read(const Effect& effect) {
        const auto each = [&](const auto& visit) { each_expression(view_.world(), effect, visit); };
        const auto& does = effect.does;
        if (const auto* move = std::get_if<effect::Move>(&does)) {
            if (move->what.op == Op::definition && !is_single(move->what) &&
                is_constant(move->where, Location::nowhere())) {
                spent_by_name.insert(move->what.id<DefinitionId>());
            } else {
                read_identity(move->what);
                read(move->where);
            }
        } else if (const auto* loop = std::get_if<effect::ForEach>(&does)) {
            read_within(loop->what, loop->where);
        } else if (const auto* set = std::get_if<effect::Set>(&does)) {
            notices_all |= set->target.op == Op::property && set->target.id<PropertyId>() == property::light;
            read(set->target);
            read(set->value);
        } else if (std::holds_alternative<effect::Say>(does) ||
                   std::holds_alternative<effect::Refuse>(does) ||
                   std::holds_alternative<effect::End>(does)) {
            read_if_fallible(each);
        } else {
            if (const auto* create = std::get_if<effect::Create>(&does)) {
                note_creation(create->definition);
            }
            each([this](const Expression& expression) { read(expression); });
        }
    }

    /// A name that has one copy now could come to have several.
    void note_creation(DefinitionId id) {
        const World& world = view_.world();
        for (DefinitionId kind = id; kind; kind = world.definitions[kind].parent) {
            if (view_.copies(kind).size() == 1) {
                noticed.insert(kind);
            }
        }
        std::ranges::for_each(world.definitions[id].contents,
                              [this](DefinitionId inner) { note_creation(inner); });
    }

    View view_;
};

/// Whether a var or a state starts out holding a thing, so that rules could come to it without its name.
bool starts_with_a_thing_in_a_var(View view, const Relevance& relevance) {
    const World& world = view.world();
    const auto is_a_thing = [](Type type, Value value) {
        return type == Type::location && Location::unpack(value).thing();
    };
    const auto has_one = [&](const auto& owner) {
        return std::ranges::any_of(owner.properties, [&](const auto& entry) {
            return relevance.properties[entry.first].relevant &&
                   is_a_thing(world.property_types[entry.first], entry.second);
        });
    };
    return std::ranges::any_of(world.definitions, has_one) || std::ranges::any_of(world.rooms, has_one) ||
           std::ranges::any_of(world.variables.keys(), [&](VariableId id) {
               return relevance.variables[id].relevant &&
                      is_a_thing(world.variables[id].type, view.value(id));
           });
}

} // namespace

LooseThings find_loose_things(View view, const Relevance& relevance) {
    RoomReaders readers(view, relevance);
    LooseThings loose{.spent_by_name = std::move(readers.spent_by_name)};
    if (readers.notices_all || relevance.remembers_things || !relevance.operators.is_plain ||
        starts_with_a_thing_in_a_var(view, relevance)) {
        return loose;
    }
    const bool has_dark_rooms =
        std::ranges::any_of(view.world().rooms, [](const Room& room) { return room.dark.has_value(); });
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const ThingId thing(index);
        const Definition& definition = view.definition(thing);
        // The standard behaviours look for these in a room without their being named.
        const bool is_looked_for = definition.kind == Kind::treasure || definition.kind == Kind::door ||
                                   definition.kind == Kind::obstacle || definition.key ||
                                   (has_dark_rooms && view.has(thing, property::light));
        if (!is_looked_for && !view.has(thing, property::fixed) &&
            std::ranges::none_of(readers.noticed,
                                 [&](DefinitionId kind) { return view.is_a(thing, kind); })) {
            loose.things.push_back(thing);
        }
    }
    return loose;
}

} // namespace frupal
