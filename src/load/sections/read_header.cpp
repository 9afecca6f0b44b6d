// The top-level keys that are not tables: the title, the hero, the stats and the vars.
#include "load/passes.hpp"

#include <algorithm>

namespace frupal {
namespace {

VariableId read_stat(const Loader& loader, const Node& node) {
    const std::string id = as_id(node);
    const auto is_stat = [&](const Meaning& meaning) {
        const auto* variable = std::get_if<VariableId>(&meaning);
        return variable != nullptr && loader.world.variables[*variable].is_stat;
    };
    const std::optional<Meaning> meaning = loader.names.find(id, node.spot.file);
    if (!meaning || !is_stat(*meaning)) {
        throw LoadError(node, "'{}' is not one of the `stats`{}", id,
                        did_you_mean(id, loader.names.ids(is_stat)));
    }
    return std::get<VariableId>(*meaning);
}

/// The keys of `hero` that have to wait for the last file that gives them.
struct HeroNodes {
    const Node* start = nullptr;
    const Node* things = nullptr;
    /// It has an error that may be why there is no `start`.
    bool is_malformed = false;
};

void read_hero(Loader& loader, const Node& node, HeroNodes& nodes) {
    Hero& hero = loader.world.hero;
    nodes.is_malformed = nodes.is_malformed || node.is_scalar() || node.is_list() ||
                         std::ranges::any_of(node.entries, [](const Entry& entry) {
                             return entry.key.text.starts_with("start:");
                         });
    Fields fields(loader.problems, node, "`hero`");
    const auto read_money = [&](const Node& value) {
        loader.money_key_was_given = true;
        hero.money = read_stat(loader, value);
    };
    read_keys(loader, fields, hero_keys, &hero,
              {{"start", [&](const Node& value) { nodes.start = &value; }},
               {"things", [&](const Node& value) { nodes.things = &value; }},
               {"stamina", [&](const Node& value) { hero.stamina = read_stat(loader, value); }},
               {"money", read_money}});
    fields.finish();
}

void read_top_level(Loader& loader, const Node& document, HeroNodes& hero) {
    World& world = loader.world;
    Fields fields(loader.problems, document, "a world");
    const auto one_line = [](const Node& value) { return replace_all(trim(as_string(value)), "\n", " "); };
    constexpr std::array<std::string_view, 2> settings{"always", "arrival"};
    read_keys(loader, fields, world_keys, &world,
              {{"title", [&](const Node& value) { world.title = one_line(value); }},
               {"author", [&](const Node& value) { world.author = one_line(value); }},
               {"version", [&](const Node& value) { world.version = one_line(value); }},
               {"blurb", [&](const Node& value) { world.blurb = trim(as_string(value)); }},
               {"credits", [&](const Node& value) { world.credits = trim(as_string(value)); }},
               {"hero", [&](const Node& value) { read_hero(loader, value, hero); }},
               {"describe", [&](const Node& value) {
                    world.describe_always = as_choice(value, settings, "setting") == 0;
                }}});
}

} // namespace

void read_variables(Loader& loader) {
    for (const VariableId id : loader.world.variables.keys()) {
        Variable& variable = loader.world.variables[id];
        const Node& value = loader.variable_entries[id]->value;
        const bool is_valid = loader.problems.attempt([&] {
            std::tie(variable.type, variable.start) =
                variable.is_stat ? std::pair(Type::number, as_integer(value)) : loader.starting_value(value);
        });
        if (!is_valid) {
            loader.names.mark_broken(variable.id);
        }
        if (variable.is_stat) {
            loader.world.stats.push_back(id);
        }
    }
}

void read_header(Loader& loader, Documents documents) {
    HeroNodes hero;
    for (const Node& document : documents) {
        read_top_level(loader, document, hero);
    }
    loader.problems.attempt([&] {
        if (hero.start != nullptr) {
            loader.world.hero.start = read_landing(loader, *hero.start);
        } else if (!hero.is_malformed) {
            const Node* node = documents.back().find("hero");
            throw LoadError(node != nullptr ? *node : documents.back(),
                            "the hero needs a place to start, as in `hero: {start: PLACE}`");
        }
    });
    if (hero.things != nullptr) {
        place_mentions(loader, *hero.things, Location::hero());
    }
}

} // namespace frupal
