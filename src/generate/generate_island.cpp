// Runs the passes that make an island, writes its file, and wins it along the trail.
#include "generate/island.hpp"
#include "generate/world_file.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace frupal {
namespace {

using namespace generation;

constexpr std::array passes{raise_land,    raise_islets,    fill_lakes,      find_mainland,
                            run_rivers,    soak_swamps,     grow_forests,    strew_rocks,
                            lay_out_quest, add_settlements, find_trail,      provision_trail,
                            post_clues,    scatter_goods,   moor_spare_boat, post_liars};

/// In the order of Ground.
constexpr std::string_view ground_glyphs = "~~~.:#";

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

std::string write_island(const Island& island) {
    std::set<PieceId> used{island.kit.only("signpost")};
    std::set<PieceId> in_legend;
    std::string tiles;
    std::string listed;
    for (const Point cell : island.ground.area()) {
        tiles += cell.x == 0 ? "      " : "";
        tiles += ground_glyphs[static_cast<std::size_t>(island.ground[cell])];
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

Generated prove_island(const Island& island) {
    Playthrough game(write_island(island), "island.yaml");
    const View view = game.view();
    Point from = island.start;
    for (const TrailStep& next : island.trail) {
        game.play(go_action(direction_of(next.cell - from).value()));
        from = next.cell;
        if (const Things here = view.contents(view.here()); next.buys && !here.empty()) {
            game.play({verb::named("buy"), here.front()});
        }
    }
    return game.finish();
}

} // namespace

Generated generate_island(const Recipe& recipe) {
    constexpr int most_attempts = 1000;
    static const IslandKit kit;
    Dice dice(recipe.seed);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        try {
            Island island(kit, dice, recipe);
            for (const auto pass : passes) {
                pass(island);
            }
            return prove_island(island);
        } catch (const Rejected&) {
            continue; // The dice have moved on, so the next island is another.
        }
    }
    throw std::logic_error("no random island had room for its quest");
}

} // namespace frupal
