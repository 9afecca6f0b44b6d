#include "narrate/own_words.hpp"

#include "command/forms.hpp"
#include "command/wording.hpp"
#include "engine/step.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_a_slot(const FormPart& part) {
    return part.role != FormPart::Role::word;
}

/// Whether two forms differ only in the words before their first slot.
bool end_alike(const Form& one, const Form& other) {
    return std::equal(std::ranges::find_if(one.parts, is_a_slot), one.parts.end(),
                      std::ranges::find_if(other.parts, is_a_slot), other.parts.end(),
                      [](const FormPart& left, const FormPart& right) {
                          return left.role == right.role && left.definition == right.definition &&
                                 (is_a_slot(left) || left.words.front() == right.words.front());
                      });
}

/// The first of the world's own. For a verb with a standard behaviour it has to be just another word, since
/// a form such as "pry THING with THING" is there for a puzzle.
const Form& shown_form(const World& world, const Verb& verb) {
    const std::vector<Form>& forms = world.vocabulary.forms;
    const Form& usual = forms[verb.forms.front()];
    const Form& own =
        forms[std::ranges::max(verb.forms, {}, [&](std::size_t form) { return forms[form].rank; })];
    return !verb.is_basic || verb.only_replies || end_alike(own, usual) ? own : usual;
}

std::string leading_words(const Form& form) {
    Words words;
    for (const FormPart& part : std::span(form.parts.begin(), std::ranges::find_if(form.parts, is_a_slot))) {
        if (!part.optional) {
            words.push_back(part.words.front());
        }
    }
    return join(words, " ");
}

bool has_particular_rules(const World& world, VerbId verb) {
    using enum RuleIndex::Anchor::Sort;
    const auto is_choice = [](const Effect& one) { return std::holds_alternative<effect::Choose>(one.does); };
    const auto is_conditional = [&](RuleId id) {
        const Rule& rule = world.rules[id];
        return std::ranges::count(rule.patterns, verb, &Pattern::verb) != 0 &&
               (rule.condition || !rule.regions.empty() || std::ranges::any_of(rule.effects, is_choice));
    };
    return std::ranges::any_of(
        std::array{Trigger::before, Trigger::instead, Trigger::after}, [&](Trigger trigger) {
            const RuleIndex::Selection rules = world.rule_index.select(trigger, verb);
            std::vector<RuleId> loose;
            rules.collect({}, loose);
            return std::ranges::any_of(std::array{definition, place, map, terrain, word},
                                       [&](RuleIndex::Anchor::Sort sort) { return rules.has(sort); }) ||
                   std::ranges::any_of(loose, is_conditional);
        });
}

HelpLine help_line(const Wording& wording, VerbId id) {
    const World& world = wording.view().world();
    const Verb& verb = world.verbs[id];
    const Form& form = shown_form(world, verb);
    HelpLine line{usage_of(wording, form.parts), verb.help,
                  verb.about_the_game ? HelpLine::Group::about_the_game : HelpLine::Group::standard};
    const bool has_own_ways = id == verb::named("go") && !world.vocabulary.own_directions.empty();
    if (has_own_ways) {
        Words ways;
        for (const Direction direction : directions_in(world)) {
            ways.push_back(direction_word(world, direction));
        }
        line.usage = ways.empty() ? line.usage : wording.series(ways);
    }
    const bool has_own_word =
        leading_words(form) != leading_words(world.vocabulary.forms[verb.forms.front()]) ||
        world.vocabulary.forms[verb.forms.front()].rank > 0 || (verb.custom && !verb.is_basic);
    if (has_own_ways || verb.hotkey != 0 || (has_own_word && !verb.help.empty())) {
        line.group = HelpLine::Group::the_worlds;
    }
    return line;
}

} // namespace

std::string direction_word(const World& world, Direction direction) {
    const auto own = world.vocabulary.own_directions.find(direction);
    return own != world.vocabulary.own_directions.end() ? own->second : std::string(id_of(direction));
}

std::vector<Direction> directions_in(const World& world) {
    std::set<Direction> used;
    for (const Room& room : world.rooms) {
        for (const auto& [direction, exit] : room.exits) {
            used.insert(direction);
        }
    }
    if (world.maps.size() > 0) {
        used.insert(straight_directions.begin(), straight_directions.end());
    }
    using enum Direction;
    std::vector<Direction> ways{north,     west,      south,     east,      up, down,
                                northwest, northeast, southwest, southeast, in, out};
    std::erase_if(ways, [&](Direction way) { return !used.contains(way); });
    return ways;
}

std::string verb_words(const World& world, VerbId verb) {
    return leading_words(shown_form(world, world.verbs[verb]));
}

std::string in_own_words(const World& world, VerbId verb, const std::string& command) {
    if (!world.verbs[verb].custom) {
        return command;
    }
    const Form& usual = world.vocabulary.forms[world.verbs[verb].forms.front()];
    const Form& own = shown_form(world, world.verbs[verb]);
    const std::string start = leading_words(usual);
    const bool fits = end_alike(own, usual) && !start.empty() && !leading_words(own).empty() &&
                      (command + " ").starts_with(start + " ");
    return fits ? leading_words(own) + command.substr(start.size()) : command;
}

bool is_secret(const World& world, VerbId verb) {
    const Verb& about = world.verbs[verb];
    const bool is_announced = !about.help.empty() || about.hotkey != 0;
    const bool is_expected = about.is_basic || about.about_the_game || about.free || about.id == "back";
    return about.hidden || (!is_announced && !is_expected && has_particular_rules(world, verb));
}

bool is_of_use(const World& world, std::string_view verb) {
    const VerbId id = world.find_verb(verb);
    if (!id || world.verbs[id].removed) {
        return false;
    }
    const auto is_clue = [](const Definition& thing) { return thing.kind == Kind::clue; };
    const auto is_placed_clue = [&](const Copy& copy) { return is_clue(world.definitions[copy.definition]); };
    // One definition of a clue is the built-in kind itself.
    const auto has_clues = [&] {
        return std::ranges::count_if(world.definitions, is_clue) > 1 ||
               std::ranges::any_of(world.copies, is_placed_clue);
    };
    return world.verbs[id].custom || (verb == "buy"      ? static_cast<bool>(world.hero.money)
                                      : verb == "stride" ? world.maps.size() > 0
                                                         : verb != "journal" || has_clues());
}

bool can_follow_clues(const World& world) {
    const VerbId follow = world.find_verb("follow");
    return follow && !world.verbs[follow].removed && world.verbs[follow].lesser && world.maps.size() > 0;
}

std::vector<HelpLine> help_lines(const World& world) {
    const State start = initial_state(world, 0);
    const Wording wording(View(world, start));
    // Moving comes first, and then what has a key.
    std::vector<VerbId> verbs;
    for (const VerbId id : world.verbs.keys()) {
        verbs.push_back(id);
    }
    std::ranges::stable_partition(
        verbs, [&](VerbId id) { return id == verb::named("go") || world.verbs[id].hotkey != 0; });
    std::vector<HelpLine> lines;
    // A world with `keywords` has dozens of verbs, all used in the same way, so they share a line.
    std::set<std::string> keyword_verbs;
    for (const VerbId id : verbs) {
        const Verb& verb = world.verbs[id];
        if (verb.removed || verb.hidden) {
            continue;
        }
        if (world.vocabulary.keywords && verb.only_replies) {
            keyword_verbs.insert(world.vocabulary.forms[verb.forms.front()].parts.front().words.front());
        } else if (verb.custom ? !is_secret(world, id) : !verb.help.empty() && is_of_use(world, verb.id)) {
            lines.push_back(help_line(wording, id));
        }
    }
    if (can_follow_clues(world) && is_of_use(world, "journal")) {
        lines.push_back({wording.message("help_follow_usage"_msg), wording.message("help_follow"_msg)});
    }
    if (!keyword_verbs.empty()) {
        lines.push_back({wording.message("help_keyword_usage"_msg),
                         wording.series(Words(keyword_verbs.begin(), keyword_verbs.end())),
                         HelpLine::Group::the_worlds});
    }
    std::ranges::stable_sort(lines, {}, &HelpLine::group);
    return lines;
}

} // namespace frupal
