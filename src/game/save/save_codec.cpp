#include "game/save/save_codec.hpp"

#include "narrate/memory.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr std::array<std::string_view, State::core_facts> core_ids{"here",   "previous", "turn",   "luck",
                                                                   "status", "created",  "won_by", "holder"};
constexpr std::array<std::string_view, 12> discovery_ids{
    "cell",   "room", "room_seen", "thing",           "clue",       "way",
    "barred", "exit", "hazard",    "harmful_terrain", "remembered", "seen_again"};

[[noreturn]] void reject(std::string_view what) {
    throw SaveError("cause_unknown_name"_msg, clip(printable(what), 40));
}

Type type_of(Fact::Core which) {
    return which == Fact::Core::here || which == Fact::Core::previous ||
                   which == Fact::Core::winning_treasure || which == Fact::Core::holder
               ? Type::location
               : Type::number;
}

template <class IdType>
IdType find(const std::map<std::string, IdType>& ids, const std::string& word) {
    const auto found = ids.find(word);
    if (found == ids.end()) {
        reject(word);
    }
    return found->second;
}

template <class IdType, class Row>
std::map<std::string, IdType> by_id(const Table<IdType, Row>& rows) {
    std::map<std::string, IdType> ids;
    for (const IdType id : rows.keys()) {
        ids[rows[id].id] = id;
    }
    return ids;
}

std::size_t index_below(std::string_view word, std::size_t limit) {
    const std::optional<Value> number = parse_integer(word);
    if (!number || *number < 0 || static_cast<std::size_t>(*number) >= limit) {
        reject(word);
    }
    return static_cast<std::size_t>(*number);
}

std::size_t position_in(std::span<const std::string_view> ids, const std::string& word) {
    const auto found = std::ranges::find(ids, word);
    if (found == ids.end()) {
        reject(word);
    }
    return static_cast<std::size_t>(found - ids.begin());
}

} // namespace

Status status_with_id(std::string_view id) {
    const auto found = std::ranges::find(status_ids, id);
    return found == status_ids.end() ? Status::playing : static_cast<Status>(found - status_ids.begin());
}

SaveCodec::SaveCodec(const World& world)
    : world_(world), rooms_(by_id(world.rooms)), maps_(by_id(world.maps)), terrains_(by_id(world.terrains)),
      variables_(by_id(world.variables)) {
    for (const PropertyId id : world.property_ids.keys()) {
        properties_[write_property(id)] = id;
    }
}

std::string SaveCodec::write_property(PropertyId property) const {
    constexpr std::array<std::string_view, 3> suffixes{"", "?", "@"};
    return world_.property_ids[property] +
           std::string(suffixes[static_cast<std::size_t>(world_.property_types[property])]);
}

std::string SaveCodec::write(Location location) const {
    if (location.thing()) {
        return std::to_string(location.thing().index());
    }
    return location == Location::hero() ? "hero" : replace_all(world_.place_id(location), " ", "/");
}

Location SaveCodec::read_location(const std::string& word) const {
    if (word == "nowhere" || word == "hero") {
        return word == "hero" ? Location::hero() : Location::nowhere();
    }
    if (parse_integer(word)) {
        return Location(ThingId(index_below(word, limits::copies)));
    }
    const std::vector<std::string_view> parts = split(word, '/');
    if (parts.size() != 3) {
        return Location(find(rooms_, word));
    }
    const MapId map = find(maps_, std::string(parts[0]));
    const auto coordinate = [](std::string_view text, int size) {
        return static_cast<int>(index_below(text, static_cast<std::size_t>(size)));
    };
    return {map,
            {coordinate(parts[1], world_.maps[map].width), coordinate(parts[2], world_.maps[map].height)}};
}

std::string SaveCodec::write(Type type, std::optional<Value> value) const {
    if (!value) {
        return "-";
    }
    return type == Type::location ? write(Location::unpack(*value)) : std::to_string(*value);
}

std::optional<Value> SaveCodec::read_value(Type type, const std::string& word) const {
    if (word == "-") {
        return std::nullopt;
    }
    if (type == Type::number) {
        if (!parse_integer(word)) {
            reject(word);
        }
        return parse_integer(word);
    }
    return type == Type::location ? read_location(word).pack() : static_cast<Value>(index_below(word, 2));
}

std::string SaveCodec::write(const Change& change) const {
    const std::uint32_t subject = change.fact.subject();
    const auto value = [&](Type type) { return write(type, change.value); };
    const auto index = static_cast<std::size_t>(change.value.value_or(0));
    const PropertyId property(change.fact.detail());
    switch (change.fact.sort()) {
    case Fact::Sort::terrain:
        return fmt::format(
            "terrain {} {}",
            write(Location(MapId(subject), world_.maps[MapId(subject)].point_of(change.fact.detail()))),
            change.value ? world_.terrains[TerrainId(index)].id : "-");
    case Fact::Sort::thing_definition:
        if (change.value && index < kind_ids.size()) {
            return fmt::format("copy {} {}", subject, kind_ids[index]);
        }
        return fmt::format("copy {} {}", subject,
                           change.value ? std::to_string(index - kind_ids.size()) : "-");
    case Fact::Sort::thing_location: return fmt::format("location {} {}", subject, value(Type::location));
    case Fact::Sort::thing_property:
    case Fact::Sort::room_property:
        return fmt::format("state {} {} {}",
                           write(change.fact.sort() == Fact::Sort::room_property
                                     ? Location(RoomId(subject))
                                     : Location(ThingId(subject))),
                           write_property(property), value(world_.property_types[property]));
    case Fact::Sort::visited:
        return fmt::format("visited {} {}", world_.rooms[RoomId(subject)].id, value(Type::truth));
    case Fact::Sort::fired: return fmt::format("fired {} {}", subject, value(Type::truth));
    case Fact::Sort::variable: {
        const Variable& variable = world_.variables[VariableId(subject)];
        return fmt::format("variable {} {}", variable.id, value(variable.type));
    }
    default: return fmt::format("{} {}", core_ids[subject], value(type_of(static_cast<Fact::Core>(subject))));
    }
}

Change SaveCodec::read_core(const Words& words) const {
    const auto which = static_cast<Fact::Core>(position_in(core_ids, words[0]));
    return {Fact::core(which), read_value(type_of(which), words[1]).value_or(0)};
}

Change SaveCodec::read_property(const Words& words) const {
    const Location owner = read_location(words[1]);
    const PropertyId property = find(properties_, words[2]);
    if (words[0] != "state" || (!owner.thing() && !owner.room())) {
        reject(words[1]);
    }
    return {owner.thing() ? Fact::property(owner.thing(), property) : Fact::property(owner.room(), property),
            read_value(world_.property_types[property], words[3])};
}

Change SaveCodec::read_change(std::string_view line) const {
    const Words words = split_at_spaces(line);
    if (words.size() < 2 || words.size() > 4) {
        reject(line);
    }
    if (words.size() != 3) {
        return words.size() == 2 ? read_core(words) : read_property(words);
    }
    const std::string& sort = words[0];
    const std::string& value = words[2];
    if (sort == "variable") {
        const VariableId variable = find(variables_, words[1]);
        return {Fact::variable(variable), read_value(world_.variables[variable].type, value)};
    }
    if (sort == "visited" || sort == "fired") {
        return {sort == "fired" ? Fact::fired(RuleId(index_below(words[1], world_.rules.size())))
                                : Fact::visited(find(rooms_, words[1])),
                read_value(Type::truth, value)};
    }
    const Location subject = read_location(words[1]);
    if (sort == "terrain" && subject.is_cell()) {
        return {Fact::terrain(subject.map(), world_.maps[subject.map()].index_of(subject.point())),
                value == "-" ? std::nullopt : std::optional<Value>(find(terrains_, value).index())};
    }
    if (sort == "location" && subject.thing()) {
        return {Fact::location(subject.thing()), read_value(Type::location, value)};
    }
    if (sort != "copy" || !subject.thing()) {
        reject(line);
    }
    if (value == "-") {
        return {Fact::definition(subject.thing()), std::nullopt};
    }
    return {Fact::definition(subject.thing()),
            static_cast<Value>(parse_integer(value)
                                   ? kind_ids.size() +
                                         index_below(value, world_.definitions.size() - kind_ids.size())
                                   : position_in(kind_ids, value))};
}

std::string SaveCodec::write(const Discovery& discovery) const {
    using Sort = Discovery::Sort;
    const std::string_view id = discovery_ids[static_cast<std::size_t>(discovery.sort)];
    if (discovery.is_of_a_fact()) {
        const auto value = discovery.sort == Sort::remembered ? std::optional(discovery.value) : std::nullopt;
        return fmt::format("{} {}", id, write(Change{discovery.fact, value}));
    }
    if (discovery.sort == Sort::harmful_terrain) {
        return fmt::format("{} {} {}", id, write(discovery.subject),
                           world_.terrains[TerrainId(static_cast<std::size_t>(discovery.value))].id);
    }
    const bool has_direction =
        discovery.sort == Sort::way || discovery.sort == Sort::barred || discovery.sort == Sort::exit;
    std::string line = fmt::format("{} {}", id, write(discovery.subject));
    if (has_direction || discovery.detail != Location::nowhere()) {
        line += " " + write(discovery.detail);
    }
    return has_direction ? fmt::format("{} {}", line, id_of(discovery.direction)) : line;
}

Discovery SaveCodec::read_discovery(std::string_view line) const {
    using Sort = Discovery::Sort;
    const Words words = split_at_spaces(line);
    if (words.size() < 2) {
        reject(line);
    }
    const auto sort = static_cast<Sort>(position_in(discovery_ids, words[0]));
    if (sort == Sort::remembered || sort == Sort::seen_again) {
        const Change change = read_change(trim(line).substr(words[0].size()));
        const Location holder = Location::unpack(change.value.value_or(0));
        const bool is_misplaced = change.fact.sort() == Fact::Sort::thing_location && !holder.is_place() &&
                                  holder != Location::nowhere();
        if (!can_be_remembered(change.fact) || is_misplaced ||
            change.value.has_value() != (sort == Sort::remembered)) {
            reject(line);
        }
        return {.sort = sort, .fact = change.fact, .value = change.value.value_or(0)};
    }
    if (sort == Sort::harmful_terrain) {
        return {
            .sort = sort, .subject = read_location(words[1]), .value = find(terrains_, words.back()).index()};
    }
    if (words.size() > 3 && !direction_with_id(words[3])) {
        reject(line);
    }
    const Discovery discovery{sort, read_location(words[1]),
                              words.size() > 3 ? direction_with_id(words[3]).value_or(Direction::north)
                                               : Direction::north,
                              words.size() > 2 ? read_location(words[2]) : Location::nowhere()};
    const Location subject = discovery.subject;
    const bool is_of_thing = discovery.sort == Sort::thing || discovery.sort == Sort::clue;
    const bool is_of_room = discovery.sort == Sort::room || discovery.sort == Sort::room_seen;
    if ((is_of_thing ? !subject.thing() : !subject.is_place()) || (is_of_room && !subject.is_room()) ||
        (discovery.sort == Sort::cell && !subject.is_cell()) || discovery.detail.thing()) {
        reject(line);
    }
    return discovery;
}

} // namespace frupal
