// Between brackets a comma ends a value, so YAML cuts `{call: award(1, 2)}` and `[if: sees(a, b)]` in two.
#include "load/yaml/yaml_traps.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <vector>

namespace frupal {
namespace {

std::ptrdiff_t open_parentheses(std::string_view text) {
    return std::ranges::count(text, '(') - std::ranges::count(text, ')');
}

/// Whether the source has both unquoted, with only a comma between them.
bool follows_at_comma(std::string_view source, const Node& first, const Node& second) {
    const std::size_t end = first.spot.offset + first.text.size();
    return second.is_scalar() && end < second.spot.offset && second.spot.offset < source.size() &&
           source.substr(first.spot.offset).starts_with(first.text) &&
           source.substr(second.spot.offset).starts_with(second.text) &&
           split_at_spaces(source.substr(end, second.spot.offset - end)) == Words{","};
}

/// These give the text that an element ends with, if a call could start in it.
Node* value_of_entry(Entry& entry) {
    return entry.value.is_scalar() ? &entry.value : nullptr;
}

Node* value_of_pair(Node& item) {
    return item.entries.size() == 1 ? value_of_entry(item.entries.front()) : nullptr;
}

Node* plain_item(Node& item) {
    return item.is_scalar() ? &item : nullptr;
}

/// The text that is all of an element.
const Node* whole_of(const Entry& entry) {
    return entry.value.is_empty() ? &entry.key : nullptr;
}

const Node* whole_of(const Node& item) {
    return &item;
}

template <class Element>
void rejoin_among(Problems& problems, std::string_view source, std::vector<Element>& elements,
                  Node* (*tail_of)(Element&)) {
    std::vector<bool> is_joined(elements.size());
    for (std::size_t first = 0, end = 1; end < elements.size(); first = end++) {
        Node* const head = tail_of(elements[first]);
        std::ptrdiff_t open = head != nullptr ? open_parentheses(head->text) : 0;
        if (open <= 0) {
            continue;
        }
        std::string text = head->text;
        for (const Node* last = head; open > 0 && end < elements.size(); ++end) {
            const Node* next = whole_of(elements[end]);
            if (next == nullptr || !follows_at_comma(source, *last, *next)) {
                break;
            }
            open += open_parentheses(next->text);
            text.append(", ").append(next->text);
            last = next;
        }
        if (open <= 0) {
            problems.error(head->spot, "{}: {}", split_call_advice, double_quoted(clip(text, 60)));
            head->text = std::move(text);
            std::fill_n(is_joined.begin() + static_cast<std::ptrdiff_t>(first + 1), end - first - 1, true);
        }
    }
    std::size_t index = 0;
    std::erase_if(elements, [&](const Element&) -> bool { return is_joined[index++]; });
}

} // namespace

void rejoin_calls(Problems& problems, Node& node) {
    const std::string_view source = problems.text(node.spot.file);
    rejoin_among(problems, source, node.entries, value_of_entry);
    rejoin_among(problems, source, node.items, value_of_pair);
    // A hint's texts. In any other list of plain items, such as `tiles`, a parenthesis may stand alone.
    for (Entry& entry : node.entries) {
        if (entry.key.text == "say") {
            rejoin_among(problems, source, entry.value.items, plain_item);
        }
    }
}

} // namespace frupal
