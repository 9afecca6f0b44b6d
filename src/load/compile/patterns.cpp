#include "load/compile/patterns.hpp"

#include "grammar/expression_grammar.hpp"
#include "load/compile/compile.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Shape = Syntax::Shape;
using Role = FormPart::Role;

bool is_word(const Syntax& syntax, std::string_view word) {
    return syntax.shape == Shape::name && lower_case(syntax.token) == word;
}

/// The verbs that a player would get by typing a pattern's first word and then a thing or, with `particle`,
/// that word between them.
std::vector<VerbId> verbs_typed_as(const Vocabulary& vocabulary, const std::string& first,
                                   const std::string& particle) {
    std::vector<VerbId> verbs;
    const std::size_t slot = particle.empty() ? 1 : 2;
    for (const std::size_t index : vocabulary.forms_starting(first)) {
        const Form& form = vocabulary.forms[index];
        if (form.parts.size() > slot && form.parts[slot].is_thing() &&
            (particle.empty() || std::ranges::count(form.parts[1].words, particle) != 0)) {
            verbs.push_back(form.verb);
        }
    }
    return verbs;
}

/// The word after the verb, where more follows it: the "on" of "turn on lamp".
std::string particle_in(std::span<const Syntax> parts) {
    return parts.size() > 2 && parts[1].shape == Shape::name ? lower_case(parts[1].token) : "";
}

/// "take off cloak" is a pattern for `take`, which its author cannot have meant.
void warn_if_typed_otherwise(const Loader& loader, const Node& node, std::span<const Syntax> parts,
                             VerbId verb) {
    const World& world = loader.world;
    const std::string particle = particle_in(parts);
    const std::vector<VerbId> typed = verbs_typed_as(world.vocabulary, world.verbs[verb].id, particle);
    if (!particle.empty() && !typed.empty() && std::ranges::count(typed, verb) == 0) {
        loader.problems.warn(
            node.spot,
            "this means `{0}`, as the '{1}' is only for the reader; a player's \"{0} {1}\" is `{2}`",
            world.verbs[verb].id, particle, world.verbs[typed.front()].id);
    }
}

VerbId read_verb(Loader& loader, std::span<const Syntax> parts) {
    const Syntax& syntax = parts.front();
    const std::string id = lower_case(syntax.token);
    const auto found = loader.verb_ids.find(id);
    if (found != loader.verb_ids.end()) {
        // A rule for a convenience such as `score` makes it the world's own verb.
        loader.world.verbs[found->second].about_the_game = loader.reserved_verbs.contains(found->second);
        return found->second;
    }
    const Vocabulary& vocabulary = loader.world.vocabulary;
    if (const auto forms = vocabulary.forms_starting(id); !forms.empty()) {
        std::vector<VerbId> meant = verbs_typed_as(vocabulary, id, particle_in(parts));
        if (meant.empty() && parts.size() > 1 &&
            !vocabulary.directions.contains(lower_case(parts[1].token))) {
            meant = verbs_typed_as(vocabulary, id, "");
        }
        meant.push_back(vocabulary.forms[forms.front()].verb);
        fail_at(syntax.token, "'{}' is a word for a verb, but a pattern needs its id; did you mean '{}'?", id,
                loader.world.verbs[meant.front()].id);
    }
    Words known = keys_of(loader.verb_ids);
    known.insert(known.end(), {"any", "start", "arrive"});
    fail_at(syntax.token, "there is no verb called {}{}", in_quotes(id), did_you_mean(id, known));
}

bool any_part(const World& world, VerbId verb, const std::function<bool(const FormPart&)>& test) {
    return std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t form) {
        return std::ranges::any_of(world.vocabulary.forms[form].parts, test);
    });
}

bool has_slot(const World& world, VerbId verb, Role role) {
    // A `clear` inside a `go` has that direction.
    return !verb ||
           ((verb == verb::named("clear") || verb == verb::named("bump")) && role == Role::direction) ||
           any_part(world, verb, [role](const FormPart& part) { return part.role == role; });
}

/// The direction that a slot names. Before a thing, `in` and `up` are prepositions.
std::optional<Direction> direction_in(const Loader& loader, const Compiler& compiler, VerbId verb,
                                      std::span<const Syntax> rest) {
    const Syntax& slot = rest.front();
    if (slot.shape != Shape::name || compiler.knows(slot) || !has_slot(loader.world, verb, Role::direction) ||
        (rest.size() > 1 && loader.world.vocabulary.is(lower_case(slot.token), WordClass::preposition))) {
        return std::nullopt;
    }
    return find_direction(loader, slot.token);
}

bool is_for_the_reader(const Loader& loader, const Compiler& compiler, VerbId verb, const Syntax& slot) {
    const std::string word = lower_case(slot.token);
    const Vocabulary& vocabulary = loader.world.vocabulary;
    return slot.shape == Shape::name && !compiler.knows(slot) &&
           (vocabulary.is(word, WordClass::preposition) || word == "the" ||
            (verb && any_part(loader.world, verb, [&](const FormPart& part) {
                 return std::ranges::count(part.words, word) != 0;
             })));
}

Words topic_in(const World& world, const Syntax& quoted) {
    Words words = world.vocabulary.topic_words(quoted.token);
    if (words.empty()) {
        fail_at(quoted.token, "there are no words between these quotes");
    }
    return words;
}

/// Whether some form of the verb has this word just before a slot that passes the test.
bool leads_to(const World& world, VerbId verb, const std::string& word,
              const std::function<bool(const FormPart&)>& test) {
    return std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t index) {
        const std::vector<FormPart>& parts = world.vocabulary.forms[index].parts;
        return std::ranges::adjacent_find(parts, [&](const FormPart& part, const FormPart& next) {
                   return std::ranges::count(part.words, word) != 0 && test(next);
               }) != parts.end();
    });
}

/// The slot in which a thing stands for the verb's topic, as the lamp does in "ask cook about lamp"; or null.
const Syntax* thing_as_topic(const Loader& loader, const Compiler& compiler, VerbId verb,
                             std::span<const Syntax> slots) {
    const World& world = loader.world;
    if (!verb || !has_slot(world, verb, Role::topic) ||
        std::ranges::count(slots, Shape::quoted, &Syntax::shape) != 0) {
        return nullptr;
    }
    const auto is_topic = [](const FormPart& part) { return part.role == Role::topic; };
    const auto is_thing = [&](const Syntax& slot) {
        return !is_for_the_reader(loader, compiler, verb, slot);
    };
    std::string word;
    Role role = Role::noun;
    for (const Syntax& slot : slots) {
        if (!is_thing(slot)) {
            word = is_word(slot, "the") ? word : lower_case(slot.token);
            continue;
        }
        if (const auto thing =
                meaning_as<DefinitionId>(slot.shape == Shape::name ? compiler.meaning(slot) : std::nullopt)) {
            const bool fits_as_thing = any_part(world, verb, [&](const FormPart& part) {
                return part.role == role && (!part.definition || world.is_a(thing, part.definition) ||
                                             world.is_a(part.definition, thing));
            });
            // "say cook" is to the cook, but "say cook to porter" is of the cook.
            const bool leaves_no_room = word.empty() && role == Role::noun &&
                                        !has_slot(world, verb, Role::second) &&
                                        std::ranges::count_if(slots, is_thing) > 1;
            const std::string& lead = leaves_no_room ? world.verbs[verb].id : word;
            if (!fits_as_thing || (leads_to(world, verb, lead, is_topic) &&
                                   !leads_to(world, verb, lead, &FormPart::is_thing))) {
                return &slot;
            }
        }
        role = Role::second;
        word.clear();
    }
    return nullptr;
}

void read_slots(const Loader& loader, const Compiler& compiler, std::span<const Syntax> slots,
                const Syntax* topic, Pattern& pattern) {
    int things = 0;
    for (; !slots.empty(); slots = slots.subspan(1)) {
        const Syntax& slot = slots.front();
        if (&slot == topic) {
            continue;
        }
        if (slot.shape == Shape::quoted) {
            pattern.topic = topic_in(loader.world, slot);
        } else if (slot.shape == Shape::number || slot.token == "-") {
            const Expression number = compiler.value(slot, Type::number);
            if (number.op != Op::constant) {
                fail_at(slot.token, "a pattern takes a plain number; compare `number` in an `if`");
            }
            pattern.number = number.value;
        } else if (const auto direction = direction_in(loader, compiler, pattern.verb, slots)) {
            pattern.direction = direction;
        } else if (!is_for_the_reader(loader, compiler, pattern.verb, slot)) {
            const bool is_second = things++ > 0;
            if (things > 2) {
                fail_at(slot.start(), "a pattern has room for two things");
            }
            if (is_word(slot, "any")) {
                continue;
            }
            if (slot.shape == Shape::name && !compiler.knows(slot) && pattern.verb &&
                has_slot(loader.world, pattern.verb, Role::topic) &&
                (is_second || pattern.verb == verb::named("say"))) {
                fail_at(slot.token, "nothing is called {}; if these are words to be said, put them in quotes",
                        in_quotes(slot.token));
            }
            (is_second ? pattern.second : pattern.noun) = compiler.definition(slot);
        }
    }
}

void read_event(const Loader& loader, const Compiler& compiler, const std::vector<Syntax>& parts,
                Pattern& pattern) {
    if (pattern.trigger != Trigger::after) {
        fail_at(parts.front().token, "`start` and `arrive` are events, so they can only follow `after`");
    }
    pattern.trigger = is_word(parts.front(), "start") ? Trigger::start : Trigger::arrive;
    for (const Syntax& slot : std::span(parts).subspan(1)) {
        if (is_for_the_reader(loader, compiler, VerbId(), slot) || is_word(slot, "any")) {
            continue;
        }
        if (pattern.trigger == Trigger::start || pattern.region || pattern.group) {
            fail_at(slot.start(), "expected the end of the pattern");
        }
        pattern.group =
            meaning_as<RegionId>(slot.shape == Shape::name ? compiler.meaning(slot) : std::nullopt);
        if (!pattern.group) {
            pattern.region = compiler.regions(slot).front();
        }
    }
}

} // namespace

WrittenPattern read_pattern(Loader& loader, const Node& node, Trigger trigger) {
    Pattern pattern{.trigger = trigger};
    DefinitionId topic;
    compile(loader, node, {}, [&](const Compiler& compiler, std::string_view text) {
        const std::vector<Syntax> parts = parse_pattern(text);
        if (is_word(parts.front(), "start") || is_word(parts.front(), "arrive")) {
            read_event(loader, compiler, parts, pattern);
            return;
        }
        pattern.verb = is_word(parts.front(), "any") ? VerbId() : read_verb(loader, parts);
        if (pattern.verb == verb::named("enter") && parts.size() == 2 &&
            meaning_as<RoomId>(compiler.meaning(parts[1]))) {
            fail_at(parts[1].token, "`enter` is for things; for a place, write `after: arrive {}`",
                    parts[1].token);
        }
        const Syntax* about = thing_as_topic(loader, compiler, pattern.verb, std::span(parts).subspan(1));
        topic = about != nullptr ? compiler.definition(*about) : DefinitionId();
        read_slots(loader, compiler, std::span(parts).subspan(1), about, pattern);
        if (pattern.verb) {
            warn_if_typed_otherwise(loader, node, parts, pattern.verb);
        }
    });
    return {pattern, node.spot, topic};
}

effect::Try read_attempt(Loader& loader, const Node& node, Permits permits) {
    effect::Try attempt;
    compile(loader, node, permits, [&](const Compiler& compiler, std::string_view text) {
        const std::vector<Syntax> parts = parse_pattern(text);
        attempt.verb = read_verb(loader, parts);
        warn_if_typed_otherwise(loader, node, parts, attempt.verb);
        if (loader.reserved_verbs.contains(attempt.verb)) {
            fail_at(parts.front().token, "this verb is about the game itself, so a rule cannot try it");
        }
        loader.tried_verbs.insert(attempt.verb);
        const Syntax* about = thing_as_topic(loader, compiler, attempt.verb, std::span(parts).subspan(1));
        for (auto slots = std::span(parts).subspan(1); !slots.empty(); slots = slots.subspan(1)) {
            const Syntax& slot = slots.front();
            if (slot.shape == Shape::quoted) {
                attempt.topic = topic_in(loader.world, slot);
            } else if (&slot == about) {
                // As a thing in any other slot does, it gets a copy if it has none.
                attempt.topic =
                    words_of(loader.world.definitions[compiler.value(slot).id<DefinitionId>()].id);
            } else if (const auto direction = direction_in(loader, compiler, attempt.verb, slots)) {
                attempt.direction =
                    Expression{.type = Type::direction, .value = static_cast<Value>(*direction)};
            } else if (is_for_the_reader(loader, compiler, attempt.verb, slot)) {
                continue;
            } else if (Expression value = compiler.value(slot); value.type == Type::direction) {
                attempt.direction = std::move(value);
            } else if (value.type == Type::number) {
                attempt.number = std::move(value);
            } else if (attempt.things.size() < 2) {
                attempt.things.push_back(compiler.movable(slot));
            } else {
                fail_at(slot.start(), "an action has room for two things");
            }
        }
    });
    return attempt;
}

bool covers(const World& world, const Pattern& wide, const Pattern& narrow) {
    return (!wide.verb || wide.verb == narrow.verb) && (!wide.noun || world.is_a(narrow.noun, wide.noun)) &&
           (!wide.second || world.is_a(narrow.second, wide.second)) &&
           (!wide.direction || wide.direction == narrow.direction) &&
           (!wide.number || wide.number == narrow.number) &&
           (wide.topic.empty() || contains_phrase(narrow.topic, wide.topic));
}

} // namespace frupal
