#pragma once

#include "draw/theme.hpp"
#include "world/places.hpp"

// How each part of a map looks in each palette. A `ground` is the colour that the world gives a terrain.
namespace frupal {

Style legible_on(Color background);

Cell hero_cell(Palette palette);
Cell terrain_cell(const Terrain& terrain, Palette palette);
Cell thing_cell(const Definition& thing, Color ground, Palette palette);
Cell entrance_cell(Color ground, Palette palette);

} // namespace frupal
