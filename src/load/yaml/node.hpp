#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace frupal {

/// A place in one of the files being loaded.
struct Spot {
    std::uint32_t file = 0;
    std::uint32_t offset = 0;
    /// Counted from 1.
    std::uint32_t line = 1;
};

struct Entry;

/// A YAML value with its place. Aliases are expanded, and no key is there twice.
struct Node {
    enum class Shape : std::uint8_t { empty, scalar, list, map };

    Shape shape = Shape::empty;
    Spot spot;
    std::string text;
    std::vector<Node> items;
    std::vector<Entry> entries;

    bool is_empty() const { return shape == Shape::empty; }
    bool is_scalar() const { return shape == Shape::scalar; }
    bool is_list() const { return shape == Shape::list; }
    bool is_map() const { return shape == Shape::map; }

    /// The value under a key, or null.
    const Node* find(std::string_view key) const;
};

struct Entry {
    Node key;
    Node value;
};

inline const Node* Node::find(std::string_view key) const {
    for (const Entry& entry : entries) {
        if (entry.key.text == key) {
            return &entry.value;
        }
    }
    return nullptr;
}

} // namespace frupal
