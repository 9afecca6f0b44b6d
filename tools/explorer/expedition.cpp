// The only part of the explorer that touches the game. It copies out what the screen shows, and no more.
#include "explorer/expedition.hpp"

#include "command/wording.hpp"
#include "engine/state/perception.hpp"
#include "game/game.hpp"
#include "narrate/clue_journal.hpp"
#include "narrate/panel.hpp"

#include <stdexcept>

namespace frupal::explorer {
namespace {

int small(Value value) {
    constexpr Value most = 1'000'000;
    return static_cast<int>(std::clamp(value, -most, most));
}

Item::Sort sort_of(const Definition& definition) {
    switch (definition.kind) {
    case Kind::food: return Item::Sort::food;
    case Kind::obstacle: return Item::Sort::obstacle;
    case Kind::tool: return Item::Sort::tool;
    case Kind::treasure: return Item::Sort::treasure;
    case Kind::clue: return Item::Sort::clue;
    case Kind::vehicle: return Item::Sort::vehicle;
    default: return definition.sight > 0 ? Item::Sort::spyglass : Item::Sort::other;
    }
}

Item item_for(View view, ThingId thing) {
    const World& world = view.world();
    const Definition& definition = view.definition(thing);
    Item item{.sort = sort_of(definition),
              .name = lower_case(Wording(view).name(thing)),
              .price = view.for_sale(thing) ? small(view.get(thing, property::price)) : 0,
              .restores = small(definition.restores),
              .effort = small(definition.effort),
              .rating = std::max(1, small(definition.rating))};
    for (const DefinitionId id : definition.removes) {
        item.classes.push_back(world.definitions[id].id);
    }
    // Anyone knows that an oak is a tree.
    for (DefinitionId id = view.definition_id(thing); id && definition.kind == Kind::obstacle;
         id = world.definitions[id].parent) {
        item.classes.push_back(world.definitions[id].id);
    }
    return item;
}

Sighting sighting_of(View view, Location cell, Point start) {
    const Terrain& terrain = view.terrain(cell);
    const ThingId thing = thing_on_top(view, cell);
    return {cell.point() - start, small(terrain.cost), terrain.blocks, terrain.name == "water",
            thing ? std::optional(item_for(view, thing)) : std::nullopt};
}

Shown read_screen(const Game& game, const std::vector<Location>& discovered, bool opens_journal) {
    const View view = game.view();
    const World& world = game.world();
    const Point start = world.hero.start.point();
    Shown shown{view.here().point() - start, small(view.value(world.hero.stamina)),
                small(view.value(world.hero.money)), sight_range(view), view.here().point().x};
    for (const Location cell : discovered) {
        shown.cells.push_back(sighting_of(view, cell, start));
    }
    shown.cells.push_back(sighting_of(view, view.here(), start));
    for (const Direction direction : straight_directions) {
        if (!world.neighbour(view.here(), direction).is_cell()) {
            shown.edges.push_back(offset_of(direction));
        }
    }
    for (const ThingId thing : view.contents(Location::hero())) {
        shown.carried.push_back(item_for(view, thing));
    }
    if (opens_journal || view.first_in(view.here(), Kind::clue)) {
        for (const JournalEntry& entry : journal_entries(view, game.knowledge())) {
            shown.journal.push_back({entry.place.point() - start, entry.text, !entry.contradiction.empty()});
        }
        std::ranges::reverse(shown.journal);
    }
    if (const std::optional<Question>& question = game.question()) {
        shown.choices = question->choices;
    }
    return shown;
}

} // namespace

Expedition explore(const std::shared_ptr<const World>& world, Habits habits) {
    const Hero hero = world->hero;
    if (!hero.start.is_cell() || !hero.stamina || !hero.money) {
        throw std::invalid_argument("the explorer needs a hero who starts on a map, with stamina and money");
    }
    const MapId map = hero.start.map();
    const int span = std::max(world->maps[map].width, world->maps[map].height);
    const std::size_t patience = 40 * static_cast<std::size_t>(span);
    constexpr std::size_t turns_between_journals = 8;

    Game game(world, {.in_memory = true});
    Brain brain(game.opening().text(), span, habits);
    Expedition expedition;
    std::vector<Location> discovered;
    for (const Discovery& discovery : game.knowledge().log()) {
        if (discovery.sort == Discovery::Sort::cell) {
            discovered.push_back(discovery.subject);
        }
    }
    while (game.view().status() == Status::playing && game.view().here().map() == map &&
           expedition.commands.size() < patience) {
        expedition.discovered.insert(expedition.discovered.end(), discovered.begin(), discovered.end());
        const bool opens_journal = expedition.commands.size() % turns_between_journals == 0;
        std::string command = brain.next_command(read_screen(game, discovered, opens_journal));
        if (command.empty()) {
            break;
        }
        discovered = game.submit(command).discovered;
        expedition.commands.push_back(std::move(command));
    }
    expedition.status = game.view().status();
    expedition.plight = brain.plight();
    expedition.energy = small(game.view().value(hero.stamina));
    expedition.money = small(game.view().value(hero.money));
    return expedition;
}

} // namespace frupal::explorer
