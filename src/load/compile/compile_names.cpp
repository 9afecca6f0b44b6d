// The part of Compiler that finds what a name stands for.
#include "load/compile/compile.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

struct BuiltInWord {
    std::string_view word;
    Op op;
    Type type;
    Value value = 0;
};

constexpr std::array<BuiltInWord, 15> built_in_words{{
    {"true", Op::constant, Type::truth, 1},
    {"false", Op::constant, Type::truth, 0},
    {"nowhere", Op::constant, Type::location, Location::nowhere().pack()},
    {"hero", Op::constant, Type::location, Location::hero().pack()},
    {"here", Op::here, Type::location},
    {"previous", Op::previous, Type::location},
    {"destination", Op::destination, Type::location},
    {"noun", Op::noun, Type::location},
    {"second", Op::second, Type::location},
    {"it", Op::it, Type::location},
    {"direction", Op::direction, Type::direction},
    {"number", Op::number, Type::number},
    {"topic", Op::topic, Type::words},
    {"turn", Op::turn, Type::number},
    {"lit", Op::lit, Type::truth},
}};

std::string id_in(const Syntax& syntax) {
    return lower_case(syntax.token);
}

bool is_terrain_member(const Syntax& syntax) {
    return syntax.shape == Syntax::Shape::member && syntax.parts.front().shape == Syntax::Shape::name &&
           id_in(syntax.parts.front()) == "terrain";
}

bool could_have(const World& world, const Expression& owner, PropertyId id) {
    if (const RoomId room = owner.op == Op::constant ? Location::unpack(owner.value).room() : RoomId()) {
        return world.rooms[room].properties.find(id).has_value();
    }
    if (owner.op != Op::definition || id.index() < property::ids.size() ||
        world.definitions[owner.id<DefinitionId>()].properties.find(id)) {
        return true;
    }
    return std::ranges::any_of(world.definitions, [&](const Definition& child) {
        return child.properties.find(id) && world.is_a(child.parent, owner.id<DefinitionId>());
    });
}

/// The states and vars of that name which the owner could have.
std::vector<PropertyId> properties_of(const Loader& loader, const Expression& owner,
                                      const std::string& name) {
    std::vector<PropertyId> found;
    for (auto [same, end] = loader.properties_by_name.equal_range(name); same != end; ++same) {
        if (could_have(loader.world, owner, same->second)) {
            found.push_back(same->second);
        }
    }
    return found;
}

RegionId region_of_all_places(World& world) {
    const std::string id = "anywhere";
    if (const auto made = std::ranges::find(world.regions, id, &NamedRegion::id);
        made != world.regions.end()) {
        return RegionId(static_cast<std::size_t>(made - world.regions.begin()));
    }
    NamedRegion all{id};
    for (const RoomId room : world.rooms.keys()) {
        all.members.emplace(room);
    }
    for (const MapId map : world.maps.keys()) {
        all.members.emplace(map);
    }
    return world.regions.add(std::move(all));
}

/// Turns a LoadError from a look-up into one that points at the token.
template <class LookUp>
auto blamed_on(std::string_view token, LookUp look_up) {
    try {
        return look_up();
    } catch (const LoadError& failure) {
        throw SyntaxError(token, failure.what());
    }
}

} // namespace

std::optional<Meaning> Compiler::meaning(const Syntax& name) const {
    return loader_.names.find(id_in(name), scalar_.spot.file);
}

bool Compiler::knows(const Syntax& name) const {
    const auto is_named = [&](const auto& parameter) { return parameter.first == id_in(name); };
    return meaning(name) || std::ranges::count(built_in_words, id_in(name), &BuiltInWord::word) != 0 ||
           (permits_.procedure &&
            std::ranges::any_of(loader_.world.procedures[permits_.procedure].parameters, is_named));
}

std::optional<Expression> Compiler::parameter(const Syntax& syntax) const {
    const World& world = loader_.world;
    const Procedure& procedure = world.procedures[permits_.procedure];
    for (const auto& [name, variable] : procedure.parameters) {
        if (name != id_in(syntax)) {
            continue;
        }
        if (permits_.is_of_a_question) {
            return kept_in(loader_.kept_parameters[variable], world.variables[variable].type);
        }
        if (permits_.outlasts_procedure) {
            fail_at(
                syntax.token,
                "'{}' is a parameter of `{}`, which has ended by the time of the answer; keep it in a var",
                name, procedure.id);
        }
        return at().variable(world, variable);
    }
    return std::nullopt;
}

Expression Compiler::built_in(Op op, Type type, Value value) const {
    const bool is_lost = op == Op::actor || op == Op::direction || op == Op::number ||
                         (op == Op::topic && !permits_.topic_is_the_answer);
    if (!is_lost || !permits_.outlasts_procedure) {
        return make(op, type, value);
    }
    return kept_in(loader_.kept_words[op], op == Op::topic ? Type::text : type);
}

Expression Compiler::kept_in(VariableId& copy, Type type) const {
    if (!copy) {
        copy = loader_.add_internal_variable(fmt::format("kept{}", loader_.world.variables.size()), type);
    }
    return at().variable(loader_.world, copy);
}

ProcedureId Compiler::procedure(const Syntax& syntax) const {
    const auto found = loader_.procedure_ids.find(id_in(syntax));
    if (found == loader_.procedure_ids.end() ||
        (syntax.shape != Syntax::Shape::name && syntax.shape != Syntax::Shape::call)) {
        fail_at(syntax.start(), "there is no procedure called {}{}", in_quotes(syntax.start()),
                did_you_mean(syntax.start(), keys_of(loader_.procedure_ids)));
    }
    return found->second;
}

Expression Compiler::timer(const Syntax& syntax) const {
    const Procedure& named = loader_.world.procedures[procedure(syntax)];
    if (!named.timer || !syntax.parts.empty()) {
        fail_at(syntax.token, "only a procedure with no parameters can be scheduled");
    }
    return at().variable(loader_.world, named.timer);
}

void Compiler::fail_unknown(const Syntax& name) const {
    Words known = loader_.names.ids([](const Meaning&) { return true; });
    for (const BuiltInWord& word : built_in_words) {
        known.emplace_back(word.word);
    }
    for (const Direction direction : all_directions) {
        known.emplace_back(id_of(direction));
    }
    std::ranges::copy(keys_of(loader_.terrain_ids), std::back_inserter(known));
    if (permits_.parameters != nullptr) {
        known.insert(known.end(), permits_.parameters->begin(), permits_.parameters->end());
    }
    fail_at(name.token, "nothing is called {}{}", in_quotes(name.token), advice_on_name(name.token, known));
}

Expression Compiler::name(const Syntax& syntax) const {
    const std::string id = id_in(syntax);
    if (const auto word = std::ranges::find(built_in_words, id, &BuiltInWord::word);
        word != built_in_words.end()) {
        if (word->op == Op::it && !permits_.it) {
            if (permits_.outlasts_procedure) {
                fail_at(syntax.token, "a question does not keep `it`; keep the thing in a var");
            }
            fail_at(syntax.token, "`it` means something only inside a `for`, or in a thing's own texts");
        }
        if (word->op == Op::lit && !permits_.lit) {
            fail_at(syntax.token, "`dark` cannot use `lit`, which is worked out from it");
        }
        constexpr std::array of_the_action{Op::destination, Op::noun,   Op::second,
                                           Op::direction,   Op::number, Op::topic};
        if (!permits_.action && std::ranges::count(of_the_action, word->op) != 0) {
            fail_at(syntax.token,
                    "a goal cannot use `{}`, since it is about the game and not about an action", id);
        }
        return built_in(word->op == Op::it && permits_.it_is_the_noun ? Op::noun : word->op, word->type,
                        word->value);
    }
    if (std::optional<Expression> found = permits_.procedure ? parameter(syntax) : std::nullopt) {
        return *found;
    }
    if (permits_.declares_parameters) {
        permits_.parameters->push_back(id);
    }
    if (permits_.parameters != nullptr && std::ranges::count(*permits_.parameters, id) != 0) {
        Expression parameter = make(Op::parameter, Type::words);
        parameter.words = {id};
        return parameter;
    }
    const std::optional<Meaning> found = meaning(syntax);
    if (const auto variable = meaning_as<VariableId>(found)) {
        return make(Op::variable, loader_.world.variables[variable].type, variable.index());
    }
    if (const auto room = meaning_as<RoomId>(found)) {
        return make(Op::constant, Type::location, Location(room).pack());
    }
    if (const auto whole_map = meaning_as<MapId>(found)) {
        return make(Op::map, Type::location, whole_map.index());
    }
    if (const auto region = meaning_as<RegionId>(found)) {
        return make(Op::region, Type::location, region.index());
    }
    if (const auto thing = meaning_as<DefinitionId>(found)) {
        loader_.mentioned.emplace(thing, false);
        return make(Op::definition, Type::location, thing.index());
    }
    if (loader_.terrain_ids.contains(id)) {
        return make(Op::terrain, Type::location, terrain(syntax).index());
    }
    // These two are not reserved, so the world's own ids come first.
    if (id == "anywhere" && permits_.action) {
        return make(Op::region, Type::location, region_of_all_places(loader_.world).index());
    }
    if (id == "actor" && permits_.action) {
        return built_in(Op::actor, Type::location);
    }
    const std::optional<Direction> direction = id.size() > 1 ? find_direction(loader_, id) : std::nullopt;
    if (!direction) {
        fail_unknown(syntax);
    }
    return make(Op::constant, Type::direction, static_cast<Value>(*direction));
}

PropertyId Compiler::property_of(const Expression& owner, const Syntax& syntax) const {
    const std::string wanted = id_in(syntax);
    const RoomId room = owner.op == Op::constant ? Location::unpack(owner.value).room() : RoomId();
    const std::vector<PropertyId> found = properties_of(loader_, owner, wanted);
    if (wanted == "plural" && !room && (found.empty() || permits_.parameters != nullptr)) {
        return property::plural;
    }
    if (found.size() > 1) {
        fail_at(syntax.token,
                "the var '{}' has different types in different things or rooms, so it is not clear which is "
                "meant",
                wanted);
    }
    if (found.empty()) {
        Words known;
        for (const auto& [other, id] : loader_.properties_by_name) {
            if (could_have(loader_.world, owner, id)) {
                known.push_back(other);
            }
        }
        fail_at(syntax.token, "{} has no state or var called {}{}", in_quotes(syntax.start()),
                in_quotes(wanted), did_you_mean(wanted, known));
    }
    return found.front();
}

Expression Compiler::member(const Syntax& syntax) const {
    if (is_terrain_member(syntax) &&
        (!meaning(syntax.parts.front()) || loader_.terrain_ids.contains(id_in(syntax)))) {
        return make(Op::terrain, Type::location, terrain(syntax).index());
    }
    Expression owner = value(syntax.parts.front(), Type::location);
    const bool has_no_vars = owner.op == Op::constant && !Location::unpack(owner.value).is_room();
    constexpr std::array<std::pair<std::string_view, Op>, 3> coordinates{
        {{"x", Op::x_of}, {"y", Op::y_of}, {"map", Op::map_of}}};
    for (const auto& [name, op] : coordinates) {
        if (name == id_in(syntax) && (has_no_vars || properties_of(loader_, owner, id_in(syntax)).empty())) {
            return make(op, op == Op::map_of ? Type::location : Type::number, 0, {std::move(owner)});
        }
    }
    if (has_no_vars) {
        fail_at(syntax.start(), "only things and rooms have states and vars; a stat is named by itself");
    }
    const PropertyId id = property_of(owner, syntax);
    return make(Op::property, loader_.world.property_types[id], id.index(), {std::move(owner)});
}

TerrainId Compiler::terrain(const Syntax& syntax) const {
    if (syntax.shape != Syntax::Shape::name && !is_terrain_member(syntax)) {
        fail_at(syntax.start(), "expected a terrain");
    }
    return blamed_on(syntax.token, [&] { return loader_.terrain(id_in(syntax), scalar_.spot); });
}

MapId Compiler::map(const Syntax& syntax) const {
    const std::optional<Meaning> found = meaning(syntax);
    if (!found) {
        fail_unknown(syntax);
    }
    if (!std::holds_alternative<MapId>(*found)) {
        fail_at(syntax.token, "'{}' is {}, not a map", syntax.token, sort_of(*found));
    }
    return std::get<MapId>(*found);
}

Location Compiler::cell(const Syntax& syntax, std::size_t first) const {
    const MapId id = map(syntax);
    const std::optional<Point> point =
        parse_point(fmt::format("{} {}", syntax.parts[first].token, syntax.parts[first + 1].token));
    if (!point) {
        fail_at(syntax.parts[first].token, "this is off the map");
    }
    return blamed_on(syntax.parts[first].token, [&] { return loader_.cell(id, *point, scalar_.spot); });
}

DefinitionId Compiler::definition(const Syntax& syntax) const {
    const Expression named = term(syntax);
    if (named.op != Op::definition) {
        fail_at(syntax.start(), "expected the id of a thing or a kind, but {} is not one",
                in_quotes(syntax.start()));
    }
    return named.id<DefinitionId>();
}

std::vector<Region> Compiler::regions(const Syntax& syntax) const {
    const Expression named = term(syntax);
    if (named.op == Op::map) {
        return {named.id<MapId>()};
    }
    if (named.op == Op::region) {
        if (loader_.world.regions[named.id<RegionId>()].members.empty()) {
            fail_at(syntax.token, "this region has no room and no map");
        }
        return regions_in(loader_.world.regions[named.id<RegionId>()]);
    }
    const Location place = Location::unpack(named.value);
    if (named.op == Op::constant && named.type == Type::location &&
        (place.is_place() || syntax.shape == Syntax::Shape::cells)) {
        return {place};
    }
    // A thing cannot be meant here, so a terrain with the same id needs no prefix.
    if (!loader_.terrain_ids.contains(id_in(syntax))) {
        fail_at(syntax.start(), "expected a room, a cell, a map or a terrain, but {} is none of them",
                in_quotes(syntax.start()));
    }
    return {terrain(syntax)};
}

std::vector<Region> regions_in(const NamedRegion& region) {
    std::vector<Region> parts;
    parts.reserve(region.members.size());
    for (const Location member : region.members) {
        parts.push_back(member.is_map() ? Region(member.map()) : Region(member));
    }
    return parts;
}

std::optional<Direction> find_direction(const Loader& loader, std::string_view word) {
    const auto& directions = loader.world.vocabulary.directions;
    const auto found = directions.find(lower_case(trim(word)));
    return found == directions.end() ? std::nullopt : std::optional(found->second);
}

Direction read_direction(const Loader& loader, const Node& node) {
    if (const std::optional<Direction> direction = find_direction(loader, as_string(node))) {
        return *direction;
    }
    std::array<std::string_view, all_directions.size()> ids;
    std::ranges::transform(all_directions, ids.begin(), id_of);
    return all_directions[as_choice(node, ids, "direction")];
}

} // namespace frupal
