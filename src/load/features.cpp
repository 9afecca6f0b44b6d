#include "load/passes.hpp"

#include <algorithm>

namespace frupal {

void find_features(World& world) {
    Features& has = world.features;
    for (const Definition& thing : world.definitions) {
        has.seats = has.seats || thing.enterable;
        has.hiding = has.hiding || thing.hides_things();
        has.shifting = has.shifting || thing.pushable || thing.hides_things();
        has.solids = has.solids || thing.solid;
        has.opacity = has.opacity || thing.opaque;
        has.buyers = has.buyers || !thing.buys.empty();
        has.distance = has.distance || thing.distant;
        has.sight_aids = has.sight_aids || thing.sight > world.hero.sight;
    }
    world.sight_aids = world.copies.keys();
    std::erase_if(world.sight_aids, [&world](ThingId thing) {
        return world.definitions[world.copies[thing].definition].sight <= world.hero.sight;
    });
    has.opacity = has.opacity || std::ranges::any_of(world.terrains, &Terrain::opaque);
    has.distance =
        has.distance || std::ranges::any_of(world.rooms, [](const Room& room) { return !room.sees.empty(); });
    has.questions = !world.prompts.empty();
    has.rules_for_others =
        std::ranges::any_of(world.rules, [](const Rule& rule) { return rule.by.has_value(); });
    has.quiet_rules = std::ranges::any_of(world.rules, &Rule::quiet);
    // In other worlds these only stand for other verbs.
    for (const auto& [id, is_real] :
         {std::pair(verb::named("look_under"), has.hiding), std::pair(verb::named("look_behind"), has.hiding),
          std::pair(verb::named("get_off"), has.seats)}) {
        if (is_real) {
            world.verbs[id].about_the_game = false;
            world.verbs[id].stands_for = {};
        }
    }
}

} // namespace frupal
