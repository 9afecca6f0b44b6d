// What the keys of one entry of `things` mean beyond their rows in keys.cpp.
#include "grammar/plurals.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

Words read_words(const Node& list) {
    Words all;
    for (const Node& item : as_list(list)) {
        std::ranges::move(words_of(as_string(item)), std::back_inserter(all));
    }
    return all;
}

void read_glyph(Loader& loader, Definition& thing, const Node& value) {
    if (columns(as_character(value)) == 1) {
        thing.glyph = as_character(value);
    } else {
        loader.problems.warn(value.spot, "this glyph is not one column wide, so the map cannot show it");
    }
}

void read_topics(Loader& loader, std::vector<Topic>& topics, const Node& node) {
    loader.each_entry(&node, [&](const Entry& entry) {
        const TextId reply = loader.text(entry.value, {.it = true});
        for (const std::string_view name : split(entry.key.text, ',')) {
            const Words words = words_of(name);
            if (words.empty()) {
                throw LoadError(entry.key, "a topic needs a word");
            }
            topics.push_back({words == Words{"any"} ? Words() : words, reply});
        }
    });
    // If two topics have the same words, the later one is kept.
    std::set<Words> seen;
    std::ranges::reverse(topics);
    std::erase_if(topics, [&](const Topic& topic) { return !seen.insert(topic.words).second; });
    std::ranges::reverse(topics);
}

void report_wrong_kind(Loader& loader, const Node& body, Kind kind, const FormatKey& key) {
    const auto entry =
        std::ranges::find(body.entries, key.name, [](const Entry& one) { return one.key.text; });
    loader.problems.error(entry->key.spot,
                          fmt::format("unknown key '{}' for the kind `{}`; it needs `is: {}`", key.name,
                                      kind_ids[static_cast<std::size_t>(kind)],
                                      join(key.kinds.ids(), "` or `is: ")));
}

} // namespace

void read_definition_keys(Loader& loader, DefinitionId id) {
    Loader::Draft& draft = loader.drafts[id];
    Definition& thing = loader.world.definitions[id];
    Fields fields(loader.problems, *draft.body, "a thing");
    if (const Node* name = fields.find("name"); name != nullptr || draft.named) {
        const std::string spelt = name != nullptr ? name->text : replace_all(thing.id, "_", " ");
        const bool is_proper = thing.kind == Kind::person && starts_with_capital(spelt);
        thing.name = name != nullptr ? thing.name : loader.literal(spelt);
        thing.properties.set(property::plural, looks_plural(spelt) && !is_proper ? 1 : 0);
    }
    bool vars_are_valid = true;
    const auto read_article = [&](const Node& value) {
        const std::string article(trim(as_name(value).text));
        thing.article = article == "none" ? "" : article;
    };
    const auto close_if_locked = [&](const Node& value) {
        if (as_truth(value)) {
            thing.properties.set(property::open, 0);
            thing.openable = true;
        }
    };
    const FormatKey* misplaced = read_keys(
        loader, fields, thing_keys, &thing,
        {{"article", read_article},
         {"words", [&](const Node& value) { thing.words = read_words(value); }},
         {"glyph", [&](const Node& value) { read_glyph(loader, thing, value); }},
         {"found_in", [&](const Node&) { thing.properties.set(property::fixed, 1); }},
         {"things", [&](const Node& value) { draft.contents = &value; }},
         {"vars",
          [&](const Node& value) { vars_are_valid = loader.read_vars(value, thing.properties, true); }},
         {"locked", close_if_locked},
         {"key", [&](const Node&) { thing.openable = true; }},
         {"about", [&](const Node&) { loader.mentioned.emplace(thing.about, false); }},
         {"topics", [&](const Node& value) { read_topics(loader, thing.topics, value); }}});
    if (thing.properties.get(property::worn) != 0 && draft.body->find("wearable") == nullptr) {
        thing.wearable = true;
    }
    for (const TerrainId terrain : thing.crosses) {
        loader.world.terrains[terrain].has_vehicle = true;
    }
    // A missing `is` misplaces every key of the kind that was meant, so only the first is reported.
    if (misplaced != nullptr) {
        report_wrong_kind(loader, *draft.body, thing.kind, *misplaced);
    }
    fields.finish();
    if (!vars_are_valid || (misplaced != nullptr && draft.body->find("is") == nullptr)) {
        throw AlreadyReported();
    }
}

} // namespace frupal
