#include "load/loader.hpp"

#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

template <class IdType>
IdType look_up(const Names& names, const std::string& id, Spot spot, std::string_view wanted) {
    const auto fits = [](const Meaning& meaning) { return std::holds_alternative<IdType>(meaning); };
    const std::optional<Meaning> meaning = names.find(id, spot.file);
    if (!meaning) {
        throw LoadError(spot, "there is no {} called {}{}", wanted, in_quotes(id),
                        did_you_mean(id, names.ids(fits)));
    }
    if (meaning_as<MapId>(meaning) && wanted == "room") {
        throw LoadError(spot, "'{0}' is a map; a place on it is written `{0} X Y`", id);
    }
    if (!fits(*meaning)) {
        throw LoadError(spot, "'{}' is {}, not a {}", id, sort_of(*meaning), wanted);
    }
    return std::get<IdType>(*meaning);
}

} // namespace

TextId Loader::text(const Node& node, Permits permits) {
    as_string(node);
    const TextId id = world.texts.add({});
    pending_texts.push_back({id, &node, permits});
    return id;
}

TextId Loader::name_from(const std::string& id) {
    return world.texts.add({Segment{.literal = replace_all(id, "_", " ")}});
}

VariableId Loader::add_internal_variable(const std::string& name, Type type, Value start) {
    return world.variables.add({.id = "(" + name + ")", .type = type, .start = start, .is_internal = true});
}

Value Loader::string_number(const std::string& text) {
    const Value number = std::ranges::find(world.strings, text) - world.strings.begin();
    if (number == std::ssize(world.strings)) {
        world.strings.push_back(text);
    }
    return number;
}

void Loader::add_derived_rule(Rule rule, Spot spot) {
    rule.is_derived = true;
    rule.source = line_of(spot);
    world.rules.add(std::move(rule));
    origins.rules.add({spot, spot.line});
}

DefinitionId Loader::definition(const Node& node) const {
    names.skip_if_broken(node.text);
    return look_up<DefinitionId>(names, as_id(node), node.spot, "thing");
}

TerrainId Loader::terrain(const Node& node) const {
    const std::string id = lower_case(trim(as_string(node)));
    return terrain(id.starts_with("terrain.") ? id.substr(id.find('.') + 1) : id, node.spot);
}

TerrainId Loader::terrain(const std::string& id, Spot spot) const {
    const auto found = terrain_ids.find(id);
    if (found == terrain_ids.end()) {
        names.skip_if_broken(id);
        throw LoadError(spot, "there is no terrain called {}{}", in_quotes(id),
                        did_you_mean(id, keys_of(terrain_ids)));
    }
    return found->second;
}

Location Loader::place(const Node& node) const {
    const std::string text = lower_case(trim(as_string(node)));
    names.skip_if_broken(text);
    const std::size_t space = text.find(' ');
    if (space == std::string::npos) {
        return Location(look_up<RoomId>(names, text, node.spot, "room"));
    }
    const std::optional<Point> point = parse_point(text.substr(space));
    if (!point) {
        throw LoadError(node, in_quotes(node.text) + " is not a place: write a room's id, or `MAP X Y`");
    }
    return cell(look_up<MapId>(names, text.substr(0, space), node.spot, "map"), *point, node.spot);
}

std::vector<Location> Loader::places(const Node& node) const {
    if (const auto region =
            meaning_as<RegionId>(names.find(lower_case(trim(as_string(node))), node.spot.file))) {
        return {world.regions[region].members.begin(), world.regions[region].members.end()};
    }
    return {place(node)};
}

Location Loader::cell(MapId map, Point point, Spot spot) const {
    const Map& found = world.maps[map];
    if (found.tiles.empty()) {
        throw AlreadyReported();
    }
    if (!found.contains(point)) {
        throw LoadError(spot, "{} {} is off the map '{}', which runs from 0 0 to {} {}", point.x, point.y,
                        found.id, found.width - 1, found.height - 1);
    }
    return {map, point};
}

Location Loader::cell(MapId map, const Node& key) const {
    const std::optional<Point> point = parse_point(key.text);
    if (!point) {
        throw LoadError(key, in_quotes(key.text) + " is not a cell: write `X Y`, as in `3 1`");
    }
    return cell(map, *point, key.spot);
}

std::pair<Type, Value> Loader::starting_value(const Node& node) {
    if (const Node* words = node.entries.size() == 1 ? node.find("text") : nullptr) {
        return {Type::text, string_number(words->is_empty() ? "" : printable(trim(as_string(*words))))};
    }
    if (node.is_map()) {
        throw LoadError(node, "a var that holds a text is written `{text: \"\"}`");
    }
    const std::string text = lower_case(trim(as_string(node)));
    if (const std::optional<bool> truth = parse_truth(text)) {
        return {Type::truth, *truth ? 1 : 0};
    }
    if (text.find_first_of("+-0123456789") == 0) {
        return {Type::number, as_integer(node)};
    }
    if (text == "nowhere") {
        return {Type::location, Location::nowhere().pack()};
    }
    if (const std::optional<Direction> direction = direction_with_id(text)) {
        return {Type::direction, static_cast<Value>(*direction)};
    }
    try {
        return {Type::location, place(node).pack()};
    } catch (const LoadError& failure) {
        throw LoadError(
            node,
            "a var holds a whole number, true, false, a direction, `{{text: WORDS}}` or a place, and {}",
            failure.what());
    }
}

bool Loader::read_vars(const Node& node, Properties& properties, bool of_thing) {
    std::size_t valid = 0;
    std::set<std::string> seen;
    each_entry(&node, [&](const Entry& entry) {
        const std::string name = as_id(entry.key);
        if (of_thing && std::ranges::count(property::ids, name) != 0) {
            throw LoadError(entry.key, "'{}' is a state that every thing has; choose another id", name);
        }
        if (!seen.insert(name).second) {
            throw LoadError(entry.key, "the var '{}' is here twice", name);
        }
        const auto [type, value] = starting_value(entry.value);
        PropertyId id;
        for (auto [same, end] = properties_by_name.equal_range(name); same != end; ++same) {
            if (world.property_types[same->second] == type) {
                id = same->second;
            } else if (properties.find(same->second)) {
                throw LoadError(entry.value, "the var '{}' is inherited with another type", name);
            }
        }
        if (!id) {
            id = world.property_ids.add(name);
            world.property_types.add(type);
            properties_by_name.emplace(name, id);
        }
        properties.set(id, value);
        const auto is_var = [](const auto& held) { return held.first.index() >= property::ids.size(); };
        if (std::cmp_greater(std::ranges::count_if(properties, is_var), limits::vars)) {
            problems.abandon(entry.key.spot, "this has more vars than the limit of 1,000");
        }
        ++valid;
    });
    return valid == node.entries.size() && (node.is_map() || node.is_empty());
}

void Loader::count_inherited(DefinitionId child, std::size_t items) {
    inherited_items += items;
    if (inherited_items > limits::inherited_items) {
        problems.abandon(drafts[child].spot,
                         "the things inherit more words, topics, vars, places, contents and "
                         "classes than the limit of 4,000,000 in all");
    }
}

void Loader::each_entry(const Node* map, const std::function<void(const Entry&)>& reader) const {
    if (map == nullptr) {
        return;
    }
    problems.attempt([&] {
        for (const Entry& entry : as_entries(*map)) {
            problems.attempt([&] { reader(entry); });
        }
    });
}

void Loader::each_item(const Node& list, const std::function<void(const Node&)>& reader) const {
    for (const Node& item : as_list(list)) {
        problems.attempt([&] { reader(item); });
    }
}

} // namespace frupal
