#include "import/world_writer.hpp"

#include "import/rules.hpp"
#include "load/load.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::scott {
namespace {

void add_section(Lines& lines, std::string_view key, const Lines& entries) {
    if (!entries.empty()) {
        append(lines, {"", fmt::format("{}:", key)});
        append(lines, entries, "  ");
    }
}

Lines keywords_section(const Database& game, const Lexicon& lexicon) {
    Words nouns;
    for (const auto& [number, words] : lexicon.nouns.groups()) {
        const std::string group = join(words, "/");
        const bool is_plain =
            group.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/") == std::string::npos;
        nouns.push_back(is_plain && group != "null" ? group : double_quoted(group));
    }
    // Or else "alligator" would take everything.
    if (const auto group = lexicon.nouns.groups().find(lexicon.nouns.find("all").value_or(0));
        group != lexicon.nouns.groups().end() && group->second.front() != "all") {
        nouns.emplace_back("all");
    }
    Lines lines{fmt::format("letters: {}", game.word_length)};
    append(lines, list_entry("directions", {directions.begin(), directions.end()}));
    append(lines, list_entry("nouns", nouns));
    return lines;
}

Lines verbs_section(const Lexicon& lexicon) {
    Lines lines;
    for (const auto& [number, id] : lexicon.verb_ids) {
        Words words;
        for (const std::string& word : lexicon.verbs.groups().at(number)) {
            words.push_back(words_of(word).front());
        }
        const std::string choices = join(words, "/");
        std::string more;
        if (number == go_verb) {
            lines.push_back(fmt::format("go: {{forms: {} DIRECTION}}", choices));
            more = ", reply: I can't go there.";
        } else if (number == get_verb || number == drop_verb) {
            more = number == get_verb ? ", reply: I can't take that." : ", reply: I can't drop that.";
        }
        lines.push_back(fmt::format("{}: {{forms: {} TOPIC{}}}", id, choices, more));
    }
    return lines;
}

Lines things_section(const Database& game, const Lexicon& lexicon, const Ids& ids,
                     const ActionWriter& writer) {
    Lines lines;
    for (const auto& [number, id] : ids.items()) {
        const Item item = number < std::ssize(game.items) ? game.items.begin()[number] : Item();
        const bool is_portable = item.word || item.start == carried || writer.handed_over().contains(number);
        const char* plain_kind = is_portable ? "portable" : "fixture";
        Words keys{fmt::format("is: {}", item.is_treasure() ? "valuable" : plain_kind)};
        keys.push_back(quoted_entry(
            "name",
            join(split_at_spaces(literal(first_letters(item.text, limits::name_characters / 2))), " ")));
        if (const std::vector<int> nouns = nouns_of(item, game, lexicon.nouns); !nouns.empty()) {
            // The menu names it by this word, so one from its own name is best.
            Words words = words_of(item.text);
            std::erase_if(words,
                          [&](const std::string& word) { return lexicon.nouns.find(word) != nouns.front(); });
            keys.push_back(quoted_entry(
                "words", words.empty() ? lexicon.nouns.groups().at(nouns.front()).front() : words.back()));
        }
        if (number == lamp_item) {
            keys.emplace_back("light: true");
        }
        lines.push_back(fmt::format("{}: {{{}}}", id, join(keys, ", ")));
    }
    return lines;
}

Lines things_in(std::string_view place, const Database& game, Ids& ids) {
    Words things;
    for (const auto& [number, id] : ids.items()) {
        if (ids.place(number < std::ssize(game.items) ? game.items.begin()[number].start : storeroom) ==
            place) {
            things.push_back(id);
        }
    }
    return things.empty() ? Lines() : list_entry("things", things);
}

Lines rooms_section(const Database& game, Ids& ids) {
    Lines lines;
    for (const auto& [number, id] : ids.rooms()) {
        const Room room =
            number >= 0 && number < std::ssize(game.rooms) ? game.rooms.begin()[number] : Room();
        Lines keys;
        if (const std::string name = literal(room_name(room.text)); !name.empty()) {
            const std::string text =
                room.text.starts_with('*') ? room.text.substr(1) : "I'm in a " + room.text;
            keys = {quoted_entry("name", capitalize(name)), quoted_entry("description", literal(text))};
        }
        if (ids.vars().contains("night")) {
            keys.emplace_back("dark: night");
        }
        append(keys, things_in(id, game, ids));
        Words exits;
        for (std::size_t way = 0; way < directions.size(); ++way) {
            if (room.exits.at(way) != 0) {
                exits.push_back(fmt::format("{}: {}", directions.at(way), ids.room(room.exits.at(way))));
            }
        }
        if (!exits.empty()) {
            keys.push_back(fmt::format("exits: {{{}}}", join(exits, ", ")));
        }
        lines.push_back(id + (keys.empty() ? ": {}" : ":"));
        append(lines, keys, "  ");
    }
    return lines;
}

/// Gives an id to every room that the tables mention, so that all are known before any is written.
void name_mentioned_rooms(const Database& game, Ids& ids) {
    for (const Item& item : game.items) {
        ids.place(item.start);
    }
    for (const Room& room : game.rooms) {
        for (const int exit : room.exits) {
            if (exit != 0) {
                ids.room(exit);
            }
        }
    }
}

/// None if it turns out that the hero can enter room 0, and that was not allowed for.
std::optional<Lines> write_sections(const Database& game, const Lexicon& lexicon, const std::set<int>& wins,
                                    bool storeroom_is_a_room) {
    Ids ids(game, storeroom_is_a_room);
    ActionWriter writer(game, ids, wins);
    const Lines rules = write_rules(game, lexicon, ids, writer);
    if (writer.enters_storeroom() && !storeroom_is_a_room) {
        return std::nullopt;
    }
    name_mentioned_rooms(game, ids);
    Lines hero{"start: " + ids.room(game.start)};
    append(hero, things_in("hero", game, ids));
    Lines vars;
    for (const auto& [id, start] : ids.vars()) {
        vars.push_back(fmt::format("{}: {}", id, start));
    }

    Lines lines;
    add_section(lines, "hero", hero);
    add_section(lines, "vars", vars);
    add_section(lines, "keywords", keywords_section(game, lexicon));
    add_section(lines, "verbs", verbs_section(lexicon));
    add_section(lines, "things", things_section(game, lexicon, ids, writer));
    add_section(lines, "rooms", rooms_section(game, ids));
    add_section(lines, "rules", rules);
    return lines;
}

} // namespace

std::string write_world(const Database& game, std::string_view title, const std::set<int>& wins,
                        const Words& notes) {
    const LoadResult english = load_world_text("{format: 1, title: x, hero: {start: x}, rooms: {x: {}}}");
    const Lexicon lexicon = make_lexicon(game, *english.world);
    std::optional<Lines> sections = write_sections(game, lexicon, wins, game.start == storeroom);
    if (!sections) {
        sections = write_sections(game, lexicon, wins, true);
    }
    Lines lines{
        "# Made by `frupal import` from a game in the Scott Adams format. Its texts are its author's."};
    append(lines, notes, "# ");
    append(lines, {"format: 1", quoted_entry("title", title.empty() ? "Adventure" : title), "use: classic"});
    append(lines, *sections);
    return join(lines, "\n") + '\n';
}

} // namespace frupal::scott
