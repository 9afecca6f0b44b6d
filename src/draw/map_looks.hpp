#pragma once

#include "draw/lines.hpp"
#include "draw/shading.hpp"
#include "narrate/knowledge.hpp"

// How each part of a map looks in each palette. A `ground` is the colour that the world gives a terrain, or
// a shade of it.
namespace frupal {

Style legible_on(Color background);
Cell hero_cell(Palette palette);
/// The hero, in or on a thing.
Cell rider_cell(Palette palette);
/// Without texture, as in a list.
Cell terrain_cell(const Terrain& terrain, Palette palette);
Cell thing_cell(const Definition& thing, Color ground, Palette palette, Light light = Light::lit);
Cell read_clue_cell(const Definition& clue, Color ground, Palette palette);
Cell entrance_cell(Color ground, Palette palette);

/// What a cell looks like with the cursor on it, or with a route through it. It `is_bare` if nothing is there
/// but terrain.
Cell under_cursor(const Cell& cell, bool is_bare, Palette palette);
Cell on_route(const Cell& cell, bool is_bare, Palette palette);

/// What the colours and marks on a world's maps mean, one to a line.
Lines map_legend(View view, const Knowledge& knowledge, Palette palette);

} // namespace frupal
