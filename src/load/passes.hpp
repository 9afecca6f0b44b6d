#pragma once

#include "load/keys.hpp"
#include "load/loader.hpp"
#include "load/yaml/documents.hpp"

// The steps of loading, in the order in which load.cpp takes them.
namespace frupal {

using Documents = std::span<const Node>;

/// Takes all of the steps, and gives the documents that the loader now points into.
std::vector<Node> read_world(Loader& loader, Source source, const SourceFinder& finder,
                             ParsedFiles parsed = {});

/// Gives every thing, room, map, stat and var its id, so that any may be named before it is read.
void declare_names(Loader& loader, Documents documents);
/// The standard words and verbs, and then what the documents add.
void read_vocabulary(Loader& loader, const Node& standard, Documents documents);
void read_keywords(Loader& loader, const Node& section);
void read_terrain(Loader& loader, Documents documents);

/// Sizes the maps, which places need, and fills in their terrain.
void read_tiles(Loader& loader);
void read_regions(Loader& loader);
void read_variables(Loader& loader);
/// Gives each procedure its id, its parameters and its timer, so that any text or rule may name it.
void declare_procedures(Loader& loader, Documents documents);
void read_definitions(Loader& loader);
/// The definition for an item of a `things` list: an id, or an unnamed definition.
DefinitionId read_mention(Loader& loader, const Node& node);
/// For an entry of a room's `scenery`.
DefinitionId read_scenery(Loader& loader, const Entry& entry);
void read_topics(Loader& loader, std::vector<Topic>& topics, const Node& node);
void read_room_vars(Loader& loader);
/// A place where the hero is put without walking, which check_world() looks at later.
Location read_landing(Loader& loader, const Node& node);
Exit read_exit(Loader& loader, const Node& node, Location from);
void read_rooms(Loader& loader);
void read_map_exits(Loader& loader);

/// The one copy of a door or of a thing with `found_in`, which is now in `place` too.
ThingId spread_over(Loader& loader, DefinitionId definition, Location place, Spot spot);
void place_copy(Loader& loader, DefinitionId definition, Location where, Spot spot);
void place_mentions(Loader& loader, const Node& list, Location where);
void place_found_in(Loader& loader);
void read_header(Loader& loader, Documents documents);
void place_room_things(Loader& loader);
void place_map_things(Loader& loader);

/// Where a key of `topics` is a thing, adds the words of that thing.
void expand_topics(Loader& loader);
/// Who obeys, and the topics that are more than a text, with the rules that carry out their effects.
void read_people(Loader& loader);
void read_rules(Loader& loader, Documents documents);
Effects read_effects(Loader& loader, const Node& node, Permits permits);
/// The effects that open the question of an `ask`.
Effects read_question(Loader& loader, const Node& node, Permits permits);
/// The procedures' effects, and then the rules for timers.
void read_procedures(Loader& loader);
void add_answer_rules(Loader& loader);
void read_hints(Loader& loader, Documents documents);
void read_messages(Loader& loader, Documents standard, Documents documents);
void read_tests(Loader& loader, const Node* tests);
void compile_texts(Loader& loader);

/// Adds the copies that rules need, and builds the indexes of what is where.
void finish_copies(Loader& loader);

/// Fills in World::features, and the verbs that follow from them.
void find_features(World& world);

/// What can be known to be wrong only when everything has been read.
void check_world(Loader& loader);
void collect_nouns(Loader& loader);

} // namespace frupal
