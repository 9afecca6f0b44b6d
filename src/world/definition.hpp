#pragma once

#include "platform/strings.hpp"
#include "world/color.hpp"
#include "world/expression.hpp"
#include "world/location.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace frupal {

/// The built-in kinds. They are also the first definitions of every world, in this order.
enum class Kind : std::uint8_t {
    thing,
    scenery,
    container,
    supporter,
    door,
    device,
    person,
    food,
    obstacle,
    tool,
    treasure,
    clue,
    vehicle
};

inline constexpr std::array<std::string_view, 13> kind_ids{
    "thing", "scenery",  "container", "supporter", "door", "device", "person",
    "food",  "obstacle", "tool",      "treasure",  "clue", "vehicle"};

/// The built-in states: the first entries of World::property_ids.
namespace property {

inline constexpr PropertyId open{0};
inline constexpr PropertyId locked{1};
inline constexpr PropertyId switched_on{2};
inline constexpr PropertyId worn{3};
inline constexpr PropertyId light{4};
inline constexpr PropertyId fixed{5};
inline constexpr PropertyId price{6};
/// For agreement in texts; rules cannot set it.
inline constexpr PropertyId plural{7};
/// The hero has had it, so its price no longer has to be paid. Rules cannot name it.
inline constexpr PropertyId owned{8};
/// How it is attached to its holder: a Position. Rules cannot name it.
inline constexpr PropertyId position{9};
/// Kept only for a thing with an `initial` text. Rules cannot name it.
inline constexpr PropertyId moved{10};

inline constexpr auto ids =
    std::to_array<std::string_view>({"open", "locked", "switched_on", "worn", "light", "fixed", "price",
                                     "(plural)", "(owned)", "(position)", "(moved)"});

} // namespace property

/// The starting values of a thing's or a room's states and vars. What is not listed is 0.
class Properties {
public:
    std::optional<Value> find(PropertyId property) const {
        for (const auto& [id, value] : values_) {
            if (id == property) {
                return value;
            }
        }
        return std::nullopt;
    }
    Value get(PropertyId property) const { return find(property).value_or(0); }
    void set(PropertyId property, Value value);

    bool empty() const { return values_.empty(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    std::vector<std::pair<PropertyId, Value>> values_;
};

/// How a thing is attached to the thing that holds it. Once moved, it is `inside`.
enum class Position : std::uint8_t {
    inside,
    part,
    under,
    behind,
    /// Out of sight on a person whose other things show.
    pocketed,
    /// Only in a definition: the copy is `inside`, and worn.
    worn
};

/// What a copy has for being in that position, over its definition's states.
Properties states_for(Position position);

enum class Pronoun : std::uint8_t { it, she, he, they };

inline constexpr std::array<std::string_view, 4> pronoun_ids{"it", "she", "he", "they"};

/// The answers to a topic that is written as more than a text. What they do is in a rule that the loader
/// makes.
struct TopicScript {
    struct Line {
        /// Its `if`, and that its `once` is not spent. The person is the noun.
        std::optional<Expression> condition;
        /// May be none.
        TextId reply;
        bool is_suggested = false;
    };

    /// The first of the topic's names, as written.
    std::string name;
    std::vector<Line> lines;
};

struct Topic {
    /// Empty for the reply to everything else.
    Words words;
    /// It has at most one of these.
    TextId reply;
    ScriptId script;
};

/// A bit for each small ASCII letter; none for any other byte.
constexpr std::uint32_t initial_bit(char initial) {
    return initial >= 'a' && initial <= 'z' ? 1U << static_cast<unsigned>(initial - 'a') : 0;
}

/// An entry of `things`, with all that it inherits filled in.
struct Definition {
    /// For an unnamed definition, the id of the one that it inherits.
    std::string id;
    DefinitionId parent;
    Kind kind = Kind::thing;

    TextId name;
    Words words;
    /// Each initial_bit() that a word for it can have, where the words never vary.
    std::uint32_t initials = ~std::uint32_t{0};
    /// Empty for a proper name; none to go by the name's spelling.
    std::optional<std::string> article;
    TextId description;
    TextId appearance;
    TextId initial;
    std::optional<Pronoun> pronoun;
    TextId text;
    char32_t glyph = U'*';
    std::optional<Color> color;
    std::optional<Color> background;

    Properties properties;
    bool keep = false;
    bool wearable = false;
    int sight = 0;
    std::vector<DefinitionId> contents;
    /// Of each of `contents`. Empty if all are `inside`.
    std::vector<Position> positions;
    std::vector<Location> found_in;

    /// A rideable thing is enterable too, and a pushable one solid.
    bool enterable = false;
    bool rideable = false;
    bool distant = false;
    bool pushable = false;
    bool solid = false;
    bool opaque = false;
    bool announce = false;
    /// A person whose things are in view.
    bool has_hands = false;
    /// While this holds, with the person as `it`, orders are carried out.
    std::optional<Expression> obeys;
    std::vector<std::pair<DefinitionId, Value>> buys;

    bool openable = false;
    bool transparent = false;
    std::optional<Value> capacity;
    DefinitionId key;
    std::vector<Topic> topics;
    Value restores = 0;
    Value effort = 0;
    std::vector<DefinitionId> removes;
    Value rating = 1;
    Value worth = 0;
    TextId win;
    /// What the money stat shows in place of its number once this has won the game.
    TextId fortune;
    /// Clues that name nothing are about this.
    bool goal = false;
    DefinitionId about;
    bool truthful = true;
    std::vector<TerrainId> crosses;

    /// The starting copies, those of descendants too, oldest first. Filled only where a rule or a text names
    /// it.
    std::vector<ThingId> copies;

    bool has(Position position) const { return std::ranges::count(positions, position) != 0; }
    bool hides_things() const { return has(Position::under) || has(Position::behind); }
    /// Of one of `contents`.
    Position position_of(std::size_t index) const {
        return positions.empty() ? Position::inside : positions[index];
    }
};

/// A thing as the world starts.
struct Copy {
    DefinitionId definition;
    Location location;
    /// For a spread thing, its places.
    std::vector<Location> places;
    /// Where it differs from its definition.
    Properties properties;
    /// It starts with nothing inside. Most do, and are spared a search of the placements.
    bool bare = true;
};

} // namespace frupal
