#pragma once

#include "world/world.hpp"

#include <functional>
#include <variant>

// Every key of a world file is one row of the tables in keys.cpp. The loader reads by those rows, `frupal
// schema` describes them, and the editor's forms are made from them. A row such as
//
//     {"worth", type::number, into<&Definition::worth>, "Added to the money.", {Kind::treasure}}
//
// is all that a plain key needs. Then run `frupal schema > grammar/world.schema.json`.
namespace frupal {

class Fields;
struct Loader;
struct Node;

struct ValueType {
    /// Its name under `definitions` in grammar/value_types.json.
    std::string_view id;
    /// Set for a number, and only for a number.
    std::optional<Value> least;
    /// A text that is held to the length limit of names.
    bool is_name = false;
    /// A text in which `it` is the thing that has the key.
    bool allows_it = false;
};

/// The kinds of thing that may have a key. An empty set allows every kind.
class Kinds {
public:
    constexpr Kinds(std::initializer_list<Kind> kinds = {}) {
        for (const Kind kind : kinds) {
            bits_ |= 1U << static_cast<unsigned>(kind);
        }
    }

    bool names(Kind kind) const { return (bits_ >> static_cast<unsigned>(kind) & 1U) != 0; }
    bool allows(Kind kind) const { return bits_ == 0 || names(kind); }
    Words ids() const;

private:
    unsigned bits_ = 0;
};

/// How a key appears in the editor's forms. Each text may be left empty.
struct FormField {
    enum class Shown : std::uint8_t { always, when_new, never };

    /// In place of the key's help.
    std::string_view hint;
    /// The value that a form for something new starts with.
    std::string_view offered;
    /// In place of the key's name.
    std::string_view label;
    Shown shown = Shown::always;
};

/// What a map of keys is read into; nothing if all of its keys have custom readers.
using KeyOwner =
    std::variant<std::monostate, Definition*, Exit*, Hero*, Map*, Room*, Rule*, Terrain*, Verb*, World*>;

/// The starting value of a state, such as `locked`, which rules may change in play.
struct StateSlot {
    Properties* properties;
    PropertyId id;
};

/// Where in its owner a key's value goes. The C++ type decides how the value is read.
using KeySlot = std::variant<bool*, int*, Value*, std::optional<Value>*, StateSlot, TextId*, Color*,
                             std::optional<Color>*, Sense*, DefinitionId*, std::vector<DefinitionId>*,
                             std::vector<TerrainId>*, std::vector<Location>*>;

struct FormatKey {
    std::string_view name;
    ValueType type;
    /// Null if a custom reader, or another pass of the loader, reads the value.
    KeySlot (*slot)(KeyOwner);
    std::string_view help;
    Kinds kinds{};
    FormField form{};
};

/// The keys of one sort of map, in the order in which they are read.
using FormatKeys = std::span<const FormatKey>;

extern const FormatKeys world_keys, hero_keys, terrain_keys, thing_keys, map_keys, room_keys, exit_keys,
    verb_keys, keyword_keys, rule_keys, simple_effect_keys, control_effect_keys, branch_keys, test_keys,
    question_keys, choice_keys, ending_keys, topic_keys, procedure_keys, hint_keys;

/// Null if there is no such key.
const FormatKey* key_named(FormatKeys keys, std::string_view name);

/// Code for a key that a row cannot describe. If the row has a slot too, this runs after it is filled.
struct CustomReader {
    std::string_view name;
    std::function<void(const Node&)> read;
};

/// Reads each key that the map has, and makes all of `keys` known to `fields`. An error in one does not stop
/// the rest. Keys of another kind of thing are skipped, and the first of those is returned.
const FormatKey* read_keys(Loader& loader, Fields& fields, FormatKeys keys, KeyOwner owner = {},
                           std::initializer_list<CustomReader> custom = {});

} // namespace frupal
