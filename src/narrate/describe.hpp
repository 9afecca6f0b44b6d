#pragma once

#include "command/wording.hpp"
#include "engine/state/clues.hpp"
#include "narrate/knowledge.hpp"

// Things and places in words. Nothing here changes a game.
namespace frupal {

/// Each set of identical things as its first member and its size.
std::vector<std::pair<ThingId, Value>> grouped(View view, const Things& things);

/// Parts are in no list.
Things without_parts(View view, Things things);

/// "an axe and 2 coins"
std::string list_things(const Wording& wording, const Things& things);

/// What is in or on a holder whose contents show. `in_scene` is for a place's description, where a thing's
/// `appearance` stands for it, and a holder with nothing to list gets no mention.
std::string describe_holder(const Wording& wording, ThingId holder, bool in_scene = false);

/// What is in or on the parts of a thing, such as a desk's open drawer.
std::string describe_parts(const Wording& wording, ThingId whole, bool in_scene = false);

/// The name of a place, with what the hero is in or on there.
std::string with_seat(const Wording& wording, std::string name);

/// The listed things in the hero's place. On arriving, what is about to be collected or read is left out.
std::string describe_contents(const Wording& wording, bool arriving);

/// `as_typed` is for the menu, which uses the words of the world's `directions`.
std::string describe_exits(const Wording& wording, const std::vector<Direction>& directions,
                           bool as_typed = false);
std::string describe_inventory(const Wording& wording);

/// A thing's figures: "30 coins, 2x on tree".
std::string facts_of(const Wording& wording, ThingId thing);
/// "+20 energy"; empty unless it is food in a world with stamina.
std::string nourishment_of(const Wording& wording, ThingId thing);
std::string facts_of_cell(const Wording& wording, Location cell);

/// None if it has a text of its own or is off the maps, or if too much has been shown since the last line.
std::optional<ClueClaims> claims_of(View view, ThingId clue);
/// What reading it shows. A clue without a text is worked out from the map.
std::string text_of(const Wording& wording, ThingId thing);

/// What lies that way, as far as the player knows.
std::string describe_way(const Wording& wording, const Knowledge& knowledge, Direction direction);

/// The four cells beside the hero and the things in sight. After a step `from` a cell, only what is new.
std::string describe_surroundings(const Wording& wording, Location from, const Things& newly_seen);

/// "here", "2 north 1 east", "in Cellar".
std::string describe_position(const Wording& wording, Location place);

std::string describe_stats(const Wording& wording);

/// Drops the lines that a layout left empty.
std::string without_empty_lines(std::string_view text);

/// 0 in a world that has none.
Value stamina_of(View view);
/// Whether the stamina is low enough to warn of.
bool is_low(View view, Value stamina);

} // namespace frupal
