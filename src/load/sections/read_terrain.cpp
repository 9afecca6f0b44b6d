#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <utility>

namespace frupal {
namespace {

void read_terrain_entry(Loader& loader, const Entry& entry, std::map<char32_t, std::string>& glyphs_in_file) {
    const std::string id = as_id(entry.key);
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
    fields.read("glyph", [&](const Node& value) {
        const bool was_in_doubt = std::exchange(loader.glyphs_in_doubt, true);
        const char32_t glyph = as_character(value);
        if (const auto [other, unused] = glyphs_in_file.emplace(glyph, id); !unused) {
            throw LoadError(value, fmt::format("the terrain '{}' has this glyph already", other->second));
        }
        loader.glyphs_in_doubt = was_in_doubt;
        loader.terrain_glyphs[glyph] = terrain_id;
        terrain.glyph = columns(glyph) == 1 ? glyph : terrain.glyph;
    });
    fields.read("color", [&](const Node& value) { terrain.color = as_color(value); });
    fields.read("name", [&](const Node& value) { terrain.name = printable(trim(as_name(value).text)); });
    fields.read("description", [&](const Node& value) { terrain.description = loader.text(value); });
    fields.read("cost", terrain.cost, 0);
    fields.read("blocks", terrain.blocks);
    fields.read("landmark", terrain.landmark);
    fields.finish();
    if (loader.world.terrains[terrain_id].blocks && entry.value.find("blocks") == nullptr &&
        entry.value.find("cost") == nullptr) {
        loader.problems.warn(entry.key.spot,
                             fmt::format("this replaces the library's '{}', which blocks the way, with one "
                                         "that does not; say which is meant with `blocks`",
                                         id));
    }
    loader.world.terrains[terrain_id] = terrain;
}

} // namespace

void read_terrain(Loader& loader, Documents documents) {
    for (const Node& document : documents) {
        std::map<char32_t, std::string> glyphs;
        std::set<std::string> ids;
        loader.each_entry(document.find("terrain"), [&](const Entry& entry) {
            const bool sound = loader.problems.attempt([&] {
                if (!ids.insert(as_id(entry.key)).second) {
                    throw LoadError(entry.key,
                                    "this terrain is here twice; letter case does not matter in an id");
                }
                read_terrain_entry(loader, entry, glyphs);
            });
            if (!sound) {
                loader.glyphs_in_doubt = true;
                loader.names.mark_broken(entry.key.text);
            }
        });
    }
}

} // namespace frupal
