#include "load/sections/tiles.hpp"

#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

std::vector<TileRow> rows_of(const Node& tiles, bool space_is_a_tile) {
    std::vector<TileRow> rows;
    for (const Node& part : as_list(tiles)) {
        for (std::string_view line : split(as_string(part), '\n')) {
            if (!space_is_a_tile) {
                line = line.substr(0, line.find_last_not_of(' ') + 1);
            }
            if (!line.empty() || (space_is_a_tile && !rows.empty())) {
                rows.push_back({&part, line});
            }
        }
        while (!rows.empty() && rows.back().text.empty()) {
            rows.pop_back();
        }
    }
    return rows;
}

std::size_t width_of(std::span<const TileRow> rows, bool space_is_a_tile) {
    std::map<std::size_t, std::size_t> rows_by_length;
    std::size_t commonest = decode_utf8(rows.front().text).size();
    for (const TileRow& row : rows) {
        const std::size_t length = decode_utf8(row.text).size();
        const std::size_t count = ++rows_by_length[length];
        commonest = count > rows_by_length[commonest] ? length : commonest;
    }
    return space_is_a_tile ? rows_by_length.rbegin()->first : commonest;
}

Spot spot_in_row(const Problems& problems, const TileRow& row, std::size_t column) {
    const auto start = static_cast<std::size_t>(row.text.data() - row.node->text.data());
    return problems.spot_inside(*row.node,
                                start + encode_utf8(decode_utf8(row.text).substr(0, column)).size());
}

void check_for_lost_rows(const Problems& problems, const Entry& tiles, const Legend& legend) {
    const Spot key = tiles.key.spot;
    const std::string_view source = problems.text(key.file);
    const std::size_t line_start = source.substr(0, key.offset).find_last_not_of(' ') + 1;
    if (line_start > 0 && source[line_start - 1] != '\n') {
        return; // Inside brackets, where there are no rows to lose.
    }
    const std::size_t key_indent = key.offset - line_start;
    const bool is_block = source.substr(tiles.value.spot.offset, 1).find_first_of("|>") == 0;
    const auto is_tile = [&](char32_t glyph) { return legend.contains(glyph); };
    std::size_t first_indent = 0;
    for (std::size_t end = source.find('\n', key.offset); end != std::string::npos && !tiles.value.is_list();
         end = source.find('\n', end + 1)) {
        const std::string_view line = source.substr(end + 1, source.find('\n', end + 1) - end - 1);
        const std::size_t indent = line.find_first_not_of(" \t");
        if (indent == std::string::npos) {
            continue;
        }
        if (indent <= key_indent) {
            return;
        }
        if (const std::size_t tab = line.substr(0, line.find_last_not_of(" \t") + 1).find('\t');
            tab != std::string::npos) {
            throw LoadError(problems.spot_at(key.file, end + 1 + tab),
                            "there is a tab in this row; use spaces");
        }
        first_indent = first_indent == 0 ? indent : first_indent;
        if (line[indent] == '#' && (!is_block || indent < first_indent) &&
            std::ranges::all_of(decode_utf8(trim(line)), is_tile)) {
            throw LoadError(problems.spot_at(key.file, end + 1 + indent),
                            is_block ? "this row is indented less than the first, so YAML takes it for a "
                                       "comment; line the rows up"
                                     : "YAML takes this row for a comment; write `tiles: |` above the rows");
        }
    }
}

} // namespace frupal
