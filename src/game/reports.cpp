#include "game/reports.hpp"

#include "command/forms.hpp"
#include "engine/state/ways.hpp"
#include "load/provenance.hpp"
#include "narrate/clue_journal.hpp"
#include "narrate/describe.hpp"
#include "narrate/panel.hpp"
#include "narrate/recall.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <set>

namespace frupal::reports {
namespace {

/// The ways to type the verbs that start with the topic's first word; empty if it starts none.
std::string help_with_a_verb(const Situation& situation) {
    const World& world = situation.view.world();
    const Words words = words_of(situation.topic);
    Words lines;
    std::set<VerbId> listed;
    for (const std::size_t index : world.vocabulary.forms_starting(words.empty() ? " " : words.front())) {
        Form form = world.vocabulary.forms[index];
        const Verb& verb = world.verbs[form.verb];
        form.parts.front().words = {words.front()};
        if (!verb.hidden && listed.insert(form.verb).second) {
            lines.insert(verb.id == words.front() ? lines.begin() : lines.end(),
                         situation.wording.message(
                             "help_line"_msg, {},
                             {{"usage", usage_of(situation.wording, form.parts)}, {"meaning", verb.help}}));
        }
    }
    return lines.empty() ? ""
                         : situation.wording.message("help_with_verb"_msg, {}, {{"list", join(lines, "\n")}});
}

} // namespace

void help(const Situation& situation, Reply& reply) {
    if (std::string text = help_with_a_verb(situation); !text.empty()) {
        reply.add(std::move(text));
        return;
    }
    reply.request = Request::help;
    Words lines;
    for (const HelpLine& line : help_lines(situation.view.world())) {
        lines.push_back(situation.wording.message("help_line"_msg, {},
                                                  {{"usage", line.usage}, {"meaning", line.meaning}}));
    }
    reply.add(situation.wording.message("help"_msg, {}, {{"list", join(lines, "\n")}}));
}

void exits(const Situation& situation, Reply& reply) {
    const Location here = situation.view.here();
    if (here.is_cell()) {
        reply.add(describe_surroundings(situation.wording, Location::nowhere(), {}));
        return;
    }
    Words lines;
    for (const Direction direction : listed_exits(situation.view, here.room())) {
        lines.push_back(describe_way(situation.wording, situation.knowledge, direction));
    }
    reply.add(lines.empty() ? situation.wording.message("no_exits"_msg) : join(lines, "\n"));
}

void places(const Situation& situation, Reply& reply) {
    Words names;
    for (const RoomId room : known_rooms(situation.knowledge)) {
        names.push_back(situation.wording.area_name(Location(room)));
    }
    reply.add(situation.wording.message("places"_msg, {}, {{"list", situation.wording.series(names)}}));
}

void overview(const Situation& situation, Reply& reply) {
    if (situation.view.here().is_cell()) {
        reply.add(sketch_map(situation.view, situation.knowledge));
    } else {
        places(situation, reply);
    }
    reply.request = Request::overview;
}

void objects(const Situation& situation, Reply& reply) {
    Words lines;
    for (const ThingId thing : known_things(situation.view, situation.knowledge)) {
        if (!situation.view.has(thing, property::fixed)) {
            lines.push_back(describe_whereabouts(situation.view, situation.knowledge, {.things = {thing}}));
        }
    }
    reply.add(lines.empty() ? situation.wording.message("no_objects"_msg) : join(lines, "\n"));
}

void journal(const Situation& situation, Reply& reply) {
    Words lines;
    for (const JournalEntry& entry : journal_entries(situation.view, situation.knowledge)) {
        lines.push_back(situation.wording.message(
            "journal_entry"_msg, {},
            {{"heading", entry.heading}, {"text", entry.text}, {"contradiction", entry.contradiction}}));
    }
    std::ranges::reverse(lines);
    reply.request = Request::journal;
    reply.add(lines.empty() ? situation.wording.message("journal_empty"_msg) : join(lines, "\n"));
}

void score(const Situation& situation, Reply& reply) {
    reply.add(situation.wording.message("score"_msg, {.number = situation.view.turn()},
                                        {{"list", describe_stats(situation.wording)}}));
}

void seed(const Situation& situation, Reply& reply) {
    const std::string game_seed =
        situation.wording.message("seed"_msg, {}, {{"seed", std::to_string(situation.seed)}});
    const std::optional<Provenance> made = provenance_of(situation.view.world());
    if (!made) {
        reply.add(game_seed);
        return;
    }
    const std::string origin = situation.wording.message("random_world"_msg, {},
                                                         {{"name", made->kind},
                                                          {"seed", made->seed},
                                                          {"difficulty", made->difficulty},
                                                          {"command", made->command()}});
    reply.add(made->seed == std::to_string(situation.seed) ? origin : origin + "\n" + game_seed);
}

void version(const Situation& situation, Reply& reply) {
    const World& world = situation.view.world();
    reply.add(situation.wording.message(
        "version"_msg, {},
        {{"title",
          situation.wording.message("title"_msg, {}, {{"title", world.title}, {"author", world.author}})},
         {"version", FRUPAL_VERSION}}));
}

void pronouns(const Situation& situation, Reply& reply) {
    const Referents& referents = situation.referents;
    reply.add(situation.wording.message("pronouns"_msg, {referents.it, referents.person},
                                        {{"list", list_things(situation.wording, referents.them)}}));
}

} // namespace frupal::reports
