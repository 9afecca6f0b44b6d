#pragma once

#include "platform/strings.hpp"
#include "world/color.hpp"
#include "world/location.hpp"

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

inline constexpr std::array<std::string_view, 9> ids{"open",  "locked", "switched_on", "worn",   "light",
                                                     "fixed", "price",  "(plural)",    "(owned)"};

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

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

private:
    std::vector<std::pair<PropertyId, Value>> values_;
};

struct Topic {
    /// Empty for the reply to everything else.
    Words words;
    TextId reply;
};

/// An entry of `things`, with all that it inherits filled in.
struct Definition {
    /// For an unnamed definition, the id of the one that it inherits.
    std::string id;
    DefinitionId parent;
    Kind kind = Kind::thing;

    TextId name;
    Words words;
    /// Empty for a proper name; none to go by the name's spelling.
    std::optional<std::string> article;
    TextId description;
    TextId appearance;
    TextId text;
    char32_t glyph = U'*';
    std::optional<Color> color;
    std::optional<Color> background;

    Properties properties;
    bool keep = false;
    bool wearable = false;
    int sight = 0;
    std::vector<DefinitionId> contents;
    std::vector<Location> found_in;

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
};

/// A thing as the world starts.
struct Copy {
    DefinitionId definition;
    Location location;
    /// For a spread thing, its places.
    std::vector<Location> places;
};

} // namespace frupal
