#include "fuzz/stage.hpp"

#include "fuzz/promises.hpp"
#include "load/load.hpp"
#include "load/yaml/documents.hpp"

namespace frupal::fuzz {

std::string stage_path() {
    return FRUPAL_SOURCE_DIR "/tests/fuzz/stage.yaml";
}

Source stage_source() {
    return {"stage.yaml", find_source(stage_path())};
}

const std::shared_ptr<const World>& stage() {
    static const LoadResult loaded = load_world_text(stage_source().text, stage_source().name);
    require(loaded.world != nullptr, "the stage loads", loaded.errors());
    return loaded.world;
}

} // namespace frupal::fuzz
