#pragma once

#include "load/yaml/node.hpp"

// An edit is made to a copy of the file's YAML tree, with these. rewrite() then works out what text to
// change.
namespace frupal::edit {

using Nodes = std::vector<Node>;

Node scalar(std::string text);
Node list_of(Nodes items);
/// A map that is written on one line if it fits.
Node short_map();
/// A map that is written with a line for each key, where the file allows.
Node tall_map();
bool is_tall(const Node& node);

/// Letter case does not matter, as in an id. Null if the key is not there.
const Node* find_key(const Node& map, std::string_view key);
Node* find_key(Node& map, std::string_view key);
/// The map under a key, which is added as `blank` if it is missing or empty.
Node& map_under(Node& map, std::string_view key, Node blank = tall_map());
void set_key(Node& map, std::string_view key, Node value);
void erase_key(Node& map, std::string_view key);
/// Sets each entry of `keys`. One with no value is taken away.
void set_keys(Node& map, const Node& keys);

/// Makes a value hold these items. One may stand alone, unless the value is a list already.
void set_items(Node& value, Nodes items);

/// Whether they mean the same. An empty list, an empty map and no value all do.
bool same(const Node& left, const Node& right);

/// A copy that counts as new, for putting somewhere else. Other nodes are known by their places in the file.
Node as_new(Node node);

} // namespace frupal::edit
