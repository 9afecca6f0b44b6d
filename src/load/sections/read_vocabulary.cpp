#include "load/compile/thing_topics.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

void number_words(const Node& node, Value next, Value stride,
                  std::unordered_map<std::string, Value>& numbers) {
    for (const std::string& word : split_at_spaces(as_string(node))) {
        numbers[word] = next;
        next += stride;
    }
}

void mark_game_verbs(Loader& loader, const Node& node) {
    Fields lists(loader.problems, node, "the commands about the game");
    const auto mark = [&](std::string_view key, bool Verb::*trait) {
        for (const Node& item : as_list(lists.require(key))) {
            loader.world.verbs[loader.verb_ids.at(item.text)].*trait = true;
        }
    };
    mark("always", &Verb::about_the_game);
    for (const VerbId verb : loader.world.verbs.keys()) {
        if (loader.world.verbs[verb].about_the_game) {
            loader.reserved_verbs.insert(verb);
        }
    }
    mark("usually", &Verb::about_the_game);
    mark("name_a_file", &Verb::names_a_file);
    mark("name_a_landmark", &Verb::names_a_landmark);
    mark("rewrite_a_command", &Verb::rewrites_a_command);
    lists.finish();
}

} // namespace

void read_vocabulary(Loader& loader, const Node& root) {
    Vocabulary& vocabulary = loader.world.vocabulary;
    for (const Direction direction : all_directions) {
        vocabulary.directions.emplace(id_of(direction), direction);
    }
    for (const std::string_view id : verb::ids) {
        loader.verb_ids.emplace(id, loader.world.verbs.add({.id = std::string(id)}));
    }
    Fields fields(loader.problems, root, "the vocabulary");
    read_direction_words(loader, fields.find("directions"));
    loader.landmark_id = as_id(fields.require("landmark"));
    loader.each_entry(fields.find("words"), [&](const Entry& entry) {
        const std::size_t word_class = as_choice(entry.key, word_class_ids, "class of word");
        for (const std::string& word : split_at_spaces(as_string(entry.value))) {
            vocabulary.classes[word] |= 1U << word_class;
        }
    });
    number_words(fields.require("numbers"), 0, 1, vocabulary.numbers);
    number_words(fields.require("repeats"), 2, 1, vocabulary.numbers);
    number_words(fields.require("tens"), 20, 10, vocabulary.numbers);
    number_words(fields.require("ordinals"), 1, 1, vocabulary.ordinals);
    for (const std::string_view phrase : split(as_string(fields.require("fillers")), ',')) {
        vocabulary.fillers.push_back(words_of(phrase));
    }
    loader.each_entry(fields.find("signs"),
                      [&](const Entry& entry) { vocabulary.signs[entry.key.text] = as_string(entry.value); });
    read_verbs(loader, fields.find("verbs"), 0);
    mark_game_verbs(loader, fields.require("about_the_game"));
    fields.finish();
}

void collect_nouns(Loader& loader) {
    World& world = loader.world;
    Words nouns;
    for (const Definition& definition : world.definitions) {
        add_name_words(world.texts[definition.name], nouns);
        std::ranges::move(words_of(definition.id), std::back_inserter(nouns));
        std::ranges::copy(definition.words, std::back_inserter(nouns));
    }
    for (const Room& room : world.rooms) {
        add_name_words(world.texts[room.name], nouns);
    }
    for (const Terrain& terrain : world.terrains) {
        std::ranges::move(words_of(terrain.name), std::back_inserter(nouns));
    }
    world.nouns.insert(nouns.begin(), nouns.end());
}

} // namespace frupal
