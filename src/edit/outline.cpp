#include "edit/outline.hpp"

#include "edit/spans.hpp"
#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <map>

namespace frupal::edit {
namespace {

/// None if the texts differ anywhere else.
std::optional<Shifts> shifts_between(std::string_view before, std::string_view after,
                                     const Replacements& replacements) {
    Shifts shifts;
    std::size_t done = 0;
    for (const auto& [begin, end, length] : replacements) {
        if (begin < done || end > before.size() || !after.starts_with(before.substr(done, begin - done)) ||
            after.size() < begin - done + length) {
            return std::nullopt;
        }
        const std::string_view removed = before.substr(begin, end - begin);
        const std::string_view added = after.substr(begin - done, length);
        shifts.add(end, std::ssize(added) - std::ssize(removed),
                   std::ssize(split(added, '\n')) - std::ssize(split(removed, '\n')));
        after.remove_prefix(begin - done + length);
        done = end;
    }
    return after == before.substr(done) ? std::optional(std::move(shifts)) : std::nullopt;
}

/// The offsets of all that looks like an anchor (&) or an alias (*), by name.
std::multimap<std::string_view, std::size_t> names_after(char sign, std::string_view text) {
    std::multimap<std::string_view, std::size_t> names;
    for (auto at = text.find(sign, 1); at != std::string_view::npos; at = text.find(sign, at + 1)) {
        if (std::string_view(" \t\n[{,:").find(text[at - 1]) != std::string_view::npos) {
            constexpr std::size_t enough = 32;
            const std::string_view rest = text.substr(at + 1, enough);
            names.emplace(rest.substr(0, rest.find_first_of(" \t\n,[]{}")), at);
        }
    }
    return names;
}

/// The offsets of the anchors that have aliases, and of those aliases.
std::vector<std::size_t> shared_values(std::string_view text) {
    const auto anchors = names_after('&', text);
    const auto aliases = names_after('*', anchors.empty() ? "" : text);
    std::vector<std::size_t> offsets;
    for (const auto& [these, those] : {std::pair(&anchors, &aliases), {&aliases, &anchors}}) {
        for (const auto& [name, offset] : *these) {
            if (!name.empty() && those->contains(name)) {
                offsets.push_back(offset);
            }
        }
    }
    return offsets;
}

/// Whether a line of a `|` block, less its indentation, is sure to be read as it stands.
bool is_plain_row(std::string_view row) {
    return !row.empty() && trim(row) == row && !row.starts_with("#: ") && printable(row) == row &&
           compose(row) == row;
}

/// An item, or an entry's key.
const Node& head_of(const Node& collection, std::size_t index) {
    return collection.is_list() ? collection.items[index] : collection.entries[index].key;
}

/// Offsets are in the old text, but for those of the omissions.
class Outliner {
public:
    Outliner(std::string_view before, std::string_view after, const Replacements& replacements, Shifts shifts)
        : before_(before), after_(after), replacements_(replacements), outline_{std::move(shifts)} {}

    /// The node is written between `begin` and `end`, unless it is an alias.
    void thin(const Node& node, std::size_t begin, std::size_t end) {
        const std::size_t count = node.items.size() + node.entries.size();
        const auto start = [&](std::size_t index) {
            return index < count ? head_of(node, index).spot.offset : end;
        };
        if (count == 0 || node.spot.offset < begin || !has_own_place(node)) {
            return;
        }
        for (std::size_t index = 0; index < count; ++index) {
            if (start(index) < node.spot.offset || start(index) >= start(index + 1)) {
                return;
            }
        }
        // The neighbours of a change stay too, since the reader joins some values across a comma.
        const auto stays = [&](std::size_t index) {
            return index == 0 || index + 1 == count || !touching(start(index - 1), start(index + 2)).empty();
        };
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t first = index;
            while (!stays(index)) {
                ++index;
            }
            omit_children(node, first, index);
            if (node.is_list()) {
                thin(node.items[index], start(index), start(index + 1));
            } else {
                thin_entry(node.entries[index], start(index + 1));
            }
        }
    }

    /// Whether that byte is unchanged, and left out.
    bool hides(std::size_t offset) const {
        const std::size_t now = outline_.shifts(offset);
        const auto omission = std::ranges::upper_bound(outline_.omissions, now, {}, &Omission::end);
        return touching(offset, offset).empty() && omission != outline_.omissions.end() &&
               omission->begin <= now;
    }

    Outline finish() && { return std::move(outline_); }

private:
    /// The replacements that reach these two offsets, or anything between them.
    std::span<const Replacement> touching(std::size_t first, std::size_t last) const {
        const auto begin = std::ranges::lower_bound(replacements_, first, {}, &Replacement::end);
        return {begin, std::ranges::upper_bound(begin, replacements_.end(), last, {}, &Replacement::begin)};
    }

    /// An alias has the place of its anchor, and an empty item that of whatever follows.
    bool has_own_place(const Node& node) const {
        return !node.is_empty() && before_[node.spot.offset] != '&';
    }

    std::string_view line_before(std::size_t offset) const {
        return before_.substr(line_start(before_, offset), column_of(before_, offset));
    }

    /// The child at `end` then stands where the one at `first` did.
    void omit_children(const Node& node, std::size_t first, std::size_t end) {
        const Node& gone = head_of(node, first);
        const Node& next = head_of(node, end);
        const bool in_brackets = before_[node.spot.offset] == (node.is_list() ? '[' : '{');
        if (first == end || !has_own_place(gone) || !has_own_place(next) ||
            (!in_brackets && line_before(gone.spot.offset) != line_before(next.spot.offset))) {
            return;
        }
        Omission omission{outline_.shifts(gone.spot).offset, outline_.shifts(next.spot).offset,
                          static_cast<std::ptrdiff_t>(next.spot.line - gone.spot.line)};
        if (node.is_list()) {
            omission.items = std::span(node.items).subspan(first, end - first);
        } else {
            omission.entries = std::span(node.entries).subspan(first, end - first);
        }
        outline_.omissions.push_back(std::move(omission));
    }

    /// What the line between two offsets now says, if that is known without parsing it.
    std::optional<std::string_view> row_now(std::string_view row, std::size_t begin, std::size_t end,
                                            std::size_t indent) const {
        const std::span<const Replacement> changes = touching(begin, end);
        if (changes.empty()) {
            return row;
        }
        if (changes.size() > 1 || changes.front().begin != begin || changes.front().end != end) {
            return std::nullopt;
        }
        const std::string_view line = after_.substr(outline_.shifts(begin - 1) + 1, changes.front().length);
        return line.find_first_not_of(' ') == indent && is_plain_row(line.substr(indent))
                   ? std::optional(line.substr(indent))
                   : std::nullopt;
    }

    void thin_entry(const Entry& entry, std::size_t end) {
        const auto& [key, value] = entry;
        const std::size_t begin = key.spot.offset;
        if (key.text == "tiles" && value.is_scalar() && before_[value.spot.offset] == '|') {
            if (touching(line_start(before_, begin), line_end(before_, value.spot.offset)).empty()) {
                thin_rows(value);
            }
        } else if (touching(begin, begin + key.text.size())
                       .empty()) { // The key bears on how its value is read.
            thin(value, begin, end);
        }
    }

    void thin_rows(const Node& block) {
        const std::vector<std::string_view> rows =
            split(std::string_view(block.text).substr(0, block.text.find_last_not_of('\n') + 1), '\n');
        std::size_t end = line_end(before_, block.spot.offset);
        if (trim(rows.front()).empty()) {
            return;
        }
        const std::size_t indent =
            before_.substr(end + 1).find_first_not_of(' ') - rows.front().find_first_not_of(' ');
        std::vector<Omission>& omissions = outline_.omissions;
        for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
            const std::size_t begin = end + 1;
            end = line_end(before_, begin);
            const std::optional<std::string_view> row = row_now(rows[index], begin, end, indent);
            if (index == 0 && !row) {
                return; // The first row sets the indentation of all.
            }
            if (index == 0 || !row) {
                continue;
            }
            if (const std::size_t now = outline_.shifts(begin - 1) + 1;
                omissions.empty() || omissions.back().end != now) {
                omissions.push_back({.begin = now, .block = outline_.shifts(block.spot).offset});
            }
            omissions.back().end = outline_.shifts(end) + 1;
            omissions.back().rows.push_back(*row);
            ++omissions.back().lines;
        }
    }

    std::string_view before_;
    std::string_view after_;
    const Replacements& replacements_;
    Outline outline_;
};

} // namespace

void Shifts::add(std::size_t from, std::ptrdiff_t bytes, std::ptrdiff_t lines) {
    shifts_.push_back({from, shifts_.back().bytes + bytes, shifts_.back().lines + lines});
}

Spot Shifts::operator()(Spot spot) const {
    const Shift& shift =
        *std::prev(std::ranges::upper_bound(shifts_, std::size_t{spot.offset}, {}, &Shift::from));
    return {spot.file, static_cast<std::uint32_t>(spot.offset + shift.bytes),
            static_cast<std::uint32_t>(spot.line + shift.lines)};
}

std::optional<Outline> outline_of(const ParsedFile& before, std::string_view text,
                                  const Replacements& replacements) {
    std::optional<Shifts> shifts = shifts_between(before.text, text, replacements);
    if (!shifts) {
        return std::nullopt;
    }
    Outliner outliner(before.text, text, replacements, std::move(*shifts));
    outliner.thin(before.root, 0, before.text.size());
    const auto hides = [&](std::size_t offset) { return outliner.hides(offset); };
    if (!std::ranges::all_of(shared_values(before.text), hides) ||
        !std::ranges::all_of(before.warnings, hides,
                             [](const Problems::Problem& warning) { return warning.spot.offset; })) {
        return std::nullopt;
    }
    return std::move(outliner).finish();
}

} // namespace frupal::edit
