// These are compiled against a loader that has read the stage once, which is far quicker than loading a
// world.
#include "command/wording.hpp"
#include "engine/intervene.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"
#include "load/compile/compile.hpp"
#include "load/compile/patterns.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::fuzz {
namespace {

struct OpenStage {
    Problems problems;
    Loader loader{problems};
    std::vector<Node> documents = read_world(loader, stage_source(), find_source);
    Problems as_loaded = problems;
};

Node map_of(std::vector<Entry> entries) {
    return {.shape = Node::Shape::map, .entries = std::move(entries)};
}

Node scalar(std::string_view text) {
    return {.shape = Node::Shape::scalar, .text = std::string(text)};
}

/// With an action that fills every slot, and with none.
void evaluate(View view, const std::function<void(const Evaluator&)>& work) {
    const Action action{verb::named("put"), ThingId(0), ThingId(1), Direction::up, -7, "the soup"};
    RandomGenerator luck = RandomGenerator::seeded(1);
    for (const Context& context :
         {Context{&action, ThingId(2), view.here(), &luck}, Context{.random = &luck}}) {
        try {
            work(Evaluator(view, context));
        } catch (const Fault& fault) {
            require_printable(Wording(view).message(fault.cause));
        }
    }
}

void run_effect(const World& world, State& state, const Effects& effects) {
    const State before = state;
    Journal journal;
    const bool faulted = intervene(world, state, effects, journal, nullptr).fault.has_value();
    require(!faulted || state == before, "a fault takes back the turn");
    state.undo(journal);
    require(state == before, "the journal has every change");
    state.redo(journal);
}

void compile_and_run(Loader& loader, State& state, std::string_view key, const Node& node) {
    constexpr Permits permits{.random = true, .it = true};
    // Not `say` and its like, whose texts would pile up in the world.
    constexpr std::array<std::string_view, 7> effect_keys{"set",     "move", "wander", "create",
                                                          "terrain", "try",  "for"};
    const View view(loader.world, state);
    if (key == "if") {
        const Expression condition = compile_condition(loader, node, permits);
        evaluate(view, [&](const Evaluator& evaluator) { evaluator.holds(condition); });
    } else if (key == "instead" || key == "after") {
        const Pattern pattern =
            read_pattern(loader, node, key == "after" ? Trigger::after : Trigger::instead).pattern;
        covers(loader.world, pattern, pattern);
    } else if (std::ranges::count(effect_keys, key) != 0) {
        Node effect = map_of({{scalar(key), node}});
        if (key == "for") {
            effect.entries.push_back({scalar("do"), map_of({{scalar("move"), scalar("it to sack")}})});
        }
        const Effects effects = read_effects(loader, effect, permits);
        if (!loader.problems.has_errors() && view.status() == Status::playing) {
            run_effect(loader.world, state, effects);
        }
    } else {
        const Text text = compile_text(loader, node, permits);
        evaluate(view, [&](const Evaluator& evaluator) {
            require_printable(Wording(view).phrase(evaluator.expand(text)));
        });
    }
}

} // namespace

bool run_expressions(std::string_view input) {
    static OpenStage open;
    State state = initial_state(open.loader.world, 0);
    bool compiled = true;
    for (const std::string_view bytes : split(input, '\n')) {
        // The YAML reader lets nothing else through.
        const std::string line = printable(bytes);
        const std::size_t space = std::min(line.find(' '), line.size());
        Node node = scalar(trim(line.substr(space)));
        open.problems = open.as_loaded;
        node.spot.file = open.problems.add_source({"line", node.text});
        open.problems.attempt([&] { compile_and_run(open.loader, state, line.substr(0, space), node); });
        for (const Diagnostic& diagnostic : open.problems.diagnostics()) {
            require_printable(diagnostic.format());
        }
        compiled = compiled && !open.problems.has_errors();
    }
    open.loader.landings.clear();
    return compiled;
}

} // namespace frupal::fuzz
