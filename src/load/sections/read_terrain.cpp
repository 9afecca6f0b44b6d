#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <utility>

namespace frupal {
namespace {

void read_terrain_entry(Loader& loader, const Entry& entry, std::set<std::string>& ids_in_file,
                        std::map<char32_t, std::string>& glyphs_in_file) {
    const std::string id = as_id(entry.key);
    if (!ids_in_file.insert(id).second) {
        throw LoadError(entry.key, "this terrain is here twice; letter case does not matter in an id");
    }
    Terrain terrain{.id = id, .name = replace_all(id, "_", " "), .landmark = id == loader.landmark_id};
    const auto [known, is_new] = loader.terrain_ids.emplace(id, TerrainId(loader.world.terrains.size()));
    const TerrainId terrain_id = is_new ? loader.world.terrains.add(terrain) : known->second;
    if (loader.world.terrains.size() > limits::terrains) {
        loader.problems.abandon(entry.key.spot, "there are more terrains than the limit of 1,000");
    }
    // A hidden terrain's looks carry over, so that its library's maps can still be read.
    terrain.glyph = loader.world.terrains[terrain_id].glyph;
    terrain.color = loader.world.terrains[terrain_id].color;

    Fields fields(loader.problems, entry.value, "a terrain");
    const auto read_glyph = [&](const Node& value) {
        const bool had_error = std::exchange(loader.glyph_had_error, true);
        const char32_t glyph = as_character(value);
        if (const auto [other, unused] = glyphs_in_file.emplace(glyph, id); !unused) {
            throw LoadError(value, "the terrain '{}' has this glyph already", other->second);
        }
        loader.glyph_had_error = had_error;
        loader.terrain_glyphs[glyph] = terrain_id;
        terrain.glyph = columns(glyph) == 1 ? glyph : terrain.glyph;
    };
    const auto read_name = [&](const Node& value) { terrain.name = printable(trim(as_name(value).text)); };
    read_keys(loader, fields, terrain_keys, &terrain, {{"glyph", read_glyph}, {"name", read_name}});
    fields.finish();
    if (loader.world.terrains[terrain_id].blocks && entry.value.find("blocks") == nullptr &&
        entry.value.find("cost") == nullptr) {
        loader.problems.warn(entry.key.spot,
                             "this replaces the library's '{}', which blocks the way, with one that does "
                             "not; say which is meant with `blocks`",
                             id);
    }
    loader.world.terrains[terrain_id] = terrain;
}

} // namespace

void read_terrain(Loader& loader, Documents documents) {
    for (const Node& document : documents) {
        std::map<char32_t, std::string> glyphs;
        std::set<std::string> ids;
        loader.each_entry(document.find("terrain"), [&](const Entry& entry) {
            if (!loader.problems.attempt([&] { read_terrain_entry(loader, entry, ids, glyphs); })) {
                loader.glyph_had_error = true;
                loader.names.mark_broken(entry.key.text);
            }
        });
    }
}

} // namespace frupal
