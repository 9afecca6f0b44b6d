#include "generate/world_file.hpp"

#include "engine/state/ways.hpp"
#include "engine/step.hpp"
#include "load/load.hpp"
#include "load/provenance.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"
#include "solve/replay.hpp"
#include "solve/solve.hpp"

#include <algorithm>
#include <stdexcept>

namespace frupal::generation {

std::map<std::string, Words> kit_words(const Node& kit) {
    std::map<std::string, Words> words;
    for (const auto& [name, list] : kit.find("words")->entries) {
        std::ranges::transform(as_list(list), std::back_inserter(words[name.text]), as_string);
    }
    return words;
}

std::string opening_comment(std::string_view kind, const Recipe& recipe, int size) {
    const Provenance provenance{std::string(kind), std::to_string(recipe.seed), std::to_string(size),
                                std::string(difficulty_ids.at(static_cast<std::size_t>(recipe.difficulty)))};
    return provenance.comment() +
           "#\n# It was won before it was written. After a change, `frupal solve` will try again.\n";
}

std::string folded_block(std::string_view prose, int indent) {
    constexpr int width = 112;
    const std::string line_start = "\n" + std::string(static_cast<std::size_t>(indent), ' ');
    return ">-" + line_start + join(wrap(join(split_at_spaces(prose), " "), width - indent), line_start) +
           "\n";
}

std::shared_ptr<const World> load_generated(std::string text, std::string name) {
    const LoadResult loaded = load_world_text(std::move(text), std::move(name));
    if (!loaded.world) {
        throw std::logic_error(loaded.errors());
    }
    return loaded.world;
}

Playthrough::Playthrough(const std::string& text, const std::string& name)
    : result_{text, load_generated(text, name)}, state_(opening_state(*result_.world, 0)) {}

void Playthrough::play(Action action) {
    Journal journal;
    if (const ThingId obstacle = step(*result_.world, state_, action, journal).obstacle) {
        action.tools.push_back({obstacle, fitting_tools(view(), obstacle).front()});
        step(*result_.world, state_, action, journal);
    }
    result_.proof.push_back(std::move(action));
}

Generated Playthrough::finish() {
    const World& world = *result_.world;
    if (!replay(world, opening_state(world, 0), result_.proof)) {
        throw std::logic_error("the way through the random " + world.own_sources().front().name +
                               " does not win");
    }
    return std::move(result_);
}

} // namespace frupal::generation
