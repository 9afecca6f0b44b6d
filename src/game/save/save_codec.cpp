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
constexpr std::array<std::string_view, 14> discovery_ids{
    "cell",   "room", "room_seen", "thing",           "clue",       "way",        "barred",
    "warned", "exit", "hazard",    "harmful_terrain", "remembered", "seen_again", "shown"};

constexpr std::string_view whole_map = "all";
constexpr MessageId bad_cues = "cause_bad_cues"_msg;

/// Refuses the save, naming the text that is wrong, unless the condition holds.
void expect(bool condition, std::string_view text) {
    if (!condition) {
        throw SaveError("cause_unknown_name"_msg, clip(printable(text), 40));
    }
}

/// The first few pieces of a line. A save has millions of lines, so they are not copied.
class Pieces {
public:
    Pieces(std::string_view line, char separator) {
        while (!line.empty() && size_ < pieces_.size()) {
            const auto length = static_cast<std::size_t>(std::ranges::find(line, separator) - line.begin());
            pieces_[size_] = line.substr(0, length);
            size_ += length != 0 ? 1 : 0;
            line.remove_prefix(std::min(length + 1, line.size()));
        }
    }

    std::size_t size() const { return size_; }
    /// Empty past the end.
    std::string_view operator[](std::size_t index) const { return pieces_[index]; }
    std::string_view back() const { return pieces_[size_ - 1]; }

private:
    std::array<std::string_view, 5> pieces_;
    std::size_t size_ = 0;
};

Type type_of(Fact::Core which) {
    return which == Fact::Core::here || which == Fact::Core::previous ||
                   which == Fact::Core::winning_treasure || which == Fact::Core::holder
               ? Type::location
               : Type::number;
}

template <class IdType>
IdType find(const SaveCodec::Ids<IdType>& ids, std::string_view word) {
    const auto found = ids.find(word);
    expect(found != ids.end(), word);
    return found->second;
}

template <class IdType, class Row>
SaveCodec::Ids<IdType> by_id(const Table<IdType, Row>& rows) {
    SaveCodec::Ids<IdType> ids;
    for (const IdType id : rows.keys()) {
        ids[rows[id].id] = id;
    }
    return ids;
}

std::size_t index_below(std::string_view word, std::size_t limit) {
    const std::optional<Value> number = parse_integer(word);
    expect(number >= 0 && static_cast<std::size_t>(*number) < limit, word);
    return static_cast<std::size_t>(*number);
}

std::size_t position_in(std::span<const std::string_view> ids, std::string_view word) {
    const auto found = std::ranges::find(ids, word);
    expect(found != ids.end(), word);
    return static_cast<std::size_t>(found - ids.begin());
}

std::size_t number_below(const std::string& word, std::size_t limit) {
    const std::optional<Value> number = parse_integer(word);
    require(number >= 0 && static_cast<std::size_t>(*number) < limit, bad_cues);
    return static_cast<std::size_t>(*number);
}

std::string write_things(const Things& things) {
    std::string text;
    for (const ThingId thing : things) {
        text += thing ? fmt::format(" {}", thing.index()) : " -";
    }
    return text;
}

Things read_things(std::span<const std::string> words, std::size_t at_least) {
    Things things;
    for (const std::string& word : words) {
        things.push_back(word == "-" ? ThingId() : ThingId(number_below(word, limits::copies)));
    }
    require(things.size() >= at_least, bad_cues);
    return things;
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
    // In the order of Type.
    constexpr std::array<std::string_view, 6> suffixes{"", "?", "@", ">", "", "$"};
    return world_.property_ids[property] +
           std::string(suffixes[static_cast<std::size_t>(world_.property_types[property])]);
}

std::string SaveCodec::write(Location location) const {
    if (location.thing()) {
        return std::to_string(location.thing().index());
    }
    if (location.is_map()) {
        return fmt::format("{}/{}", world_.maps[location.map()].id, whole_map);
    }
    return location == Location::hero() ? "hero" : replace_all(world_.place_id(location), " ", "/");
}

Location SaveCodec::read_location(std::string_view word) const {
    if (word == "nowhere" || word == "hero") {
        return word == "hero" ? Location::hero() : Location::nowhere();
    }
    if (parse_integer(word)) {
        return Location(ThingId(index_below(word, limits::copies)));
    }
    const Pieces parts(word, '/');
    if (parts.size() == 2 && parts.back() == whole_map) {
        return Location(find(maps_, parts[0]));
    }
    if (parts.size() != 3) {
        return Location(find(rooms_, word));
    }
    const MapId map = find(maps_, parts[0]);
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
    if (type == Type::direction) {
        return std::string(*value == no_direction ? "none" : id_of(static_cast<Direction>(*value)));
    }
    return type == Type::location ? write(Location::unpack(*value)) : std::to_string(*value);
}

std::optional<Value> SaveCodec::read_value(Type type, std::string_view word) const {
    if (word == "-") {
        return std::nullopt;
    }
    if (type == Type::direction) {
        const std::optional<Direction> direction = direction_with_id(word);
        expect(direction || word == "none", word);
        return direction ? static_cast<Value>(*direction) : no_direction;
    }
    if (type == Type::number || type == Type::text) {
        const std::optional<Value> number = parse_integer(word);
        expect(number.has_value(), word);
        return number;
    }
    return type == Type::location ? read_location(word).pack() : static_cast<Value>(index_below(word, 2));
}

std::string SaveCodec::write(const Change& change) const {
    const std::uint32_t subject = change.fact.subject();
    const auto value = [&](Type type) { return write(type, change.value); };
    const auto index = static_cast<std::size_t>(change.value.value_or(0));
    const auto state_of = [&](Location owner) {
        const PropertyId which(change.fact.detail());
        return fmt::format("state {} {} {}", write(owner), write_property(which),
                           value(world_.property_types[which]));
    };
    switch (change.fact.sort()) {
    case Fact::Sort::terrain: {
        const Location cell(MapId(subject), world_.maps[MapId(subject)].point_of(change.fact.detail()));
        return fmt::format("terrain {} {}", write(cell),
                           change.value ? world_.terrains[TerrainId(index)].id : "-");
    }
    case Fact::Sort::thing_definition:
        if (change.value && index < kind_ids.size()) {
            return fmt::format("copy {} {}", subject, kind_ids[index]);
        }
        return fmt::format("copy {} {}", subject,
                           change.value ? std::to_string(index - kind_ids.size()) : "-");
    case Fact::Sort::thing_location: return fmt::format("location {} {}", subject, value(Type::location));
    case Fact::Sort::thing_property: return state_of(Location(ThingId(subject)));
    case Fact::Sort::room_property: return state_of(Location(RoomId(subject)));
    case Fact::Sort::visited:
        return fmt::format("visited {} {}", world_.rooms[RoomId(subject)].id, value(Type::truth));
    case Fact::Sort::fired: return fmt::format("fired {} {}", subject, value(Type::truth));
    case Fact::Sort::variable: {
        const Variable& variable = world_.variables[VariableId(subject)];
        return fmt::format("variable {} {}", variable.id, value(variable.type));
    }
    case Fact::Sort::string:
        return fmt::format("string {} {} {}", subject, change.fact.detail(), value(Type::number));
    default: return fmt::format("{} {}", core_ids[subject], value(type_of(static_cast<Fact::Core>(subject))));
    }
}

std::string SaveCodec::write(const Run& run) const {
    return run.length == 1 ? write(run.first) : fmt::format("{} *{}", write(run.first), run.length);
}

Run SaveCodec::read_run(std::string_view line) const {
    const std::size_t star = line.starts_with("terrain") ? line.find('*') : std::string_view::npos;
    Run run{read_change(line.substr(0, star))};
    if (star != std::string_view::npos) {
        const Fact fact = run.first.fact;
        const std::size_t cells_left = world_.maps[MapId(fact.subject())].tiles.size() - fact.detail();
        run.length = static_cast<std::uint32_t>(index_below(line.substr(star + 1), cells_left + 1));
        expect(run.length > 0, line);
    }
    return run;
}

Change SaveCodec::read_change(std::string_view line) const {
    const Pieces words(line, ' ');
    expect(words.size() >= 2 && words.size() <= 4, line);
    const std::string_view sort = words[0];
    const std::string_view value = words.back();
    if (words.size() == 2) {
        const auto which = static_cast<Fact::Core>(position_in(core_ids, sort));
        return {Fact::core(which), read_value(type_of(which), value).value_or(0)};
    }
    if (words.size() == 4 && sort == "string") {
        constexpr std::size_t most_strings = std::size_t{1} << 28U;
        return {Fact::string(index_below(words[1], most_strings), index_below(words[2], most_strings)),
                read_value(Type::number, value)};
    }
    if (words.size() == 4) {
        const Location owner = read_location(words[1]);
        const PropertyId which = find(properties_, words[2]);
        expect(sort == "state" && (owner.thing() || owner.room()), words[1]);
        return {owner.thing() ? Fact::property(owner.thing(), which) : Fact::property(owner.room(), which),
                read_value(world_.property_types[which], value)};
    }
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
    expect(sort == "copy" && subject.thing(), line);
    if (value == "-") {
        return {Fact::definition(subject.thing()), std::nullopt};
    }
    const std::size_t kinds = kind_ids.size();
    const std::size_t index = parse_integer(value)
                                  ? kinds + index_below(value, world_.definitions.size() - kinds)
                                  : position_in(kind_ids, value);
    return {Fact::definition(subject.thing()), static_cast<Value>(index)};
}

std::string SaveCodec::write(const Discovery& discovery) const {
    using Sort = Discovery::Sort;
    const std::string_view id = discovery_ids[static_cast<std::size_t>(discovery.sort)];
    if (discovery.is_of_a_fact()) {
        const auto value = discovery.sort == Sort::remembered ? std::optional(discovery.value) : std::nullopt;
        return fmt::format("{} {}", id, write(Change{discovery.fact, value}));
    }
    if (discovery.sort == Sort::shown) {
        return fmt::format("{} {}", id, discovery.value);
    }
    if (discovery.sort == Sort::harmful_terrain) {
        return fmt::format("{} {} {}", id, write(discovery.subject),
                           world_.terrains[TerrainId(static_cast<std::size_t>(discovery.value))].id);
    }
    const bool has_direction = discovery.sort == Sort::way || discovery.sort == Sort::barred ||
                               discovery.sort == Sort::warned || discovery.sort == Sort::exit;
    std::string line = fmt::format("{} {}", id, write(discovery.subject));
    if (has_direction || discovery.detail != Location::nowhere()) {
        line += " " + write(discovery.detail);
    }
    return has_direction ? fmt::format("{} {}", line, id_of(discovery.direction)) : line;
}

Discovery SaveCodec::read_discovery(std::string_view line) const {
    using Sort = Discovery::Sort;
    const Pieces words(line, ' ');
    expect(words.size() >= 2, line);
    const auto sort = static_cast<Sort>(position_in(discovery_ids, words[0]));
    if (sort == Sort::remembered || sort == Sort::seen_again) {
        const Change change = read_change(trim(line).substr(words[0].size()));
        const Location holder = Location::unpack(change.value.value_or(0));
        const bool is_misplaced = change.fact.sort() == Fact::Sort::thing_location && !holder.is_place() &&
                                  holder != Location::nowhere();
        expect(can_be_remembered(change.fact) && !is_misplaced, line);
        expect(change.value.has_value() == (sort == Sort::remembered), line);
        return {.sort = sort, .fact = change.fact, .value = change.value.value_or(0)};
    }
    if (sort == Sort::shown) {
        return {.sort = sort, .value = static_cast<Value>(index_below(words[1], world_.variations.size()))};
    }
    if (sort == Sort::harmful_terrain) {
        return {
            .sort = sort, .subject = read_location(words[1]), .value = find(terrains_, words.back()).index()};
    }
    const std::optional<Direction> way = words.size() > 3 ? direction_with_id(words[3]) : Direction::north;
    expect(way.has_value(), line);
    const Location subject = read_location(words[1]);
    const Location detail = words.size() > 2 ? read_location(words[2]) : Location::nowhere();
    const bool is_of_thing = sort == Sort::thing || sort == Sort::clue;
    const bool is_of_room = sort == Sort::room || sort == Sort::room_seen;
    expect(is_of_thing ? static_cast<bool>(subject.thing()) : subject.is_place(), line);
    expect((!is_of_room || subject.is_room()) && (sort != Sort::cell || subject.is_cell()), line);
    expect(!detail.thing() && !detail.is_map(), line);
    return {sort, subject, *way, detail};
}

void read_context_part(const std::string& part, std::span<const std::string> values, ReplayContext& context) {
    if (part == "pronouns") {
        const Things things = read_things(values, 2);
        context.referents = {things[0], Things(things.begin() + 2, things.end()), things[1]};
    } else if (part == "answer" && !values.empty()) {
        // The keys for a slot that was left out are the largest, and too large for a Value.
        const std::optional<std::uint64_t> key = parse_seed(values.front());
        require(key.has_value(), bad_cues);
        context.answers[static_cast<std::size_t>(*key)] = read_things(values.subspan(1), 1);
    } else if (part == "tool") {
        const Things things = read_things(values, 2);
        context.tools.push_back({things[0], things[1]});
    } else if (part == "steps") {
        for (const std::string& word : values) {
            context.steps.push_back(direction_with_id(word));
        }
    } else if (part == "intervenes") {
        context.intervenes = true;
    } else {
        require(part == "unknown", bad_cues);
        context.known = false;
    }
}

Words write_context(const ReplayContext& context, const Referents& before) {
    Words parts;
    if (const Referents& now = context.referents; now != before) {
        parts.push_back("pronouns" + write_things({now.it, now.person}) + write_things(now.them));
    }
    for (const auto& [key, things] : context.answers) {
        parts.push_back(fmt::format("answer {}{}", key, write_things(things)));
    }
    for (const ToolChoice& choice : context.tools) {
        parts.push_back("tool" + write_things({choice.obstacle, choice.tool}));
    }
    std::string steps;
    for (const std::optional<Direction>& direction : context.steps) {
        steps.append(" ").append(direction ? id_of(*direction) : "wait");
    }
    if (!steps.empty()) {
        parts.push_back("steps" + steps);
    }
    if (context.intervenes) {
        parts.emplace_back("intervenes");
    }
    if (!context.known) {
        parts.emplace_back("unknown");
    }
    return parts;
}

} // namespace frupal
