#include "check/check.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/documents.hpp"

namespace frupal::fuzz {

bool open_world(std::string_view input) {
    const std::size_t library = std::min(input.find("\n# lib.yaml\n"), input.size());
    const std::string bundled = bundled_source_name("frupal");
    // From sources, so that no `use` reaches the disk.
    const LoadResult loaded = load_world_sources({{"world.yaml", std::string(input.substr(0, library))},
                                                  {"lib.yaml", std::string(input.substr(library))},
                                                  {bundled, find_source(bundled)}});
    for (const Diagnostic& diagnostic : diagnose(loaded)) {
        require_printable(diagnostic.format());
    }
    if (!loaded.world) {
        require(!loaded.errors().empty(), "a world that does not load has an error");
        return false;
    }
    Game game(loaded.world, {.describe_surroundings = true, .in_memory = true});
    require_printable(game.opening().text());
    play_from_menu(game, 4);
    type(game, "take all");
    type(game, "undo");
    require_save_restores(game);
    return true;
}

} // namespace frupal::fuzz
