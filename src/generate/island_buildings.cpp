#include "generate/island_buildings.hpp"

namespace frupal::generation {
namespace {

/// Makes a building plot. Only the walls' own ground is drained, so that a plot has no square edge.
void clear(Island& island, Area area) {
    for (const Point cell : area.grown(1)) {
        island.things[cell] = island.built[cell] != 0 ? island.things[cell] : PieceId();
        island.built[cell] = 1;
        island.ground[cell] = area.contains(cell) ? Ground::meadow : island.ground[cell];
    }
}

void put(Island& island, Point cell, const std::string& role) {
    island.put_near(cell, island.dice.pick(island.kit.role(role)));
}

/// Its door is in the middle of the wall that faces `street`.
void build_house(Island& island, Area house, Point street, bool is_shop) {
    clear(island, house);
    for (const Point cell : house) {
        island.ground[cell] = house.has_on_edge(cell) ? Ground::wall : Ground::meadow;
    }
    const Point facing = street - house.centre();
    const Point outward = std::abs(facing.x) > std::abs(facing.y) ? Point{facing.x > 0 ? 1 : -1, 0}
                                                                  : Point{0, facing.y > 0 ? 1 : -1};
    Point door = house.centre();
    while (!house.has_on_edge(door)) {
        door = door + outward;
    }
    island.ground[door] = Ground::meadow;
    if (is_shop) {
        // The goods start in the doorway, where they can be seen from the street.
        const std::string stock = island.dice.percent(65) ? "shop_foods" : "tools";
        put(island, door, stock);
        put(island, door - outward, stock);
    } else {
        island.things[door] = island.kit.only("house_door");
        put(island, door - outward, island.dice.percent(50) ? "savings" : "shop_foods");
    }
}

void build_ruin(Island& island, Area area) {
    Dice& dice = island.dice;
    clear(island, area);
    const Point cross = dice.within(area.grown(-3));
    const int soundness = dice.between(72, 92);
    bool stands = true;
    for (const Point cell : area) {
        if (area.has_on_edge(cell) || cell.x == cross.x || (cell.y == cross.y && cell.x > cross.x)) {
            // Walls fall in stretches.
            stands = dice.percent(stands ? soundness : 55);
            island.ground[cell] = stands ? Ground::wall : Ground::meadow;
            island.things[cell] = !stands && dice.percent(40) ? island.kit.only("rubble") : PieceId();
        }
    }
    // However well the walls have lasted, each room has a way in.
    const Point far = area.corner + Point{area.width - 1, area.height - 1};
    for (const Point gap :
         {Point{area.corner.x, cross.y}, Point{cross.x, cross.y - 1}, Point{far.x - 1, cross.y}}) {
        island.ground[gap] = Ground::meadow;
    }
    put(island, far - Point{1, 1}, "hoard");
    put(island, area.corner + Point{1, 1}, dice.percent(island.hardship.lies) ? "false_clue" : "true_clue");
    put(island, cross + Point{1, -1}, "wild_foods");
}

} // namespace

bool can_build_on(const Island& island, Area area) {
    return area.grown(1).all([&](Point cell) {
        return island.ground.contains(cell) && island.mainland[cell] != 0 &&
               is_walkable(island.ground[cell]) && (island.built[cell] == 0 || !area.contains(cell));
    });
}

Area green_at(const Island& island, Point centre) {
    return Area::around(centre, island.size < 64 ? 1 : 2);
}

std::string build_village(Island& island, Point centre) {
    Dice& dice = island.dice;
    const bool is_small = island.size < 64;
    clear(island, green_at(island, centre));
    const int houses = is_small ? 2 : dice.between(3, 7);
    for (int made = 0, tries = 0; made < houses && tries < 150; ++tries) {
        // The search widens, so that houses crowd as near to the green as they can.
        const Point spot = dice.within(Area::around(centre, (is_small ? 4 : 6) + tries / 30));
        const Point size{dice.between(4, is_small ? 4 : 6), dice.between(is_small ? 3 : 4, 4)};
        const Area house{spot - Point{size.x / 2, size.y / 2}, size.x, size.y};
        if (can_build_on(island, house)) {
            build_house(island, house, centre, made++ % 3 != 1);
        }
    }
    std::string name = island.make_name(island.kit.words.at("villages"));
    const std::string& boast = dice.pick(island.kit.words.at("village_boasts"));
    island.things[green_at(island, centre).corner] = island.add_signpost(upper_case(name) + ". " + boast);
    return name;
}

Words turned_plan(Dice& dice, Words plan) {
    if (dice.percent(50)) {
        std::ranges::reverse(plan);
    }
    if (dice.percent(50)) {
        return plan;
    }
    Words columns(plan.front().size());
    for (const std::string& row : plan) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            columns[column] += row[column];
        }
    }
    return columns;
}

Area area_of(const Words& plan, Point centre) {
    const Point size{static_cast<int>(plan.front().size()), static_cast<int>(plan.size())};
    return {centre - Point{size.x / 2, size.y / 2}, size.x, size.y};
}

void build_keep(Island& island, const Words& plan, Point centre, Stage& stage) {
    const Area area = area_of(plan, centre);
    clear(island, area);
    for (const Point cell : area) {
        const Point offset = cell - area.corner;
        switch (plan[static_cast<std::size_t>(offset.y)][static_cast<std::size_t>(offset.x)]) {
        case '#': island.ground[cell] = Ground::wall; break;
        case '~': island.ground[cell] = Ground::lake; break;
        case 'T': island.things[cell] = island.kit.only("lowland_tree"); break;
        case '*': stage.prize_cell = cell; break;
        case '!':
            island.things[cell] = island.add_signpost(upper_case(stage.name) + ". " + stage.gate->notice);
            break;
        case 'G':
            stage.gate_cell = cell;
            island.things[cell] = stage.gate->obstacle;
            break;
        default: break;
        }
    }
}

void settle(Island& island) {
    Dice& dice = island.dice;
    constexpr int tries_for_each = 60;
    // Places keep their distance from each other.
    const auto is_lonely = [&](Point centre) {
        return Area::around(centre, std::min(12, island.size / 5)).all([&](Point cell) {
            return !island.built.contains(cell) || island.built[cell] == 0;
        });
    };
    // A large island is wilder.
    const int thinning = 1 + island.size / 400;
    const int villages = island.by_area(dice.between(1, 3)) / thinning;
    const int ruins = std::max(1, island.by_area(dice.between(2, 4)) / thinning);
    for (int place = 0; place < ruins + villages; ++place) {
        const bool is_ruin = place < ruins;
        for (int tries = 0; tries < tries_for_each; ++tries) {
            const Point centre = dice.within(island.ground.area());
            const Point size{dice.between(7, island.size < 64 ? 7 : 13),
                             dice.between(7, island.size < 64 ? 7 : 10)};
            const Area area{centre - Point{size.x / 2, size.y / 2}, size.x, size.y};
            if (can_build_on(island, area) && is_lonely(centre)) {
                is_ruin ? build_ruin(island, area) : void(build_village(island, centre));
                break;
            }
        }
    }
}

} // namespace frupal::generation
