#include "generate/island_kit.hpp"

#include "generate/world_file.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/fields.hpp"

#include <algorithm>

namespace frupal::generation {
namespace {

std::string text_under(const Node& node, std::string_view key) {
    const Node* value = node.find(key);
    return value != nullptr ? value->text : "";
}

Words texts_of(const Node& list) {
    Words texts;
    std::ranges::transform(as_list(list), std::back_inserter(texts), as_string);
    return texts;
}

std::vector<Words> plans_of(const Node& list) {
    std::vector<Words> plans;
    std::ranges::transform(texts_of(list), std::back_inserter(plans), split_at_spaces);
    return plans;
}

/// The numbers are read from the loaded definitions, so that a plan can never disagree with the world.
void fill_in_numbers(IslandKit& kit) {
    Table<PieceId, Piece>& pieces = kit.pieces;
    std::string text =
        "format: 1\ntitle: Kit\nuse: frupal\nhero: {start: shed}\nrooms: {shed: {}}\nthings:\n";
    for (const Piece& piece : pieces) {
        text += piece.definition.empty() ? "" : "  " + piece.mention + ": " + piece.definition + "\n";
    }
    const std::shared_ptr<const World> world = load_generated(text, "kit.yaml");
    kit.starting_stamina = static_cast<int>(world->variables[world->hero.stamina].start);
    kit.starting_money = static_cast<int>(world->variables[world->hero.money].start);
    for (const PieceId id : pieces.keys()) {
        Piece& piece = pieces[id];
        for (const Definition& definition : world->definitions) {
            if (piece.mention == definition.id) {
                piece.price = static_cast<int>(definition.properties.get(property::price));
                piece.restores = static_cast<int>(definition.restores);
                piece.effort = static_cast<int>(definition.effort);
                piece.rating = static_cast<int>(definition.rating);
                piece.worth = static_cast<int>(definition.worth);
            }
        }
    }
}

} // namespace

IslandKit::IslandKit() {
    Problems problems;
    const Node kit = read_built_in(problems, "worlds/kits/island.yaml");
    std::map<std::string, PieceId> ids;
    for (const auto& [id, piece] : kit.find("pieces")->entries) {
        const std::string mention = text_under(piece, "mention");
        ids[id.text] = pieces.add({.mention = mention.empty() ? id.text : mention,
                                   .definition = text_under(piece, "definition"),
                                   .mark = text_under(piece, "mark").c_str()[0],
                                   .name = text_under(piece, "name")});
    }
    fill_in_numbers(*this);
    for (const auto& [name, members] : kit.find("roles")->entries) {
        for (const std::string& id : texts_of(members)) {
            roles[name.text].push_back(ids.at(id));
        }
    }
    for (const Node& gate : kit.find("gates")->items) {
        Gate& made = gate.find("obstacle") != nullptr ? gates.emplace_back() : water_gate;
        made.obstacle = &made == &water_gate ? PieceId() : ids.at(text_under(gate, "obstacle"));
        made.means = ids.at(text_under(gate, "means"));
        made.places = texts_of(*gate.find("places"));
        made.notice = text_under(gate, "notice");
    }
    keeps = plans_of(*kit.find("keeps"));
    moated_keeps = plans_of(*kit.find("moated_keeps"));
    words = kit_words(kit);
}

} // namespace frupal::generation
