#include "edit/reparse.hpp"

#include "edit/edit_error.hpp"
#include "edit/outline.hpp"
#include "edit/parse.hpp"
#include "edit/spans.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace frupal::edit {
namespace {

void move_places(Node& node, const Shifts& shifts) {
    node.spot = shifts(node.spot);
    for (Node& item : node.items) {
        move_places(item, shifts);
    }
    for (Entry& entry : node.entries) {
        entry.key.spot = shifts(entry.key.spot);
        move_places(entry.value, shifts);
    }
}

/// Puts the omissions back into the tree of an outline, whose places are already those of the whole text.
/// Each step returns false if the outline was not parsed as the omissions took for granted.
class Grafter {
public:
    Grafter(const Outline& outline, std::string_view text)
        : outline_(outline), text_(text), left_(outline.omissions) {}

    bool graft_all(Node& root) { return graft(root) && left_.empty(); }

private:
    bool graft(Node& node) {
        return node.is_list() ? graft_items(node) : node.is_map() ? graft_entries(node) : graft_rows(node);
    }

    /// Null unless the next omission ends just where this child starts.
    const Omission* take_omission_before(const Node& child) {
        if (left_.empty() || left_.front().end != child.spot.offset || !left_.front().rows.empty()) {
            return nullptr;
        }
        return &std::exchange(left_, left_.subspan(1)).front();
    }

    bool graft_items(Node& list) {
        for (Node& item : std::exchange(list.items, {})) {
            if (const Omission* omission = take_omission_before(item)) {
                if (omission->items.empty() || list.items.empty()) {
                    return false;
                }
                for (const Node& old : omission->items) {
                    move_places(list.items.emplace_back(old), outline_.shifts);
                }
            }
            // An empty item has the place of whatever follows, which may have been left out.
            if (item.is_empty() || !graft(list.items.emplace_back(std::move(item)))) {
                return false;
            }
        }
        return true;
    }

    bool graft_entries(Node& map) {
        std::vector<Entry> parsed = std::exchange(map.entries, {});
        std::unordered_set<std::string_view> keys;
        std::size_t count = parsed.size();
        for (const Entry& entry : parsed) {
            keys.insert(entry.key.text);
            const auto omission =
                std::ranges::lower_bound(left_, std::size_t{entry.key.spot.offset}, {}, &Omission::end);
            count += omission != left_.end() && omission->end == entry.key.spot.offset
                         ? omission->entries.size()
                         : 0;
        }
        map.entries.reserve(count);
        const auto is_repeated = [&](const Entry& old) { return keys.contains(old.key.text); };
        for (Entry& entry : parsed) {
            if (const Omission* omission = take_omission_before(entry.key)) {
                if (omission->entries.empty() || map.entries.empty() ||
                    std::ranges::any_of(omission->entries, is_repeated)) {
                    return false;
                }
                for (const Entry& old : omission->entries) {
                    Entry& added = map.entries.emplace_back(old);
                    added.key.spot = outline_.shifts(added.key.spot);
                    move_places(added.value, outline_.shifts);
                }
            }
            map.entries.push_back({entry.key, std::move(entry.value)});
            if (!graft(map.entries.back().value)) {
                return false;
            }
        }
        return true;
    }

    bool graft_rows(Node& block) {
        const auto is_its_own = [&](const Omission& one) {
            return !one.rows.empty() && one.block == block.spot.offset;
        };
        const std::span<const Omission> own(left_.begin(), std::ranges::find_if_not(left_, is_its_own));
        if (own.empty()) {
            return true;
        }
        left_ = left_.subspan(own.size());
        const std::string parsed = std::exchange(block.text, {});
        block.text.reserve(parsed.size() + own.back().end - own.front().begin);
        std::size_t taken = 0;
        std::size_t line = line_end(text_, block.spot.offset) + 1;
        for (const Omission& omission : own) {
            for (; line < omission.begin && taken < parsed.size(); line = line_end(text_, line) + 1) {
                const std::size_t end = line_end(parsed, taken) + 1;
                block.text.append(parsed, taken, end - taken);
                taken = end;
            }
            if (taken >= parsed.size()) {
                return false;
            }
            for (const std::string_view row : omission.rows) {
                block.text.append(row).push_back('\n');
            }
            line = omission.end;
        }
        block.text.append(parsed, taken);
        return true;
    }

    const Outline& outline_;
    std::string_view text_;
    std::span<const Omission> left_;
};

/// With the places that its values have in the whole text.
std::optional<Node> parse_outline(const Outline& outline, std::string_view text) {
    std::string kept;
    Shifts to_whole;
    std::size_t done = 0;
    for (const Omission& omission : outline.omissions) {
        kept += text.substr(done, omission.begin - done);
        to_whole.add(kept.size(), static_cast<std::ptrdiff_t>(omission.end - omission.begin), omission.lines);
        done = omission.end;
    }
    kept += text.substr(done);
    try {
        ParsedFile parsed = parse_file("", std::move(kept));
        move_places(parsed.root, to_whole);
        return parsed.warnings.empty() && compose(parsed.text) == parsed.text
                   ? std::optional(std::move(parsed.root))
                   : std::nullopt;
    } catch (const EditError&) {
        return std::nullopt;
    }
}

} // namespace

Replacements replacements_of(std::span<const Splice> splices) {
    Replacements replacements;
    for (const auto& [begin, end, text] : splices) {
        if (begin != end || !text.empty()) {
            replacements.push_back({begin, end, text.size()});
        }
    }
    return replacements;
}

Replacements inverse_of(const Replacements& replacements) {
    Replacements inverse;
    std::size_t added = 0;
    std::size_t removed = 0;
    for (const auto& [begin, end, length] : replacements) {
        const std::size_t now = begin + added - removed;
        inverse.push_back({now, now + length, end - begin});
        added += length;
        removed += end - begin;
    }
    return inverse;
}

std::optional<ParsedFile> reparse(const ParsedFile& before, std::string_view text,
                                  const Replacements& replacements) {
    const std::optional<Outline> outline = outline_of(before, text, replacements);
    if (!outline || outline->omissions.empty()) {
        return std::nullopt;
    }
    std::optional<Node> root = parse_outline(*outline, text);
    if (!root || !Grafter(*outline, text).graft_all(*root)) {
        return std::nullopt;
    }
    ParsedFile after{std::string(text), std::move(*root), before.warnings};
    for (Problems::Problem& warning : after.warnings) {
        warning.spot = outline->shifts(warning.spot);
    }
    return after;
}

} // namespace frupal::edit
