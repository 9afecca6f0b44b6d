#pragma once

#include "load/keys.hpp"
#include "load/loader.hpp"
#include "load/yaml/documents.hpp"

// The steps of loading, in the order in which load.cpp takes them.
namespace frupal {

using Documents = std::span<const Node>;

// load.cpp
/// Takes the steps up to check_world(), and gives the documents that the loader now points into.
std::vector<Node> read_world(Loader& loader, Source source, const SourceFinder& finder);

// read_vocabulary.cpp
void read_vocabulary(Loader& loader, const Node& root);

// declare.cpp
/// Gives every thing, room, map, stat and var its id, so that any may be named before it is read.
void declare_names(Loader& loader, Documents documents);

// read_terrain.cpp
void read_terrain(Loader& loader, Documents documents);

// read_maps.cpp
/// Sizes the maps, which places need, and fills in their terrain.
void read_tiles(Loader& loader);

// read_header.cpp
void read_variables(Loader& loader);

// definition_keys.cpp
/// Reads one definition's own keys over what it has inherited.
void read_definition_keys(Loader& loader, DefinitionId id);

// read_things.cpp
void read_definitions(Loader& loader);
/// The definition for an item of a `things` list: an id, or an unnamed definition.
DefinitionId read_mention(Loader& loader, const Node& node);

// copies.cpp
/// Reports and cuts any cycle in the contents of the definitions from `first` on.
void check_contents(Loader& loader, DefinitionId first);

// read_rooms.cpp
void read_room_vars(Loader& loader);
Exit read_exit(Loader& loader, const Node& node, Location from);
void read_rooms(Loader& loader);

// read_maps.cpp
void read_map_exits(Loader& loader);

// copies.cpp
/// The one copy of a door or of a thing with `found_in`, which is now in `place` too.
ThingId spread_over(Loader& loader, DefinitionId definition, Location place, Spot spot);
void place_copy(Loader& loader, DefinitionId definition, Location where, Spot spot);
void place_mentions(Loader& loader, const Node& list, Location where);
void place_found_in(Loader& loader);

// read_header.cpp
void read_header(Loader& loader, Documents documents);

// read_rooms.cpp and read_maps.cpp
void place_room_things(Loader& loader);
void place_map_things(Loader& loader);

// read_verbs.cpp
void read_verbs(Loader& loader, const Node* verbs, std::size_t rank);
void read_direction_words(Loader& loader, const Node* directions);
void index_forms(Loader& loader);

// thing_topics.cpp
/// Where a key of `topics` is a thing, adds the words of that thing.
void expand_topics(Loader& loader);

// read_rules.cpp and read_effects.cpp
void read_rules(Loader& loader, Documents documents);
Effects read_effects(Loader& loader, const Node& node, Permits permits);

// read_messages.cpp
void read_messages(Loader& loader, Documents standard, Documents documents);

// read_tests.cpp
void read_tests(Loader& loader, const Node* tests);

// compile_text.cpp
void compile_texts(Loader& loader);

// copies.cpp
/// Adds the copies that rules need, and builds the indexes of what is where.
void finish_copies(Loader& loader);

// check_world.cpp
/// What can be known to be wrong only when everything has been read.
void check_world(Loader& loader);

// read_vocabulary.cpp
void collect_nouns(Loader& loader);

} // namespace frupal
