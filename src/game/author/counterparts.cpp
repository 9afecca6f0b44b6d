#include "game/author/counterparts.hpp"

#include <deque>

namespace frupal {
namespace {

/// The ids of the thing, of all that it starts inside, and of its place.
std::string address(const World& world, ThingId thing) {
    std::string text;
    Location at(thing);
    for (; at.thing(); at = world.copies[at.thing()].location) {
        text += world.definitions[world.copies[at.thing()].definition].id + "/";
    }
    return text + (at.is_place() ? world.place_id(at) : "");
}

std::string id_alone(const World& world, ThingId thing) {
    return world.definitions[world.copies[thing].definition].id;
}

} // namespace

Counterparts::Counterparts(View from, View to) : from_(from), to_(to), starting_(from.world().copies.size()) {
    std::vector<bool> paired(to.world().copies.size());
    // First those that start where they did, and then those that have been moved.
    for (const auto key : {address, id_alone}) {
        std::map<std::string, std::deque<ThingId>> waiting;
        for (const ThingId thing : to.world().copies.keys()) {
            if (!paired[thing.index()]) {
                waiting[key(to.world(), thing)].push_back(thing);
            }
        }
        for (const ThingId thing : from.world().copies.keys()) {
            std::deque<ThingId>& alike = waiting[key(from.world(), thing)];
            if (!starting_[thing.index()] && !alike.empty()) {
                starting_[thing.index()] = alike.front();
                paired[alike.front().index()] = true;
                alike.pop_front();
            }
        }
    }
}

ThingId Counterparts::of(ThingId thing) const {
    if (!thing || thing.index() >= from_.thing_count()) {
        return {};
    }
    if (thing.index() < starting_.size()) {
        return starting_[thing.index()];
    }
    // The third coin to be created stands for the third coin to be created.
    const std::string& id = from_.definition(thing).id;
    std::size_t older = 0;
    for (std::size_t index = starting_.size(); index < thing.index(); ++index) {
        older += from_.definition(ThingId(index)).id == id ? 1U : 0U;
    }
    for (std::size_t index = to_.world().copies.size(); index < to_.thing_count(); ++index) {
        if (to_.definition(ThingId(index)).id == id && older-- == 0) {
            return ThingId(index);
        }
    }
    return {};
}

Things Counterparts::of(const Things& things) const {
    Things found;
    for (const ThingId thing : things) {
        if (const ThingId other = of(thing)) {
            found.push_back(other);
        }
    }
    return found;
}

Referents Counterparts::of(const Referents& referents) const {
    return {of(referents.it), of(referents.them), of(referents.person)};
}

ReplayContext Counterparts::of(const ReplayContext& context) const {
    ReplayContext found{.referents = of(context.referents),
                        .steps = context.steps,
                        .intervenes = context.intervenes,
                        .known = context.known};
    for (const auto& [key, things] : context.answers) {
        if (Things others = of(things); !others.empty()) {
            found.answers[key] = std::move(others);
        }
    }
    for (const ToolChoice& choice : context.tools) {
        if (of(choice.obstacle) && (!choice.tool || of(choice.tool))) {
            found.tools.push_back({of(choice.obstacle), of(choice.tool)});
        }
    }
    return found;
}

} // namespace frupal
