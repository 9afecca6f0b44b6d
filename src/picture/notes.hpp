#pragma once

#include "picture/place_index.hpp"

// The legend and the list of the route's stops.
namespace frupal::picture {

inline constexpr int note_width = 290;

/// A heading over items that are each one column wide.
struct Section {
    std::string heading;
    std::vector<Drawing> items;
};

Section legend_section(std::string heading, const std::vector<LegendEntry>& entries);
Section route_section(const PlaceIndex& places, Marks& marks);

/// The sections that have items, one under another, each in as many columns as fit.
Drawing draw_notes(const std::vector<Section>& sections, int width);

} // namespace frupal::picture
