// The passes that build: the villages and strongholds of the quest, and then the other villages and ruins.
#include "generate/island.hpp"

#include <functional>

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
        island.put_near(door, island.random_piece(stock));
        island.put_near(door - outward, island.random_piece(stock));
    } else {
        island.things[door] = island.kit.only("house_door");
        island.put_near(door - outward,
                        island.random_piece(island.dice.percent(50) ? "savings" : "shop_foods"));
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
    island.put_near(far - Point{1, 1}, island.random_piece("hoard"));
    island.put_near(area.corner + Point{1, 1},
                    island.random_piece(dice.percent(island.tuning.lies) ? "false_clue" : "true_clue"));
    island.put_near(cross + Point{1, -1}, island.random_piece("wild_foods"));
}

/// Whether all of an area is dry mainland with nothing built on it.
bool can_build_on(const Island& island, Area area) {
    return area.grown(1).all([&](Point cell) {
        return island.ground.contains(cell) && island.mainland[cell] != 0 &&
               is_walkable(island.ground[cell]) && (island.built[cell] == 0 || !area.contains(cell));
    });
}

/// The square that a village's green takes. Its houses stand around that, wherever there is room.
Area green_at(const Island& island, Point centre) {
    return Area::around(centre, island.size < 64 ? 1 : 2);
}

/// Returns its name.
std::string build_village(Island& island, Point centre) {
    Dice& dice = island.dice;
    const bool is_small = island.size < 64;
    clear(island, green_at(island, centre));
    const int houses = is_small ? 2 : dice.between(3, 7);
    for (int made = 0, tries = 0; made < houses && tries < 150; ++tries) {
        // The search widens, so that houses crowd as near to the green as they can.
        const Point spot = dice.within(Area::around(centre, (is_small ? 4 : 6) + tries / 30));
        const Point size{dice.between(4, is_small ? 4 : 6), dice.between(is_small ? 3 : 4, 4)};
        const Area house = Area::centred(spot, size);
        if (can_build_on(island, house)) {
            build_house(island, house, centre, made++ % 3 != 1);
        }
    }
    std::string name = island.make_name(island.kit.words.at("villages"));
    const std::string& boast = dice.pick(island.kit.words.at("village_boasts"));
    island.things[green_at(island, centre).corner] = island.add_signpost(upper_case(name) + ". " + boast);
    return name;
}

/// A plan from the kit, turned and mirrored at random.
Words rotated_plan(Dice& dice, Words plan) {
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

/// The cells that a plan covers with this middle.
Area area_of(const Words& plan, Point centre) {
    return Area::centred(centre, {static_cast<int>(plan.front().size()), static_cast<int>(plan.size())});
}

/// Builds a plan, with the stage's gate and a notice, and tells the stage where its prize is.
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
        case 'G': island.things[cell] = stage.gate->obstacle; break;
        default: break;
        }
    }
}

/// The distance from one place of the quest to the next.
int leg_length(const Island& island) {
    // Beyond the usual size, a game grows more slowly than its island.
    const int span =
        std::min(island.size, island_sizes.usual) + std::max(0, island.size - island_sizes.usual) / 3;
    return span * island.tuning.leg / 100;
}

/// Its prize is the boat.
bool floats(const Island& island, const Stage& stage) {
    return stage.prize == island.kit.water_gate.means;
}

std::vector<const Gate*> choose_gates(Island& island) {
    std::vector<const Gate*> gates;
    std::ranges::transform(island.kit.gates, std::back_inserter(gates),
                           [](const Gate& gate) { return &gate; });
    island.dice.shuffle(gates);
    gates.resize(static_cast<std::size_t>(island.size < 48 ? 2 : island.tuning.gates));
    if (island.dice.percent(65)) {
        gates[island.dice.index(gates.size())] = &island.kit.water_gate;
    }
    return gates;
}

/// Lower is better: one leg from the last place, and not back among the earlier ones.
int awkwardness(const Island& island, Point centre) {
    int score = island.sites.empty()
                    ? 0
                    : std::abs(walking_distance(centre - island.sites.back()) - leg_length(island));
    for (const Point site : island.sites) {
        score += std::max(0, leg_length(island) * 3 / 4 - walking_distance(centre - site));
    }
    return score;
}

Point find_site(Island& island, const std::function<bool(Point)>& fits) {
    constexpr int tries = 1500;
    std::optional<Point> best;
    const Area near = island.sites.empty()
                          ? island.ground.area()
                          : Area::around(island.sites.back(), leg_length(island) * 3 / 2 + 8);
    for (int left = tries; left > 0; --left) {
        const Point centre = island.dice.within(near);
        if (island.ground.contains(centre) &&
            (!best || awkwardness(island, centre) < awkwardness(island, *best)) && fits(centre)) {
            best = centre;
        }
    }
    return best ? *best : throw Rejected();
}

bool fits_a_village(const Island& island, Point centre) {
    return can_build_on(island, green_at(island, centre).grown(island.size < 64 ? 0 : 1));
}

/// The first water straight out from a village's green.
std::optional<Point> mooring_for(const Island& island, Point centre) {
    constexpr int longest_walk = 6;
    for (int steps = 1; steps <= longest_walk; ++steps) {
        for (const Point step : straight_steps) {
            const Point cell = centre + step * steps;
            if (island.ground.contains(cell) && is_water(island.ground[cell])) {
                return island.ground[cell] == Ground::sea ? std::optional(cell) : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

void place_market(Island& island, Stage& stage) {
    const Point centre = find_site(island, [&](Point one) {
        return fits_a_village(island, one) && (!floats(island, stage) || mooring_for(island, one));
    });
    stage.prize_cell = floats(island, stage) ? mooring_for(island, centre).value_or(centre) : centre;
    stage.name = build_village(island, centre);
}

bool place_on_islet(Island& island, Stage& stage) {
    const auto islet =
        std::ranges::min_element(island.islets, {}, [&](Point one) { return awkwardness(island, one); });
    if (islet == island.islets.end() || awkwardness(island, *islet) > leg_length(island) / 2 ||
        island.mainland[*islet] != 0) {
        return false;
    }
    for (const Point cell : Area::around(*islet, 1)) {
        island.things[cell] = PieceId();
    }
    stage.name = island.make_name(island.kit.words.at("islets"));
    stage.prize_cell = *islet;
    return true;
}

void place_stronghold(Island& island, Stage& stage) {
    const bool needs_boat = stage.gate == &island.kit.water_gate;
    if (needs_boat && island.dice.percent(70) && place_on_islet(island, stage)) {
        return;
    }
    std::vector<Words> plans = needs_boat ? island.kit.moated_keeps : island.kit.keeps;
    // The kit's first plan is its smallest, and is for small islands.
    const auto is_too_big = [&](const Words& plan) { return std::ssize(plan.front()) > island.size / 6; };
    plans.erase(std::remove_if(plans.begin() + 1, plans.end(), is_too_big), plans.end());
    plans.erase(plans.begin(), plans.begin() + (plans.size() > 1 ? 1 : 0));
    const Words& chosen = island.dice.pick(plans);
    const Words plan = rotated_plan(island.dice, chosen);
    const Point centre =
        find_site(island, [&](Point one) { return can_build_on(island, area_of(plan, one)); });
    stage.name = island.make_name(stage.gate->places);
    build_keep(island, plan, centre, stage);
}

} // namespace

void lay_out_quest(Island& island) {
    const std::vector<const Gate*> gates = choose_gates(island);
    island.start = find_site(island, [&](Point centre) { return fits_a_village(island, centre); });
    build_village(island, island.start);
    island.sites.push_back(island.start);
    for (std::size_t index = 0; index <= gates.size(); ++index) {
        Stage stage{.gate = index > 0 ? gates[index - 1] : nullptr,
                    .has_boat =
                        index > 0 && (island.stages.back().has_boat || floats(island, island.stages.back())),
                    .prize = index < gates.size() ? gates[index]->means : island.kit.only("goal")};
        stage.gate == nullptr ? place_market(island, stage) : place_stronghold(island, stage);
        island.things[stage.prize_cell] = stage.prize;
        island.pieces[stage.prize].comment = stage.name;
        if (floats(island, stage) && !is_water(island.ground[stage.prize_cell])) {
            island.ground[stage.prize_cell] = Ground::lake;
        }
        island.sites.push_back(stage.prize_cell);
        island.stages.push_back(std::move(stage));
    }
    // Whoever reaches one prize is told the truth about the next.
    for (std::size_t index = 0; index < island.stages.size(); ++index) {
        Stage& stage = island.stages[index];
        const std::optional<Point> cell = island.free_cell_near(island.sites[index]);
        stage.clue_cell = cell ? *cell : throw Rejected();
        island.things[stage.clue_cell] = island.add_clue(stage, true);
        if (index > 0) {
            island.put_near(island.sites[index], island.random_piece("shop_foods"));
        }
    }
}

void add_settlements(Island& island) {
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
            const Area area = Area::centred(centre, size);
            if (can_build_on(island, area) && is_lonely(centre)) {
                is_ruin ? build_ruin(island, area) : void(build_village(island, centre));
                break;
            }
        }
    }
}

} // namespace frupal::generation
