#include "generate/proof.hpp"

#include "load/load.hpp"
#include "solve/replay.hpp"
#include "solve/solve.hpp"

#include <stdexcept>

namespace frupal::generation {

std::shared_ptr<const World> load_generated(std::string text, std::string name) {
    const LoadResult loaded = load_world_text(std::move(text), std::move(name));
    if (!loaded.world) {
        throw std::logic_error(loaded.errors());
    }
    return loaded.world;
}

Generated proved(std::string text, const std::string& name,
                 const std::function<std::vector<Action>(const World&)>& plan) {
    std::shared_ptr<const World> world = load_generated(text, name);
    std::vector<Action> proof = plan(*world);
    if (!replay(*world, opening_state(*world, 0), proof)) {
        throw std::logic_error("the way through the random " + name + " does not win");
    }
    return {std::move(text), std::move(world), std::move(proof)};
}

} // namespace frupal::generation
