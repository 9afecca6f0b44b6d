#include "command/naming.hpp"

#include "engine/state/ways.hpp"
#include "grammar/plurals.hpp"
#include "grammar/word_forms.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

enum class Fit : std::uint8_t { none, remote, adjective, noun };

bool has(const Words& words, const std::string& word) {
    return std::ranges::find(words, word) != words.end();
}

bool has_plural(const Words& words, const std::string& word) {
    // No plural of a longer word changes its first letter.
    return std::ranges::any_of(words, [&](const std::string& one) {
        return (one.size() < 2 || word.starts_with(one.front())) && word.size() + 1 >= one.size() &&
               (with_s(one) == word || plural_of(one) == word || other_plural_of(one) == word);
    });
}

std::optional<Direction> side_of(View view, ThingId thing) {
    if (view.here().is_cell()) {
        return direction_to(view, thing);
    }
    const auto way = view.is(thing, Kind::door) ? direction_of_way(view, thing) : std::nullopt;
    // Not "in" or "up", which have other work to do in a sentence.
    const bool is_a_side =
        way && !view.world().vocabulary.is(std::string(id_of(*way)), WordClass::preposition);
    return is_a_side ? way : std::nullopt;
}

/// Every word that a thing answers to, by how well it names it.
struct Lexicon {
    ThingId thing;
    DefinitionId kind;
    Words nouns;
    Words adjectives;
    /// The singular of a plural thing's noun.
    std::string singular;
};

/// A name that varies answers to all that the player may have been shown.
void add_varying_names(View view, ThingId thing, Lexicon& lexicon) {
    const Action about{.noun = thing};
    for (const std::string& version :
         Wording(view).versions(view.definition(thing).name, {.action = &about, .it = thing})) {
        std::ranges::move(words_of(version), std::back_inserter(lexicon.adjectives));
        if (const Words head = words_of(head_of(version)); !head.empty()) {
            lexicon.nouns.push_back(head.back());
        }
    }
}

Lexicon lexicon_of(View view, ThingId thing, DefinitionId kind) {
    const World& world = view.world();
    const Definition& definition = view.definition(thing);
    const std::string full_name = Wording(view).name(thing);
    Lexicon lexicon{thing, kind, {}, words_of(full_name)};
    const Words& name = lexicon.adjectives;
    lexicon.nouns.reserve(name.size());
    // The noun of "tin of caviar" is "tin", and that of "door 3" is "door".
    auto end = std::ranges::find_if(name, [&](const std::string& word) {
        return &word != name.data() &&
               (world.vocabulary.is(word, WordClass::preposition) || parse_integer(word));
    });
    if (end != name.begin()) {
        lexicon.nouns.push_back(*--end);
    }
    // That of "key marked A" is "key".
    if (const std::string_view head = name.size() > 2 ? head_of(full_name) : std::string_view(full_name);
        head.size() < full_name.size()) {
        const Words before = words_of(head);
        lexicon.nouns.insert(lexicon.nouns.end(), before.end() - (before.empty() ? 0 : 1), before.end());
    }
    for (std::size_t index = 1; index < name.size(); ++index) {
        lexicon.nouns.push_back(name[index - 1] + name[index]);
    }
    if (view.has(thing, property::plural) && end != name.end() && end->ends_with('s')) {
        lexicon.singular = end->substr(0, end->size() - 1);
    }
    if (world.variations.size() != 0 && world.texts[definition.name].size() > 1) {
        add_varying_names(view, thing, lexicon);
    }
    return lexicon;
}

/// Its id, its class, its lock, and the side of the hero that it is on.
Words remote_words(const Wording& wording, const Lexicon& lexicon) {
    const World& world = wording.view().world();
    const Definition& definition = wording.view().definition(lexicon.thing);
    Words remote = words_of(definition.id);
    if (!lexicon.singular.empty()) {
        remote.push_back(lexicon.singular);
    }
    remote.emplace_back(kind_ids[static_cast<std::size_t>(definition.kind)]);
    for (DefinitionId id = definition.parent; id; id = world.definitions[id].parent) {
        if (id == lexicon.kind || definition.kind == Kind::obstacle || definition.kind == Kind::tool) {
            std::ranges::move(words_of(world.definitions[id].id), std::back_inserter(remote));
        }
    }
    if (definition.key) {
        std::ranges::move(split_at_spaces(wording.message("words_lock"_msg)), std::back_inserter(remote));
    }
    if (const std::optional<Direction> side = side_of(wording.view(), lexicon.thing)) {
        const std::string word(id_of(*side));
        remote.insert(remote.end(), {word, compass_adjective(word), wording.message("word_toward"_msg)});
    }
    return remote;
}

/// A quick test that spares most things the making of their lexicon. No word changes its first letter.
bool may_answer_to(View view, ThingId thing, std::uint32_t initials) {
    return (initials & ~view.definition(thing).initials) == 0 ||
           (view.here().is_cell() && side_of(view, thing));
}

std::pair<Fit, bool> fit_of(const Wording& wording, const Words& words, const Lexicon& lexicon) {
    const Vocabulary& vocabulary = wording.view().world().vocabulary;
    // "door three" for "door 3", and "moss" for "Moss's".
    const auto respelt = [&](const std::string& word) {
        const auto number = vocabulary.numbers.find(word);
        return number != vocabulary.numbers.end() ? std::to_string(number->second) : with_s(word);
    };
    const Words& synonyms = wording.view().definition(lexicon.thing).words;
    // Most words are found before these are needed.
    Words remote;
    const auto is_remote = [&](const std::string& word) {
        if (remote.empty()) {
            remote = remote_words(wording, lexicon);
        }
        return has(remote, word) || has_plural(remote, word);
    };
    Fit fit = Fit::none;
    bool plural = false;
    for (const std::string& word : words) {
        const bool idle = is_idle(vocabulary, word);
        if (has(lexicon.nouns, word) || has(synonyms, word)) {
            fit = Fit::noun;
        } else if (has(lexicon.adjectives, word)) {
            fit = idle ? fit : std::max(fit, Fit::adjective);
        } else if (has_plural(lexicon.nouns, word) || has_plural(synonyms, word)) {
            fit = Fit::noun;
            plural = true;
        } else if (is_remote(word)) {
            fit = word == wording.message("word_toward"_msg) ? fit : std::max(fit, Fit::remote);
            plural = plural || !has(remote, word);
        } else if (words.size() > 1 && (!idle || fit != Fit::none) &&
                   (has(lexicon.adjectives, respelt(word)) ||
                    (plural && has_plural(lexicon.adjectives, word)))) {
            fit = std::max(fit, Fit::adjective);
        } else if (!idle) {
            return {Fit::none, false};
        }
    }
    return {fit, plural || (fit != Fit::none && words.back() == wording.message("word_ones"_msg))};
}

} // namespace

bool is_idle(const Vocabulary& vocabulary, const std::string& word) {
    using enum WordClass;
    return vocabulary.classes.contains(word) && in_class(vocabulary, article, any, one, other)(word);
}

Words without_idle_words(const Vocabulary& vocabulary, Words words) {
    std::erase_if(words, [&](const std::string& word) { return is_idle(vocabulary, word); });
    return words;
}

bool is_noun_of(View view, ThingId thing, const std::string& word) {
    return fit_of(Wording(view), {word}, lexicon_of(view, thing, {})).first == Fit::noun;
}

bool can_be_called(View view, ThingId thing, Pronoun pronoun) {
    const Definition& definition = view.definition(thing);
    return definition.pronoun ? definition.pronoun == pronoun
                              : definition.kind == Kind::person && pronoun != Pronoun::they;
}

Named belongings_named(View view, const Words& words, const Things& candidates) {
    Things owners = candidates;
    std::erase_if(owners, [view](ThingId thing) {
        return !view.definition(thing).has_hands && !view.definition(thing).has(Position::part);
    });
    for (auto cut = words.begin(); !owners.empty() && cut != words.end(); ++cut) {
        const Words before(words.begin(), cut);
        const Words after(cut, words.end());
        const bool owner_is_last = *cut == Wording(view).message("word_of"_msg);
        const Things named =
            before.empty() ? Things() : things_named(view, owner_is_last ? after : before, owners).things;
        Things owned = candidates;
        std::erase_if(owned, [&](ThingId thing) {
            return std::ranges::none_of(
                named, [&](ThingId owner) { return view.is_inside(thing, Location(owner)); });
        });
        if (Named found = things_named(view, owner_is_last ? before : after, owned); !found.things.empty()) {
            return found;
        }
    }
    return {};
}

VariableId stat_named(View view, const Words& words) {
    const std::string typed = join(without_idle_words(view.world().vocabulary, words), " ");
    for (const VariableId stat : view.world().stats) {
        const std::string name = Wording(view).stat_name(stat);
        if (typed == name || plural_of(typed) == name || other_plural_of(typed) == name) {
            return stat;
        }
    }
    return Wording(view).lists("words_money"_msg, typed) ? view.world().hero.money : VariableId();
}

bool has_all(const Words& words, const Words& wanted) {
    return std::ranges::all_of(wanted, [&](const std::string& word) { return has(words, word); });
}

Words words_for(View view, ThingId thing) {
    Words words = words_of(Wording(view).name(thing));
    std::ranges::copy(view.definition(thing).words, std::back_inserter(words));
    return words;
}

Named things_named(View view, const Words& words, const Things& candidates, DefinitionId kind) {
    Named named;
    std::pair best(Fit::remote, false);
    const Vocabulary& vocabulary = view.world().vocabulary;
    std::uint32_t initials = 0;
    // A slot's kind is a word for whatever is of that kind.
    for (const std::string& word : kind ? std::span<const std::string>() : words) {
        initials |=
            is_idle(vocabulary, word) || vocabulary.numbers.contains(word) ? 0 : initial_bit(word.front());
    }
    for (const ThingId thing : candidates) {
        if (!may_answer_to(view, thing, initials)) {
            continue;
        }
        const auto [fit, plural] = fit_of(Wording(view), words, lexicon_of(view, thing, kind));
        // "stairs" means the stairs before it means every stair.
        const std::pair quality(fit, !plural);
        if (fit == Fit::none || quality < best) {
            continue;
        }
        if (quality > best) {
            named.things.clear();
        }
        best = quality;
        named.things.push_back(thing);
        named.plural = plural;
    }
    return named;
}

Things prefer_whole_name(View view, const Words& words, const Things& things) {
    const auto essentials = [&](Words all) {
        return without_idle_words(view.world().vocabulary, std::move(all));
    };
    Things exact = things;
    std::erase_if(exact, [&](ThingId thing) {
        return essentials(words_of(Wording(view).name(thing))) != essentials(words);
    });
    return exact.empty() ? things : exact;
}

std::optional<Value> number_in(const Vocabulary& vocabulary, const Words& words) {
    if (words.size() == 1 && parse_integer(words.front())) {
        return parse_integer(words.front());
    }
    constexpr Value hundred = 100;
    std::optional<Value> total;
    for (const std::string& word : words) {
        const auto found = vocabulary.numbers.find(word);
        if (found == vocabulary.numbers.end()) {
            return std::nullopt;
        }
        const Value next = found->second;
        if (!total) {
            total = next;
        } else if (next == hundred && *total < 10) {
            *total *= hundred;
        } else if ((*total >= hundred && *total % hundred == 0 && next < hundred) ||
                   (*total % hundred >= 20 && *total % 10 == 0 && next < 10)) {
            *total += next;
        } else {
            return std::nullopt;
        }
    }
    return total;
}

std::optional<Value> ordinal_in(const Vocabulary& vocabulary, const std::string& word, std::size_t count) {
    if (const auto ordinal = vocabulary.ordinals.find(word); ordinal != vocabulary.ordinals.end()) {
        return ordinal->second;
    }
    return vocabulary.is(word, WordClass::last) ? static_cast<Value>(count) : parse_ordinal(word);
}

} // namespace frupal
