#include "import/classic.hpp"

#include "load/yaml/documents.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {

std::string mill_text() {
    return find_source(FRUPAL_SOURCE_DIR "/tests/import/mill.dat");
}

std::shared_ptr<const World> imported(const std::string& text, const std::set<int>& wins) {
    const Imported result = import_game({"mill.dat", text}, wins);
    REQUIRE(result.yaml);
    const LoadResult loaded = load_world_text(result.yaml.value_or(""));
    REQUIRE_EQ(loaded.errors(), "");
    return loaded.world;
}

} // namespace frupal::testing
