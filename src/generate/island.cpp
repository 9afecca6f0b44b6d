#include "generate/island.hpp"

#include <fmt/format.h>

namespace frupal::generation {
namespace {

constexpr std::array<Tuning, difficulty_ids.size()> tunings{{
    {.gates = 2, .leg = 30, .food = 200, .spare_stamina = 50, .spare_money = 400, .lies = 20},
    {.gates = 2, .leg = 45, .food = 160, .spare_stamina = 35, .spare_money = 300, .lies = 40},
    {.gates = 3, .leg = 45, .food = 65, .spare_stamina = 12, .spare_money = 200, .lies = 55},
}};

Landscape choose_landscape(Dice& dice) {
    const std::array<Landscape, 6> lands{{
        {9, 18, 6, 2, 5, "titles"},
        {5, 42, 3, 1, 5, "wooded_titles"},
        {30, 9, 2, 3, 7, "marshy_titles"},
        {4, 9, 24, 1, 4, "stony_titles"},
        {12, 20, 5, 7, 5, "watery_titles"},
        {5, 9, 4, 1, 8, "titles"},
    }};
    Landscape landscape = dice.pick(lands);
    for (int* share : {&landscape.swamp_share, &landscape.forest_share, &landscape.rock_share}) {
        *share = *share * dice.between(75, 120) / 100;
    }
    return landscape;
}

} // namespace

Island::Island(const IslandKit& kit_to_use, Dice& dice_to_use, const Recipe& recipe_to_follow)
    : kit(kit_to_use), dice(dice_to_use), recipe(recipe_to_follow),
      size(recipe.size.value_or(island_sizes.usual)),
      tuning(tunings.at(static_cast<std::size_t>(recipe.difficulty))), landscape(choose_landscape(dice)),
      height(size), ground(size), pieces(kit.pieces), things(size), mainland(size), built(size) {
    title = make_name(kit.words.at(landscape.titles));
}

int Island::by_area(int count) const {
    constexpr int usual_area = island_sizes.usual * island_sizes.usual;
    return static_cast<int>((std::int64_t{count} * size * size + usual_area / 2) / usual_area);
}

std::optional<Point> Island::free_cell_near(Point cell) const {
    constexpr std::size_t most_searched = 60;
    std::vector<Point> seen{cell};
    for (std::size_t next = 0; next < std::min(seen.size(), most_searched); ++next) {
        const Point from = seen[next];
        if (is_free(from)) {
            return from;
        }
        for (const Point step : straight_steps) {
            const Point to = from + step;
            if (ground.contains(to) && is_walkable(ground[to]) && (!things[to] || piece_at(to).effort == 0) &&
                std::ranges::count(seen, to) == 0) {
                seen.push_back(to);
            }
        }
    }
    return std::nullopt;
}

bool Island::put_near(Point cell, PieceId piece) {
    const std::optional<Point> free = free_cell_near(cell);
    if (free) {
        things[*free] = piece;
    }
    return free.has_value();
}

PieceId Island::add_signpost(const std::string& text) {
    return pieces.add(
        {.mention = fmt::format("{{is: {}, text: \"{}\"}}", pieces[kit.only("signpost")].mention, text)});
}

PieceId Island::add_clue(const Stage& stage, bool truthful) {
    if (stage.prize == kit.only("goal")) {
        return kit.only(truthful ? "true_clue" : "false_clue");
    }
    return pieces.add({.mention = fmt::format("{{is: clue, about: {}{}}}", pieces[stage.prize].mention,
                                              truthful ? "" : ", truthful: false")});
}

std::string Island::make_name(const Words& patterns) {
    constexpr int most_tries = 20;
    std::string name;
    // A very large island has more places than there are names.
    for (int tries = 0; tries < most_tries && (name.empty() || !names.insert(name).second); ++tries) {
        name = dice.pick(kit.words.at("name_starts"));
        const std::string& end = dice.pick(kit.words.at("name_ends"));
        // "Pufford", not "Puffford".
        name += end.substr(name.ends_with(std::string(2, end.front())) ? 1 : 0);
    }
    return replace_all(dice.pick(patterns), "{name}", name);
}

} // namespace frupal::generation
