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

namespace frupal {
namespace {

std::string help(const Wording& wording, const Situation& situation) {
    Words lines;
    for (const HelpLine& line : help_lines(situation.view.world())) {
        lines.push_back(
            wording.message("help_line"_msg, {}, {{"usage", line.usage}, {"meaning", line.meaning}}));
    }
    return wording.message("help"_msg, {}, {{"list", join(lines, "\n")}});
}

/// The ways to type the verbs that start with the topic's first word; empty if it starts none.
std::string help_with_a_verb(const Wording& wording, const Situation& situation) {
    const World& world = situation.view.world();
    const Words words = words_of(situation.topic);
    const auto forms = world.vocabulary.forms_by_word.find(words.empty() ? " " : words.front());
    Words lines;
    std::set<VerbId> listed;
    for (const std::size_t index :
         forms != world.vocabulary.forms_by_word.end() ? forms->second : std::vector<std::size_t>()) {
        Form form = world.vocabulary.forms[index];
        const Verb& verb = world.verbs[form.verb];
        form.parts.front().words = {words.front()};
        if (!verb.hidden && listed.insert(form.verb).second) {
            lines.insert(verb.id == words.front() ? lines.begin() : lines.end(),
                         wording.message("help_line"_msg, {},
                                         {{"usage", usage_of(world, form)}, {"meaning", verb.help}}));
        }
    }
    return lines.empty() ? "" : wording.message("help_with_verb"_msg, {}, {{"list", join(lines, "\n")}});
}

std::string exits(const Wording& wording, const Situation& situation) {
    const Location here = situation.view.here();
    if (here.is_cell()) {
        return describe_surroundings(wording, Location::nowhere(), {});
    }
    Words lines;
    for (const Direction direction : listed_exits(situation.view, here.room())) {
        lines.push_back(describe_way(wording, situation.knowledge, direction));
    }
    return lines.empty() ? wording.message("no_exits"_msg) : join(lines, "\n");
}

std::string places(const Wording& wording, const Situation& situation) {
    Words names;
    for (const RoomId room : known_rooms(situation.knowledge)) {
        names.push_back(wording.area_name(Location(room)));
    }
    return wording.message("places"_msg, {}, {{"list", join(names, ", ")}});
}

std::string overview(const Wording& wording, const Situation& situation) {
    return situation.view.here().is_cell() ? sketch_map(situation.view, situation.knowledge)
                                           : places(wording, situation);
}

std::string objects(const Wording& wording, const Situation& situation) {
    Words lines;
    for (const ThingId thing : known_things(situation.view, situation.knowledge)) {
        if (!situation.view.has(thing, property::fixed)) {
            lines.push_back(describe_whereabouts(situation.view, situation.knowledge, {.things = {thing}}));
        }
    }
    return lines.empty() ? wording.message("no_objects"_msg) : join(lines, "\n");
}

std::string journal(const Wording& wording, const Situation& situation) {
    Words lines;
    for (const JournalEntry& entry : journal_entries(situation.view, situation.knowledge)) {
        lines.push_back(wording.message(
            "journal_entry"_msg, {},
            {{"heading", entry.heading}, {"text", entry.text}, {"contradiction", entry.contradiction}}));
    }
    std::ranges::reverse(lines);
    return lines.empty() ? wording.message("journal_empty"_msg) : join(lines, "\n");
}

std::string score(const Wording& wording, const Situation& situation) {
    return wording.message("score"_msg, {.number = situation.view.turn()},
                           {{"list", describe_stats(wording)}});
}

std::string seed(const Wording& wording, const Situation& situation) {
    std::string luck = wording.message("seed"_msg, {}, {{"seed", std::to_string(situation.seed)}});
    const std::optional<Provenance> made = provenance_of(situation.view.world());
    if (!made) {
        return luck;
    }
    const std::string origin = wording.message("random_world"_msg, {},
                                               {{"name", made->kind},
                                                {"seed", made->seed},
                                                {"difficulty", made->difficulty},
                                                {"command", made->command()}});
    return made->seed == std::to_string(situation.seed) ? origin : origin + "\n" + luck;
}

std::string version(const Wording& wording, const Situation& situation) {
    const World& world = situation.view.world();
    return wording.message(
        "version"_msg, {},
        {{"title", wording.message("title"_msg, {}, {{"title", world.title}, {"author", world.author}})},
         {"version", FRUPAL_VERSION}});
}

std::string pronouns(const Wording& wording, const Situation& situation) {
    const Referents& referents = situation.referents;
    return wording.message("pronouns"_msg, {referents.it, referents.person},
                           {{"list", list_things(wording, referents.them)}});
}

std::string recording(const Wording& wording, const Situation& /*situation*/) {
    return wording.message("about_recording"_msg);
}

std::string notify(const Wording& wording, const Situation& /*situation*/) {
    return wording.message("about_notify"_msg);
}

std::string verify(const Wording& wording, const Situation& /*situation*/) {
    return wording.message("about_verify"_msg);
}

struct Report {
    std::string_view verb;
    std::string (*write)(const Wording&, const Situation&);
    Request request = Request::none;
};

constexpr auto reports = std::to_array<Report>({
    {"help", help, Request::help},
    {"exits", exits},
    {"map", overview, Request::overview},
    {"journal", journal, Request::journal},
    {"places", places},
    {"objects", objects},
    {"score", score},
    {"seed", seed},
    {"version", version},
    {"pronouns", pronouns},
    {"recording", recording},
    {"notify", notify},
    {"verify", verify},
});

} // namespace

bool is_a_report(std::string_view verb) {
    return std::ranges::count(reports, verb, &Report::verb) != 0;
}

void add_report(std::string_view verb, const Situation& situation, Reply& reply) {
    if (std::string text = verb == "help" ? help_with_a_verb(Wording(situation.view), situation) : "";
        !text.empty()) {
        reply.add(std::move(text));
        return;
    }
    const auto report = std::ranges::find(reports, verb, &Report::verb);
    if (report != reports.end()) {
        reply.add(report->write(Wording(situation.view), situation));
        reply.request = report->request;
    }
}

} // namespace frupal
