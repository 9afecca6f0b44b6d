#include "command/choices.hpp"

#include "command/naming.hpp"
#include "engine/ways.hpp"
#include "platform/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace frupal {
namespace {

std::string whereabouts(const Wording& wording, ThingId thing) {
    const View view = wording.view();
    const ThingId holder = view.location(thing).thing();
    if (holder) {
        return wording.message(view.is(holder, Kind::supporter) ? "choice_on"_msg : "choice_in"_msg,
                               {holder});
    }
    if (const std::optional<Direction> way =
            view.is(thing, Kind::door) ? direction_through(view, thing) : direction_to(view, thing)) {
        return std::string(id_of(*way));
    }
    if (view.for_sale(thing)) {
        return wording.message("fact_price"_msg, {.number = view.get(thing, property::price)});
    }
    return wording.message(view.held(thing) ? "choice_carried"_msg : "choice_here"_msg);
}

/// The words of an answer without those that only lead up to it.
Words essentials(const Vocabulary& vocabulary, std::string_view line) {
    Words words = words_of(line);
    const auto leads = [&](const std::string& word) {
        return word == "use" || word == "number" || word == "i" || word == "mean" ||
               vocabulary.is(word, WordClass::article) || vocabulary.is(word, WordClass::preposition) ||
               vocabulary.is(word, WordClass::adverb);
    };
    while (words.size() > 1 && leads(words.front())) {
        words.erase(words.begin());
    }
    while (words.size() > 1 &&
           (leads(words.back()) || vocabulary.is(words.back(), WordClass::one) || words.back() == "them")) {
        words.pop_back();
    }
    return words;
}

std::optional<Value> position_in(const Vocabulary& vocabulary, const Words& words, std::size_t count) {
    if (const auto ordinal = vocabulary.ordinals.find(words.front()); ordinal != vocabulary.ordinals.end()) {
        return ordinal->second;
    }
    if (vocabulary.is(words.front(), WordClass::last) || vocabulary.is(words.front(), WordClass::any)) {
        return vocabulary.is(words.front(), WordClass::last) ? static_cast<Value>(count) : 1;
    }
    return number_in(vocabulary, words);
}

} // namespace

Words choice_labels(View view, const Things& choices) {
    const Wording wording(view);
    Words names;
    for (const ThingId thing : choices) {
        names.push_back(thing ? wording.name(thing) : wording.message("bare_hands"_msg));
    }
    Words labels = names;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (choices[index] && std::ranges::count(names, names[index]) > 1) {
            labels[index] = fmt::format("{} ({})", names[index], whereabouts(wording, choices[index]));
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
    if (has_hands && vocabulary.is(words.back(), WordClass::hands)) {
        return {{ThingId()}};
    }
    if (words.size() == 1 && vocabulary.is(words.front(), WordClass::all)) {
        return {choices, true};
    }
    Picked picked{.out_of_range = position.has_value()};
    for (const ThingId thing : things) {
        if (contains_phrase(words_of(Wording(view).name(thing) + " " + whereabouts(Wording(view), thing)),
                            words)) {
            picked.things.push_back(thing);
        }
    }
    return picked;
}

std::optional<bool> read_confirmation(const Vocabulary& vocabulary, std::string_view line) {
    const Words words = essentials(vocabulary, line);
    if (words.size() != 1) {
        return std::nullopt;
    }
    if (words.front() == "1" || vocabulary.is(words.front(), WordClass::yes)) {
        return true;
    }
    return words.front() == "2" || vocabulary.is(words.front(), WordClass::no) ? std::optional(false)
                                                                               : std::nullopt;
}

} // namespace frupal
