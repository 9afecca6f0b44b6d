#include "command/choices.hpp"

#include "command/fillers.hpp"
#include "command/noun_resolver.hpp"
#include "engine/state/ways.hpp"
#include "grammar/word_forms.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::string whereabouts(const Wording& wording, ThingId thing) {
    const View view = wording.view();
    const ThingId holder = view.location(thing).thing();
    if (holder) {
        return wording.message(view.is(holder, Kind::supporter) || view.position(thing) == Position::part
                                   ? "choice_on"_msg
                                   : "choice_in"_msg,
                               {holder});
    }
    if (const std::optional<Direction> way = direction_of_way(view, thing)) {
        return wording.direction_name(*way);
    }
    if (view.for_sale(thing)) {
        return wording.message("fact_price"_msg, {.number = view.get(thing, property::price)});
    }
    return wording.message(view.held(thing) ? "choice_carried"_msg : "choice_here"_msg);
}

/// The words of an answer without those that only lead up to it.
Words essentials(const Vocabulary& vocabulary, std::string_view line) {
    const Tokens all = tokenize(line);
    std::span<const Token> tokens(all);
    const auto is_small = in_class(vocabulary, WordClass::article, WordClass::preposition, WordClass::adverb);
    const auto is_slight = [&](const std::string& word) {
        return word == "." || word == "," || is_small(word);
    };
    while (tokens.size() > 1 && !vocabulary.ordinals.contains(tokens.front().word)) {
        const std::string& word = tokens.front().word;
        const bool leads_up = is_slight(word) || word == verb::ids[verb::named("use").index()];
        const std::size_t length = leads_up ? 1 : opening_filler(vocabulary, tokens);
        if (length == 0 || length == tokens.size()) {
            break;
        }
        tokens = tokens.subspan(length);
    }
    Words words = words_in(tokens);
    while (words.size() > 1 &&
           (is_slight(words.back()) || in_class(vocabulary, WordClass::one, WordClass::them)(words.back()))) {
        words.pop_back();
    }
    return words;
}

std::optional<Value> position_in(const Vocabulary& vocabulary, const Words& words, std::size_t count) {
    if (vocabulary.is(words.front(), WordClass::any)) {
        return 1;
    }
    const std::optional<Value> ordinal = ordinal_in(vocabulary, words.front(), count);
    return ordinal ? ordinal : number_in(vocabulary, words);
}

/// "the one on the shelf", "north"
Things told_apart_by(View view, Things things, Words words) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    std::erase_if(words, [&](const std::string& word) {
        return is_idle(vocabulary, word) || vocabulary.is(word, WordClass::locative);
    });
    std::erase_if(things, [&](ThingId thing) {
        const Words label = words_of(Wording(view).name(thing) + " " + whereabouts(Wording(view), thing));
        return words.empty() || !has_all(label, words);
    });
    return things;
}

Picked read_one_answer(View view, const Things& choices, const Words& words) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    Things things = choices;
    const bool has_hands = std::erase(things, ThingId()) != 0;
    const Named named = things_named(view, words, things);
    const std::optional<Value> position = position_in(vocabulary, words, choices.size());
    const bool in_range = position && *position >= 1 && *position <= std::ssize(choices);
    if (in_range && (named.things.empty() || parse_integer(words.front()))) {
        return {{choices[static_cast<std::size_t>(*position - 1)]}};
    }
    if (!named.things.empty()) {
        return {prefer_whole_name(view, words, named.things), named.plural};
    }
    if (has_hands && std::ranges::all_of(words, in_class(vocabulary, WordClass::hands))) {
        return {{ThingId()}};
    }
    if (vocabulary.is(words.front(), WordClass::all)) {
        return {words.size() == 1 ? choices
                                  : things_named(view, {words.begin() + 1, words.end()}, things).things,
                true};
    }
    return {.things = told_apart_by(view, things, words), .out_of_range = position.has_value()};
}

/// "1 and 3", "iron, brass"
Picked read_several(View view, const Things& choices, const Words& words) {
    const auto is_link = [&](const std::string& word) {
        return word == "," || view.world().vocabulary.is(word, WordClass::conjunction);
    };
    Picked all{.every = true};
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if(first, words.end(), is_link);
        const Things one = first == last ? Things() : read_one_answer(view, choices, {first, last}).things;
        if (one.size() != 1) {
            return {};
        }
        std::erase(all.things, one.front());
        all.things.push_back(one.front());
        first = std::find_if_not(last, words.end(), is_link);
    }
    return all;
}

} // namespace

Words choice_labels(View view, const Things& choices) {
    const Wording wording(view);
    Words labels;
    std::map<std::string, std::size_t> namesakes;
    for (const ThingId thing : choices) {
        labels.push_back(thing ? wording.name(thing) : wording.message("bare_hands"_msg));
        ++namesakes[labels.back()];
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (choices[index] && namesakes[labels[index]] > 1) {
            labels[index] =
                wording.message("choice_among_namesakes"_msg, {},
                                {{"name", labels[index]}, {"where", whereabouts(wording, choices[index])}});
        }
    }
    return labels;
}

Picked read_answer(View view, const Things& choices, std::string_view line) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    const Words words = essentials(vocabulary, line);
    if (words.empty() || choices.empty()) {
        return {};
    }
    Picked picked = read_one_answer(view, choices, words);
    if (!picked.things.empty() && !ordinal_in(vocabulary, words.front(), 1)) {
        return picked;
    }
    if (Picked several = read_several(view, choices, words); several.things.size() > 1) {
        return several;
    }
    // "n" is north.
    picked.declined = picked.things.empty() && words.size() <= 2 &&
                      vocabulary.is(words.front(), WordClass::no) &&
                      !vocabulary.directions.contains(words.front());
    return picked;
}

std::optional<std::string> corrected_answer(View view, const Things& choices, std::string_view line) {
    const Words words = essentials(view.world().vocabulary, line);
    if (words.size() != 1 || words.front().size() < 3 || first_unknown_word(view.world(), words).empty() ||
        is_common_word(words.front())) {
        return std::nullopt;
    }
    std::set<std::string> near;
    for (const std::string& word : words_of(join(choice_labels(view, choices), " "))) {
        if (word.starts_with(words.front()) || edit_distance(words.front(), word) == 1) {
            near.insert(word);
        }
    }
    return near.size() == 1 ? std::optional(*near.begin()) : std::nullopt;
}

std::optional<bool> read_confirmation(const Vocabulary& vocabulary, std::string_view line) {
    const Words words = essentials(vocabulary, line);
    const std::string word = words.size() == 1 ? words.front() : "";
    if (word == "1" || vocabulary.is(word, WordClass::yes)) {
        return true;
    }
    return word == "2" || vocabulary.is(word, WordClass::no) ? std::optional(false) : std::nullopt;
}

} // namespace frupal
