// What the menu offers. It goes by what the player can see, and never by what the rules would do.
#include "command/keywords.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "command/spell.hpp"
#include "command/wording.hpp"
#include "engine/mechanics/mechanic.hpp"
#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/describe.hpp"
#include "narrate/own_words.hpp"
#include "narrate/panel.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

class OfferList {
public:
    OfferList(View view, const Knowledge& knowledge) : view_(view), wording_(view), knowledge_(knowledge) {}

    std::vector<Offer> build() {
        Things things = things_within_call(view_);
        std::erase_if(things, [&](ThingId thing) {
            return view_.is(thing, Kind::scenery) || barrier_around(view_, thing) || is_anothers(thing) ||
                   (view_.location(thing).thing() && view_.position(thing) == Position::part);
        });
        if (const ThingId seat = view_.hero_holder()) {
            add({verb::named("get_off"), seat});
        }
        if (things.size() > limits::things_in_the_menu) {
            things = distinct_things(view_, things, false);
            things.resize(std::min(things.size(), limits::things_in_the_menu));
        }
        for (const ThingId thing : things) {
            offer_for(thing);
        }
        for (const VerbId id : view_.world().verbs.keys()) {
            const Verb& verb = view_.world().verbs[id];
            // A world may have a `back` of its own.
            const bool has_no_way_back = verb.id == "back" && !view_.previous().is_place();
            if (verb.custom && !verb.about_the_game && !has_no_way_back) {
                offer_custom(id, things);
            }
        }
        if (const RoomId room = view_.here().room(); room && !enclosure_of_hero(view_)) {
            for (const Direction direction : listed_exits(view_, room)) {
                // From a seat, `out` only leads off it.
                if (direction != Direction::out || !view_.hero_holder()) {
                    offer_exit(direction);
                }
            }
        } else if (!enclosure_of_hero(view_)) {
            offer_steps();
        }
        return std::move(offers_);
    }

private:
    bool is_anothers(ThingId thing) const {
        ThingId holder = view_.location(thing).thing();
        while (holder && !view_.definition(holder).has_hands) {
            holder = view_.location(holder).thing();
        }
        return holder && !view_.for_sale(thing);
    }

    void offer_pushes(ThingId thing) {
        const RoomId room = view_.here().room();
        const std::optional<Direction> side = direction_to(view_, thing);
        std::vector<Direction> ways =
            room && !view_.holds_hero(thing) ? listed_exits(view_, room) : std::vector<Direction>();
        if (side) {
            const Location beyond = view_.world().neighbour(view_.location(thing), *side);
            if (beyond.is_cell() && (!knowledge_.discovered(beyond) || is_passable(view_, beyond))) {
                ways.push_back(*side);
            }
        }
        for (const Direction way : ways) {
            add({.verb = verb::named("push"), .noun = thing, .direction = way});
        }
    }

    void add(const Action& action, std::string note = {}, std::optional<Value> cost = {}) {
        if (is_distant(view_, action.noun) && touches(view_.world(), action.verb)) {
            return;
        }
        const Verb& verb = view_.world().verbs[action.verb];
        std::string command = spell(view_, action);
        if (!verb.removed && !verb.hidden && !command.empty() && commands_.insert(command).second) {
            std::string label = action.verb == verb::named("go") && action.direction
                                    ? direction_word(view_.world(), *action.direction)
                                    : in_own_words(view_.world(), action.verb, command);
            offers_.push_back({std::move(command), std::move(label), action.verb, action.direction,
                               std::move(note), cost, verb.hotkey});
        }
    }

    Action action_on(VerbId verb, ThingId thing) const {
        const std::string keyword = keyword_for(view_, thing);
        return keyword.empty() ? Action{verb, thing} : Action{.verb = verb, .topic = keyword};
    }

    std::string price_of(ThingId goods) const {
        return wording_.message("menu_price"_msg, {.number = view_.get(goods, property::price)},
                                {{"restores", nourishment_of(wording_, goods)}});
    }

    void offer_for(ThingId thing) {
        static const std::vector<VerbId> verbs = verbs_by(&Mechanic::menu_rank);
        const bool for_sale = view_.for_sale(thing);
        if (!for_sale && holds(view_, {Trait::unpaid}, thing)) {
            return;
        }
        for (const VerbId verb : verbs) {
            const Mechanic& mechanic = *mechanic_for(verb);
            const bool pays = std::ranges::count(mechanic.resources, Resource::money) != 0;
            // Until goods are bought, there is nothing else to do with them.
            if (mechanic_for(view_.world(), verb) != nullptr && mechanic.takes_noun &&
                mechanic.is_offered != nullptr && (pays || !for_sale) && suits(view_, verb, thing) &&
                mechanic.is_offered(view_, thing)) {
                add(action_on(verb, thing), for_sale ? price_of(thing) : "");
            }
        }
        const Definition& definition = view_.definition(thing);
        for (const std::string& topic : suggested_topics(view_, thing)) {
            add({.verb = verb::named("ask"), .noun = thing, .topic = topic});
        }
        if (definition.enterable && !for_sale && !view_.holds_hero(thing)) {
            add({verb::named("enter"), thing});
        }
        if (definition.pushable) {
            offer_pushes(thing);
        }
    }

    /// A world's verb is offered where its form says what it is for. Which THING it works on is a secret.
    void offer_custom(VerbId id, const Things& things) {
        const World& world = view_.world();
        for (const std::size_t index : world.verbs[id].forms) {
            const Form& form = world.vocabulary.forms[index];
            const auto slots = std::ranges::count_if(
                form.parts, [](const FormPart& part) { return part.role != FormPart::Role::word; });
            const auto kind = std::ranges::find_if(
                form.parts, [](const FormPart& part) { return static_cast<bool>(part.definition); });
            if (form.rank > 0 && slots == 0 && !world.verbs[id].is_basic && !world.vocabulary.keywords &&
                !is_secret(world, id)) {
                add({id});
            }
            const bool names_a_kind = form.rank > 0 && slots == 1 && kind != form.parts.end();
            for (const ThingId thing : names_a_kind ? std::span(things) : std::span<const ThingId>()) {
                if (view_.is_a(thing, kind->definition) &&
                    makes_sense(view_, world.verbs[id].noun, thing, id)) {
                    add({id, thing});
                }
            }
        }
    }

    void offer_exit(Direction direction) {
        add(go_action(direction), wording_.area_name(knowledge_.seen_way(view_.here(), direction)));
    }

    void offer_steps() {
        for (const Direction direction : straight_directions) {
            const Location cell = view_.world().neighbour(view_.here(), direction);
            std::optional<Value> cost = step_cost(view_, cell);
            if (cell.is_cell() && !knowledge_.discovered(cell)) {
                add(go_action(direction));
                continue;
            }
            if (!cost) {
                continue;
            }
            const ThingId obstacle = view_.first_in(cell, Kind::obstacle);
            if (obstacle) {
                Value work = effort(view_, obstacle, {});
                for (const ThingId tool : fitting_tools(view_, obstacle)) {
                    work = std::min(work, effort(view_, obstacle, tool));
                }
                *cost += std::min(work, std::numeric_limits<Value>::max() - *cost);
            }
            const ThingId in_the_way = obstacle ? obstacle : shut_door_in(view_, cell);
            add(go_action(direction), in_the_way ? wording_.name(in_the_way) : "",
                view_.world().hero.stamina ? cost : std::nullopt);
        }
        if (destination(view_, view_.here(), Direction::in).is_place()) {
            offer_exit(Direction::in);
        }
    }

    View view_;
    Wording wording_;
    const Knowledge& knowledge_;
    std::vector<Offer> offers_;
    std::set<std::string> commands_;
};

} // namespace

std::vector<Offer> offers(View view, const Knowledge& knowledge) {
    // These questions let nothing else be done.
    const Prompt* prompt = open_prompt(view);
    const bool must_answer = prompt != nullptr && (prompt->insists || prompt->form == Prompt::Form::free);
    return view.status() == Status::playing && !must_answer ? OfferList(view, knowledge).build()
                                                            : std::vector<Offer>();
}

} // namespace frupal
