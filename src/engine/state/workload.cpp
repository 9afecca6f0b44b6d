#include "engine/state/workload.hpp"

#include "engine/state/perception.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr Work usual_contents = 64;

Work work_of_surroundings(View view) {
    return work_of_contents(view, Location::hero()) + work_of_contents(view, view.here());
}

Work work_of_text(View view, TextId text) {
    return text ? work_of(view, {}, view.world().texts[text]) : 0;
}

Work work_of_exits(View view, Location place) {
    Work work = 0;
    if (const RoomId room = place.room()) {
        for (const auto& [direction, exit] : view.world().rooms[room].exits) {
            work += exit.condition ? work_of(view, {}, *exit.condition) : 1;
        }
    }
    return work;
}

bool is_many(View view, const Expression& what) {
    return what.op == Op::definition && most_copies(view, what.id<DefinitionId>()) > few_copies;
}

/// The commonest parts of an expression: a constant, a var, or a state of a thing that has one copy.
inline bool is_one_look(View view, const Expression& expression) {
    if (expression.op != Op::property) {
        return expression.op == Op::constant || expression.op == Op::variable;
    }
    const Expression& owner = expression.operands.front();
    return owner.op == Op::definition && view.state().core(Fact::Core::created) == 0 &&
           view.world().definitions[owner.id<DefinitionId>()].copies.size() == 1;
}

} // namespace

std::size_t most_copies(View view, DefinitionId definition) {
    return view.world().definitions[definition].copies.size() + view.thing_count() -
           view.world().copies.size();
}

Work work_of(View view, const Context& context, const Expression& expression) {
    if (is_one_look(view, expression)) {
        return 1;
    }
    switch (expression.op) {
    case Op::definition: {
        const auto definition = expression.id<DefinitionId>();
        const bool starts_with_one = !view.world().definitions[definition].copies.empty();
        return (is_many(view, expression) ? work_of_surroundings(view) : 0) +
               (starts_with_one ? 1 : most_copies(view, definition));
    }
    case Op::within:
    case Op::count:
        return work_of_search(view, context, expression.operands.front(), expression.operands.back());
    case Op::present:
        return is_many(view, expression.operands.front()) ? work_of_surroundings(view) : few_copies;
    case Op::lit: return 1 + work_of_light(view);
    case Op::destination:
        return work_of_exits(view, context.origin) + work_of_contents(view, Location::hero());
    case Op::topic:
    case Op::topic_has: return 1 + (context.action != nullptr ? context.action->topic.size() : 0);
    default: break;
    }
    Work work = 1;
    for (const Expression& operand : expression.operands) {
        work += is_one_look(view, operand) ? 1 : work_of(view, context, operand);
    }
    return work;
}

Work work_of(View view, const Context& context, const Text& text) {
    Work work = 0;
    for (const Segment& segment : text) {
        if (segment.role == Segment::Role::literal) {
            work += segment.literal.size();
        } else {
            work += work_of(view, context, segment.expression) +
                    std::max(work_of(view, context, segment.when_true),
                             work_of(view, context, segment.when_false));
        }
    }
    return work;
}

Work work_of_search(View view, const Context& context, const Expression& what, const Expression& where) {
    const bool one_holder = where.op != Op::definition && where.op != Op::map && where.op != Op::terrain;
    const Work finding = one_holder ? work_of(view, context, where) : 1;
    if (what.op != Op::definition) {
        return finding + work_of(view, context, what);
    }
    // No expression that gives a location can draw on luck or go wrong, so it is safe to work out twice.
    const Location holder =
        one_holder && is_many(view, what) ? Evaluator(view, context).location(where) : Location::nowhere();
    return holder != Location::nowhere() ? finding + work_of_contents(view, holder)
                                         : finding + most_copies(view, what.id<DefinitionId>());
}

Work work_of_contents(View view, Location holder) {
    return view.thing_count() <= few_things ? std::min(view.thing_count(), usual_contents)
                                            : 1 + view.all_contents(holder).size();
}

Work work_of_light(View view) {
    const RoomId room = view.here().room();
    if (!room || !view.world().rooms[room].dark) {
        return 0;
    }
    return work_of(view, {}, *view.world().rooms[room].dark) + work_of_surroundings(view);
}

Work work_of_action(View view) {
    return work_of_surroundings(view) + work_of_light(view) + work_of_exits(view, view.here());
}

Work work_of_scene(View view) {
    const Work work = work_of_action(view);
    if (const RoomId id = view.here().room()) {
        const Room& room = view.world().rooms[id];
        return work + work_of_text(view, room.description) + work_of_text(view, room.brief);
    }
    const auto [first, last] = sight_square(view);
    return work + static_cast<Work>(last.x - first.x + 1) * static_cast<Work>(last.y - first.y + 1);
}

Work work_of_texts(View view, ThingId thing) {
    const Definition& definition = view.definition(thing);
    return work_of_text(view, definition.name) + work_of_text(view, definition.appearance) +
           work_of_text(view, definition.description) + work_of_text(view, definition.text);
}

} // namespace frupal
