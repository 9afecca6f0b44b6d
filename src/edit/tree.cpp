#include "edit/tree.hpp"

#include "edit/edit_error.hpp"
#include "platform/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::edit {
namespace {

// A map has no text, so that field is free to carry this mark.
constexpr std::string_view tall_mark = "tall";

bool has_key(const Entry& entry, std::string_view key) {
    const std::string_view written = entry.key.text;
    const auto lower = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
    const bool is_padded = !written.empty() && (written.front() <= ' ' || written.back() <= ' ');
    return std::ranges::equal(is_padded ? trim(written) : written, key, {}, lower, lower);
}

bool is_blank(const Node& node) {
    return !node.is_scalar() && node.items.empty() && node.entries.empty();
}

} // namespace

Node scalar(std::string text) {
    return {.shape = Node::Shape::scalar, .text = std::move(text)};
}

Node list_of(Nodes items) {
    return {.shape = Node::Shape::list, .items = std::move(items)};
}

Node short_map() {
    return {.shape = Node::Shape::map};
}

Node tall_map() {
    return {.shape = Node::Shape::map, .text = std::string(tall_mark)};
}

bool is_tall(const Node& node) {
    return node.is_map() && node.text == tall_mark;
}

const Node* find_key(const Node& map, std::string_view key) {
    const auto entry = std::ranges::find_if(map.entries, [&](const Entry& one) { return has_key(one, key); });
    return entry != map.entries.end() ? &entry->value : nullptr;
}

Node* find_key(Node& map, std::string_view key) {
    return const_cast<Node*>(find_key(std::as_const(map), key));
}

Node& map_under(Node& map, std::string_view key, Node blank) {
    if (const Node* found = find_key(map, key); found == nullptr || is_blank(*found)) {
        set_key(map, key, std::move(blank));
    }
    Node& value = *find_key(map, key);
    if (!value.is_map()) {
        throw EditError(fmt::format("`{}` on line {} should hold keys and values. Mend that by hand first.",
                                    key, value.spot.line));
    }
    return value;
}

void set_key(Node& map, std::string_view key, Node value) {
    if (Node* found = find_key(map, key)) {
        *found = std::move(value);
    } else {
        map.shape = Node::Shape::map;
        map.entries.push_back({scalar(std::string(key)), std::move(value)});
    }
}

void erase_key(Node& map, std::string_view key) {
    std::erase_if(map.entries, [&](const Entry& entry) { return has_key(entry, key); });
}

void set_keys(Node& map, const Node& keys) {
    for (const auto& [key, value] : keys.entries) {
        value.is_empty() ? erase_key(map, key.text) : set_key(map, key.text, value);
    }
}

void set_items(Node& value, Nodes items) {
    if (value.is_list()) {
        value.items = std::move(items);
    } else {
        value = items.size() == 1 ? std::move(items.front()) : list_of(std::move(items));
    }
}

bool same(const Node& left, const Node& right) {
    if (is_blank(left) || is_blank(right) || left.shape != right.shape) {
        return is_blank(left) && is_blank(right);
    }
    const auto same_entry = [](const Entry& one, const Entry& other) {
        return one.key.text == other.key.text && same(one.value, other.value);
    };
    return left.is_scalar() ? left.text == right.text
                            : std::ranges::equal(left.items, right.items, same) &&
                                  std::ranges::equal(left.entries, right.entries, same_entry);
}

Node as_new(Node node) {
    node.spot = {};
    return node;
}

} // namespace frupal::edit
