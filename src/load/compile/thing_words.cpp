// A thing that is named or talked about stands for its words, so that a game only ever matches words.
#include "load/compile/compile.hpp"
#include "load/compile/patterns.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// A word that is in this many names says too little to stand for any of them.
constexpr std::size_t most_rivals = 64;

struct ThingTopic {
    /// The ids and whole names of the thing and its descendants.
    std::vector<Words> names;
    /// Each word that one of them answers to, the nouns first.
    Words words;
    /// The names of other things that have one of those words in them: "iron key", for a brass key.
    std::vector<Words> rivals;
};

/// A name that changes in play gives the words of all its forms.
void add_name_words(const Text& text, Words& words) {
    for (const Segment& segment : text) {
        std::ranges::move(words_of(segment.literal), std::back_inserter(words));
        add_name_words(segment.when_true, words);
        add_name_words(segment.when_false, words);
    }
}

Words name_words(const World& world, DefinitionId id) {
    Words words;
    if (const TextId name = world.definitions[id].name) {
        add_name_words(world.texts[name], words);
    }
    return words;
}

void index_definitions(Loader& loader) {
    const World& world = loader.world;
    for (const DefinitionId id : world.definitions.keys()) {
        loader.children[world.definitions[id].parent].push_back(id);
        const Words name = name_words(world, id);
        for (const std::string& word : name.size() > 1 ? name : Words()) {
            if (std::set<Words>& names = loader.names_by_word[word]; names.size() < most_rivals) {
                names.insert(name);
            }
        }
    }
}

template <class Item>
void drop_repeats(std::vector<Item>& items) {
    std::set<Item> seen;
    std::erase_if(items, [&](const Item& item) { return item.empty() || !seen.insert(item).second; });
}

/// Only once every definition has been read, and its name compiled.
ThingTopic topic_of(Loader& loader, DefinitionId thing) {
    if (loader.children.empty()) {
        index_definitions(loader);
    }
    const World& world = loader.world;
    ThingTopic topic;
    Words adjectives;
    std::vector<DefinitionId> family{thing};
    for (std::size_t index = 0; index < family.size(); ++index) {
        const Definition& definition = world.definitions[family[index]];
        Words name = name_words(world, family[index]);
        topic.names.insert(topic.names.end(), {words_of(definition.id), name});
        std::erase_if(name, [&](const std::string& word) {
            return world.vocabulary.classes.contains(word) || parse_integer(word);
        });
        topic.words.insert(topic.words.end(), definition.words.begin(), definition.words.end());
        topic.words.push_back(name.empty() ? "" : name.back());
        adjectives.insert(adjectives.end(), name.begin(), name.end());
        const std::vector<DefinitionId>& children = loader.children[family[index]];
        family.insert(family.end(), children.begin(), children.end());
    }
    topic.words.insert(topic.words.end(), adjectives.begin(), adjectives.end());
    loader.count_inherited(thing, topic.names.size() + topic.words.size());
    drop_repeats(topic.names);
    drop_repeats(topic.words);
    std::erase_if(topic.words,
                  [&](const std::string& word) { return loader.names_by_word[word].size() == most_rivals; });
    for (const std::string& word : topic.words) {
        for (const Words& rival : loader.names_by_word[word]) {
            if (topic.rivals.size() < most_rivals &&
                std::ranges::none_of(topic.names,
                                     [&](const Words& name) { return contains_phrase(name, rival); })) {
                topic.rivals.push_back(rival);
            }
        }
        loader.count_inherited(thing, 1 + topic.names.size() / most_rivals);
    }
    drop_repeats(topic.rivals);
    return topic;
}

Pattern with_topic(Pattern pattern, Words topic) {
    pattern.topic = std::move(topic);
    return pattern;
}

/// The thing whose id a topic is. The built-in kinds are only words.
DefinitionId thing_called(const Loader& loader, const Words& words, std::uint32_t file) {
    const std::string id = join(words, "_");
    const auto thing =
        meaning_as<DefinitionId>(loader.names.is_broken(id) ? std::nullopt : loader.names.find(id, file));
    return thing.index() >= kind_ids.size() ? thing : DefinitionId();
}

void expand_topics_of(Loader& loader, DefinitionId person) {
    const std::vector<Topic> written = loader.world.definitions[person].topics;
    std::vector<Topic> names;
    std::vector<Topic> words;
    std::vector<Words> rivals;
    std::multimap<std::string, Words> by_first_word;
    Topic fallback;
    for (const Topic& topic : written) {
        if (topic.words.empty()) {
            fallback = topic;
            continue;
        }
        by_first_word.emplace(topic.words.front(), topic.words);
        if (const DefinitionId thing = thing_called(loader, topic.words, loader.drafts[person].spot.file)) {
            ThingTopic about = topic_of(loader, thing);
            std::ranges::transform(about.names, std::back_inserter(names), [&](const Words& name) {
                return Topic{name, topic.reply, topic.script};
            });
            std::ranges::transform(about.words, std::back_inserter(words), [&](const std::string& word) {
                return Topic{{word}, topic.reply, topic.script};
            });
            std::ranges::move(about.rivals, std::back_inserter(rivals));
        }
    }
    // Of the longest topics that match, the first is used. So the author's own words are listed first.
    std::vector<Topic> topics = written;
    std::ranges::move(names, std::back_inserter(topics));
    drop_repeats(rivals);
    for (const Words& rival : rivals) {
        const auto is_in_rival = [&](const auto& entry) { return contains_phrase(rival, entry.second); };
        if (std::ranges::none_of(rival, [&](const std::string& word) {
                const auto [first, last] = by_first_word.equal_range(word);
                return std::any_of(first, last, is_in_rival);
            })) {
            topics.push_back({rival, fallback.reply, fallback.script});
        }
    }
    std::ranges::move(words, std::back_inserter(topics));
    std::set<Words> seen;
    std::erase_if(topics, [&](const Topic& topic) { return !seen.insert(topic.words).second; });
    loader.world.definitions[person].topics = std::move(topics);
}

} // namespace

void expand_topics(Loader& loader) {
    for (const DefinitionId id : loader.world.definitions.keys()) {
        if (!loader.world.definitions[id].topics.empty()) {
            expand_topics_of(loader, id);
        }
    }
}

void add_patterns(Loader& loader, const WrittenPattern& written, std::vector<Pattern>& patterns) {
    if (written.pattern.group) {
        for (const Region& member : regions_in(loader.world.regions[written.pattern.group])) {
            patterns.emplace_back(written.pattern).region = member;
        }
        return;
    }
    if (!written.topic) {
        patterns.push_back(written.pattern);
        return;
    }
    const ThingTopic topic = topic_of(loader, written.topic);
    const std::set<std::string> words(topic.words.begin(), topic.words.end());
    for (const std::string& word : topic.words) {
        patterns.push_back(with_topic(written.pattern, {word}));
    }
    for (const Words& name : topic.names) {
        if (std::ranges::none_of(name, [&](const std::string& word) { return words.contains(word); })) {
            patterns.push_back(with_topic(written.pattern, name));
        }
    }
}

void except_rivals(Loader& loader, std::span<const WrittenPattern> written, Rule& rule) {
    std::vector<Pattern> meant;
    std::vector<Pattern> rivals;
    DefinitionId thing;
    for (const WrittenPattern& one : written) {
        if (!one.topic) {
            meant.push_back(one.pattern);
            continue;
        }
        thing = one.topic;
        const ThingTopic topic = topic_of(loader, thing);
        const auto about = [&](const Words& name) { return with_topic(one.pattern, name); };
        std::ranges::transform(topic.names, std::back_inserter(meant), about);
        std::ranges::transform(topic.rivals, std::back_inserter(rivals), about);
    }
    for (const Pattern& rival : rivals) {
        loader.count_inherited(thing, meant.size());
        if (std::ranges::none_of(meant,
                                 [&](const Pattern& wide) { return covers(loader.world, wide, rival); })) {
            rule.exceptions.push_back(rival);
        }
    }
}

void collect_nouns(Loader& loader) {
    World& world = loader.world;
    Words nouns;
    for (const DefinitionId id : world.definitions.keys()) {
        Definition& definition = world.definitions[id];
        const std::size_t first = nouns.size();
        const Text& name = world.texts[definition.name];
        add_name_words(name, nouns);
        std::ranges::move(words_of(definition.id), std::back_inserter(nouns));
        std::ranges::copy(definition.words, std::back_inserter(nouns));
        // An obstacle or a tool answers to its classes too, and a lock or a door to words of the messages.
        const bool has_others = definition.key || definition.kind == Kind::door ||
                                definition.kind == Kind::obstacle || definition.kind == Kind::tool;
        if (!has_others && name.size() == 1 && name.front().role == Segment::Role::literal) {
            definition.initials = initial_bit(kind_ids[static_cast<std::size_t>(definition.kind)].front());
            for (const std::string& word : std::span(nouns).subspan(first)) {
                definition.initials |= initial_bit(word[0]);
            }
        }
    }
    for (const Room& room : world.rooms) {
        add_name_words(world.texts[room.name], nouns);
    }
    for (const Terrain& terrain : world.terrains) {
        std::ranges::move(words_of(terrain.name), std::back_inserter(nouns));
    }
    for (const std::string& text : world.strings) {
        std::ranges::move(words_of(text), std::back_inserter(nouns));
    }
    world.nouns.insert(nouns.begin(), nouns.end());
}

} // namespace frupal
