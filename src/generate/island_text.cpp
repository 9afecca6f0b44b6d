#include "generate/island.hpp"
#include "generate/world_text.hpp"

#include <fmt/format.h>

namespace frupal::generation {
namespace {

char glyph_of(Ground ground) {
    switch (ground) {
    case Ground::meadow: return '.';
    case Ground::swamp: return ':';
    case Ground::wall: return '#';
    default: return '~';
    }
}

std::string heading(const Island& island) {
    std::string text = opening_comment("island", island.recipe, island.size) + "# The way through:\n";
    for (const Stage& stage : island.stages) {
        text += fmt::format(
            "#   {:<9} {}, in {}{}\n", fmt::format("{} {}", stage.prize_cell.x, stage.prize_cell.y),
            island.pieces[stage.prize].name, stage.name,
            stage.gate != nullptr ? ", which takes " + island.pieces[stage.gate->means].name : "");
    }
    return text;
}

std::string intro(const Island& island) {
    Words needs;
    for (const Stage& stage : std::span(island.stages).subspan(1)) {
        needs.push_back(island.pieces[stage.gate->means].name);
    }
    const std::string text =
        replace_all(island.kit.words.at("intro").front(), "{place}", island.stages.back().name);
    return replace_all(text, "{needs}", join(needs, ", then "));
}

/// A line of column numbers, for finding a cell by eye.
std::string ruler(int size) {
    std::string text = "    # ";
    for (int column = 0; column < size; column += 10) {
        text += fmt::format("{:<10}", column);
    }
    return "    " + std::string(trim(text)) + "\n";
}

} // namespace

std::string write_island(const Island& island) {
    std::set<PieceId> used{island.kit.only("signpost")};
    std::set<PieceId> in_legend;
    std::string tiles;
    std::string listed;
    for (const Point cell : island.ground.area()) {
        tiles += cell.x == 0 ? "      " : "";
        tiles += glyph_of(island.ground[cell]);
        if (const PieceId id = island.things[cell]) {
            const Piece& piece = island.pieces[id];
            used.insert(id);
            if (piece.mark != 0 && island.ground[cell] == Ground::meadow) {
                in_legend.insert(id);
                tiles.back() = piece.mark;
            } else {
                listed += fmt::format("      {} {}: {}{}\n", cell.x, cell.y, piece.mention,
                                      piece.comment.empty() ? "" : "  # " + piece.comment);
            }
        }
        tiles += cell.x == island.size - 1 ? "\n" : "";
    }

    std::string text = heading(island);
    text += fmt::format(
        "\nformat: 1\ntitle: {}\nuse: frupal\nintro: {}\nhero: {{start: island {} {}}}\n\nthings:\n",
        island.title, folded_block(intro(island), 2), island.start.x, island.start.y);
    for (const PieceId id : used) {
        if (const Piece& piece = island.pieces[id]; !piece.definition.empty()) {
            text += fmt::format("  {}: {}\n", piece.mention, piece.definition);
        }
    }
    text += fmt::format("\nmaps:\n  island:\n    name: {}\n    legend:\n", island.title);
    for (const PieceId id : in_legend) {
        text +=
            fmt::format("      \"{}\": [meadow, {}]\n", island.pieces[id].mark, island.pieces[id].mention);
    }
    return text + "\n" + ruler(island.size) + "    tiles: |\n" + tiles + "\n    things:\n" + listed;
}

} // namespace frupal::generation
