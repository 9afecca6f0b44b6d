#pragma once

#include "load/problems.hpp"

// Plain values out of Nodes. Each function throws a LoadError that says what was wanted.
namespace frupal {

const std::string& as_string(const Node& node);
/// The same node, once its text is found to be within the limit for names.
const Node& as_name(const Node& node);
Value as_integer(const Node& node, Value least = std::numeric_limits<Value>::min());
bool as_truth(const Node& node);
std::optional<bool> parse_truth(std::string_view text);
/// In lower case.
std::string as_id(const Node& node);
char32_t as_character(const Node& node);
Color as_color(const Node& node);
/// A name as in `color_ids`, or "#rrggbb".
std::optional<Color> parse_color(std::string_view text);
/// "3 1" or "3, 1".
std::optional<Point> parse_point(std::string_view text);

/// A list's items. One item may stand alone, and an empty value has none.
std::span<const Node> as_list(const Node& node);
/// A map's entries. An empty value has none.
std::span<const Entry> as_entries(const Node& node);

/// The position of a node's text among `choices`.
std::size_t as_choice(const Node& node, std::span<const std::string_view> choices, std::string_view what);

/// A row of a map's `tiles`.
struct TileRow {
    /// The scalar that it is part of.
    const Node* node;
    std::string_view text;
};

/// Unless a space is a tile, spaces at the end of a row and empty rows are dropped.
std::vector<TileRow> rows_of(const Node& tiles, bool space_is_a_tile);

/// Reads a map with known keys, and reports those that nothing asked for.
class Fields {
public:
    /// `what` names the map in messages: "a room".
    Fields(Problems& problems, const Node& node, std::string what);

    /// The value, or null. Either way the key is now known.
    const Node* find(std::string_view key);
    const Node& require(std::string_view key);

    /// Calls `reader` if the key is there. An error in it does not stop the other keys from being read.
    void read(std::string_view key, const std::function<void(const Node&)>& reader);

    /// Reports the unknown keys.
    void finish();

private:
    /// The `world` of `{say: Hello, world}`.
    bool is_stray(const Entry& entry) const;
    void report_unknown(const Entry& entry);

    Problems* problems_;
    const Node* node_;
    std::string what_;
    std::vector<std::string_view> known_;
};

} // namespace frupal
