// The top-level keys that are not tables: the title, the hero, the stats and the vars.
#include "load/passes.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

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
        throw LoadError(node, fmt::format("'{}' is not one of the `stats`{}", id,
                                          did_you_mean(id, loader.names.ids(is_stat))));
    }
    return std::get<VariableId>(*meaning);
}

/// The keys of `hero` that have to wait for the last file that gives them.
struct HeroNodes {
    const Node* start = nullptr;
    const Node* things = nullptr;
    /// It has an error that may be why there is no `start`.
    bool garbled = false;
};

void read_hero(Loader& loader, const Node& node, HeroNodes& nodes) {
    Hero& hero = loader.world.hero;
    nodes.garbled = nodes.garbled || node.is_scalar() || node.is_list() ||
                    std::ranges::any_of(node.entries, [](const Entry& entry) {
                        return entry.key.text.starts_with("start:");
                    });
    Fields fields(loader.problems, node, "`hero`");
    fields.read("start", [&](const Node& value) { nodes.start = &value; });
    fields.read("things", [&](const Node& value) { nodes.things = &value; });
    fields.read("capacity", [&](const Node& value) { hero.capacity = as_integer(value, 0); });
    fields.read("sight", [&](const Node& value) {
        hero.sight = static_cast<int>(std::min<Value>(as_integer(value, 0), limits::map_side));
    });
    fields.read("stamina", [&](const Node& value) { hero.stamina = read_stat(loader, value); });
    fields.read("money", [&](const Node& value) {
        loader.money_in_doubt = true;
        hero.money = read_stat(loader, value);
    });
    fields.finish();
}

void read_top_level(Loader& loader, const Node& document, HeroNodes& hero) {
    World& world = loader.world;
    Fields fields(loader.problems, document, "a world");
    fields.read("title",
                [&](const Node& value) { world.title = replace_all(trim(as_string(value)), "\n", " "); });
    fields.read("author",
                [&](const Node& value) { world.author = replace_all(trim(as_string(value)), "\n", " "); });
    fields.read("intro", [&](const Node& value) { world.intro = loader.text(value); });
    fields.read("hero", [&](const Node& value) { read_hero(loader, value, hero); });
    fields.read("describe", [&](const Node& value) {
        constexpr std::array<std::string_view, 2> choices{"always", "arrival"};
        world.describe_always = as_choice(value, choices, "setting") == 0;
    });
}

} // namespace

void read_variables(Loader& loader) {
    for (const VariableId id : loader.world.variables.keys()) {
        Variable& variable = loader.world.variables[id];
        const Node& value = loader.variable_entries[id]->value;
        const bool sound = loader.problems.attempt([&] {
            std::tie(variable.type, variable.start) =
                variable.is_stat ? std::pair(Type::number, as_integer(value)) : loader.starting_value(value);
        });
        if (!sound) {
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
        if (hero.start == nullptr && hero.garbled) {
            return;
        }
        if (hero.start == nullptr) {
            const Node* node = documents.back().find("hero");
            throw LoadError(node != nullptr ? *node : documents.back(),
                            "the hero needs a place to start, as in `hero: {start: PLACE}`");
        }
        loader.world.hero.start = loader.place(*hero.start);
        loader.landings.emplace_back(loader.world.hero.start, hero.start->spot);
    });
    if (hero.things != nullptr) {
        place_mentions(loader, *hero.things, Location::hero());
    }
}

} // namespace frupal
