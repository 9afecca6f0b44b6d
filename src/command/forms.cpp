#include "command/forms.hpp"

#include "command/naming.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

// A very long line could match one form in thousands of ways.
constexpr std::size_t most_readings_of_a_form = 16;
constexpr int most_tries_of_a_form = 20'000;
// "one hundred twenty one"
constexpr std::size_t longest_number = 4;
// "north east"
constexpr std::size_t longest_direction = 2;
// Room for so many matches, and for so many parts in each, is usually enough.
constexpr std::size_t usual_size = 8;

class FormMatcher {
public:
    FormMatcher(const World& world, std::span<const Token> tokens, std::vector<FormMatch>& found)
        : vocabulary_(world.vocabulary), tokens_(tokens), found_(found) {
        match_.parts.reserve(usual_size);
    }

    void match(const Form& form, bool may_stop_short) {
        if (lacks_second_word(form) ||
            (!may_stop_short &&
             std::ranges::count(form.parts, false, &FormPart::optional) > std::ssize(tokens_))) {
            return;
        }
        may_stop_short_ = may_stop_short;
        match_.form = &form;
        limit_ = found_.size() + most_readings_of_a_form;
        tries_ = 0;
        match_from(0);
    }

private:
    /// A quick test that rules out most of the forms that share a first word.
    bool lacks_second_word(const Form& form) const {
        if (form.parts.size() < 2 || tokens_.size() < 2) {
            return false;
        }
        const auto is_needed = [](const FormPart& part) { return part.role == Role::word && !part.optional; };
        return is_needed(form.parts[0]) && is_needed(form.parts[1]) &&
               !is_among(form.parts[1].words, tokens_[1].word);
    }

    static bool is_among(const Words& words, const std::string& word) {
        for (const std::string& one : words) { // NOLINT(readability-use-anyofallof): that is unrolled.
            if (one[0] == word[0] && one == word) {
                return true;
            }
        }
        return false;
    }

    void match_from(std::size_t position) {
        if (found_.size() >= limit_ || ++tries_ > most_tries_of_a_form) {
            return;
        }
        if (match_.complete()) {
            if (position == tokens_.size()) {
                found_.push_back(match_);
            }
            return;
        }
        const FormPart& part = match_.form->parts[match_.parts.size()];
        if (part.optional) {
            take({position, position}, 0);
        }
        if (position == tokens_.size()) {
            if (!part.optional && may_stop_short_ && can_stop_short()) {
                found_.push_back(match_);
            }
        } else if (part.role != Role::word) {
            match_slot(part.role, position);
        } else if (position == 0 || is_among(part.words, tokens_[position].word)) {
            // The form was looked up by its first word.
            take({position, position + 1}, 1);
        }
    }

    [[gnu::always_inline]] void take(TokenRange range, int words) {
        match_.parts.push_back(range);
        match_.words_matched += words;
        match_from(range.last);
        match_.words_matched -= words;
        match_.parts.pop_back();
    }

    void match_slot(Role role, std::size_t position) {
        const bool is_short = role == Role::direction || role == Role::number;
        const bool is_last = match_.parts.size() + 1 == match_.form->parts.size();
        const std::size_t longest = role == Role::direction ? longest_direction : longest_number;
        const std::size_t end = is_short ? std::min(position + longest, tokens_.size()) : tokens_.size();
        for (std::size_t last = is_last ? tokens_.size() : position + 1; last <= end; ++last) {
            if (!is_last && !may_come_next(last)) {
                continue;
            }
            if (is_short ? spells(role, {position, last})
                         : role != Role::topic || keeps_quotes_whole({position, last})) {
                take({position, last}, 0);
            }
        }
    }

    /// Whether the part after the one in hand could start there. It spares a slot the test of most lengths.
    bool may_come_next(std::size_t position) const {
        const FormPart& next = match_.form->parts[match_.parts.size() + 1];
        if (next.optional) {
            return true;
        }
        return position == tokens_.size()
                   ? may_stop_short_
                   : next.role != Role::word || is_among(next.words, tokens_[position].word);
    }

    /// Nothing that is said in quotes is part of the command.
    bool keeps_quotes_whole(TokenRange topic) const {
        if (!tokens_[topic.last - 1].quoted || tokens_.front().quoted) {
            return true;
        }
        const bool follows_a_person = !match_.parts.empty() && match_.form->verb == verb::named("say") &&
                                      match_.form->parts[match_.parts.size() - 1].is_thing();
        return (topic.last == tokens_.size() || !tokens_[topic.last].quoted) &&
               (!follows_a_person || tokens_[topic.first].quoted || tokens_[topic.first].word == ",");
    }

    bool spells(Role role, TokenRange range) const {
        // Most words fail the first test, which copies nothing.
        const std::string& first = tokens_[range.first].word;
        if (role == Role::number) {
            return (vocabulary_.numbers.contains(first) || parse_integer(first)) &&
                   number_in(vocabulary_, words_in(slice(tokens_, range)));
        }
        return range.last == range.first + 1
                   ? vocabulary_.directions.contains(first)
                   : direction_with_id(first + tokens_[range.first + 1].word).has_value();
    }

    /// Only slots can be left out, with the words that lead to them.
    bool can_stop_short() const {
        const std::vector<FormPart>& parts = match_.form->parts;
        const auto noun = std::ranges::find(parts, Role::noun, &FormPart::role);
        const bool reversed =
            noun != parts.end() && std::ranges::find(parts, Role::second, &FormPart::role) < noun;
        const bool slot_remains =
            std::ranges::any_of(std::span(parts).subspan(match_.parts.size()),
                                [](const FormPart& part) { return part.role != Role::word; });
        return match_.words_matched > 0 && slot_remains && (!reversed || match_.names_only_the_second());
    }

    const Vocabulary& vocabulary_;
    std::span<const Token> tokens_;
    std::vector<FormMatch>& found_;
    std::size_t limit_ = 0;
    int tries_ = 0;
    bool may_stop_short_ = true;
    FormMatch match_;
};

/// Of matches that are otherwise equal, the one in the earlier `place` is the likelier.
void rate(const World& world, FormMatch& match, std::ptrdiff_t place) {
    const std::span<const FormPart> typed = std::span(match.form->parts).first(match.parts.size());
    const auto topics = std::ranges::count(match.form->parts, Role::topic, &FormPart::role);
    const auto exact_slots = std::ranges::count_if(typed, [](const FormPart& part) {
        return part.role == Role::direction || part.role == Role::number;
    });
    const auto narrow_slots = std::ranges::count_if(
        typed, [&](const FormPart& part) { return match.complete() && part.definition; });
    const bool takes_anything = match.words_matched == 0 && topics > 0;
    // "get" alone is taken to lack a thing, and not a direction.
    const bool wants_a_thing =
        std::ranges::any_of(std::span(match.form->parts).subspan(typed.size()), &FormPart::is_thing) &&
        !has_role(*match.form, Role::direction);
    const auto rank = static_cast<std::ptrdiff_t>(match.form->rank);
    // `look_under` beats `search`, whether it stands for that or has a behaviour of its own.
    const Verb& verb = world.verbs[match.form->verb];
    const bool stands_in = verb.stands_for || (verb.lesser && match.form->verb.index() < verb::ids.size());
    match.likelihood = {
        !takes_anything, rank,         match.complete(), match.words_matched, -match.words_missing(),
        exact_slots,     narrow_slots, -topics,          wants_a_thing,       stands_in,
        -place};
}

/// Where a world has taken over "dig THING", the standard "dig" with no thing is not used: no rule expects
/// it.
bool is_superseded(const World& world, const Form& form) {
    const Verb& verb = world.verbs[form.verb];
    if (form.rank > 0 || has_behaviour(world, form.verb) || (verb.reply && !verb.only_replies) ||
        has_role(form, Role::noun)) {
        return false;
    }
    const auto is_own = [&](std::size_t index) { return world.vocabulary.forms[index].rank > 0; };
    return std::ranges::any_of(verb.forms, is_own) && std::ranges::all_of(verb.forms, [&](std::size_t index) {
               return !is_own(index) || has_role(world.vocabulary.forms[index], Role::noun);
           });
}

} // namespace

bool has_behaviour(const World& world, VerbId verb) {
    return world.verbs[verb].is_basic || world.verbs[verb].about_the_game;
}

bool FormMatch::names_only_the_second() const {
    const auto has = [&](Role role) {
        return std::ranges::count(std::span(form->parts).first(parts.size()), role, &FormPart::role) != 0;
    };
    return !complete() && has(Role::second) && !has(Role::noun);
}

int FormMatch::words_missing() const {
    const auto is_needed = [](const FormPart& part) { return part.role == Role::word && !part.optional; };
    const std::span<const FormPart> left_out = std::span(form->parts).subspan(parts.size());
    return names_only_the_second() ? 0 : static_cast<int>(std::ranges::count_if(left_out, is_needed));
}

std::vector<FormMatch> match_forms(const World& world, std::span<const Token> tokens) {
    std::vector<FormMatch> found;
    found.reserve(usual_size);
    FormMatcher matcher(world, tokens, found);
    for (const std::string_view first : {std::string_view(tokens.front().word), std::string_view()}) {
        // Where main verbs share the word, a lesser one has to be typed in full.
        bool is_shared = false;
        for (const std::size_t index : world.vocabulary.forms_starting(first)) {
            const Form& form = world.vocabulary.forms[index];
            const bool lesser = world.verbs[form.verb].lesser;
            is_shared = is_shared || !lesser;
            matcher.match(form, !lesser || !is_shared);
        }
    }
    std::erase_if(found, [&](const FormMatch& match) {
        // Filling in a hidden verb's words would give it away.
        return is_superseded(world, *match.form) ||
               (world.verbs[match.form->verb].hidden && match.words_missing() > 0);
    });
    // A world's "help PERSON" must not put plain "help" out of reach.
    if (tokens.size() == 1 && std::ranges::any_of(found, [&](const FormMatch& match) {
            const Verb& verb = world.verbs[match.form->verb];
            return match.complete() && verb.about_the_game && verb.id == tokens.front().word;
        })) {
        std::erase_if(found, [](const FormMatch& match) { return !match.complete(); });
    }
    for (FormMatch& match : found.size() > 1 ? found : std::span<FormMatch>()) {
        rate(world, match, &match - found.data());
    }
    std::ranges::sort(found, std::greater(), &FormMatch::likelihood);
    return found;
}

bool starts_command(const World& world, const std::string& word) {
    const Vocabulary& vocabulary = world.vocabulary;
    return starts_main_command(world, word) ||
           ((vocabulary.forms_by_word.contains(word) || vocabulary.idioms_by_word.contains(word)) &&
            !vocabulary.classes.contains(word) && !world.nouns.contains(word));
}

bool starts_main_command(const World& world, const std::string& word) {
    const std::optional<Keywords>& keywords = world.vocabulary.keywords;
    // The lesser verbs' forms are listed last.
    const std::span<const std::size_t> forms = world.vocabulary.forms_starting(word);
    return (!forms.empty() && !world.verbs[world.vocabulary.forms[forms.front()].verb].lesser) ||
           world.vocabulary.directions.contains(word) ||
           (keywords &&
            (keywords->verbs.find(word, keywords->cut(word)) != nullptr || keywords->direction(word)));
}

Words words_in(std::span<const Token> tokens) {
    Words words;
    words.reserve(tokens.size());
    std::ranges::transform(tokens, std::back_inserter(words), &Token::word);
    return words;
}

std::vector<Part> parts_of(const Vocabulary& vocabulary, const Words& words) {
    std::vector<Part> parts;
    parts.reserve(words.size());
    for (const std::string& word : words) {
        const bool is_small = vocabulary.classes.contains(word);
        const auto is = [&](auto... classes) { return is_small && in_class(vocabulary, classes...)(word); };
        if (word == "," || is(WordClass::conjunction)) {
            parts.push_back(Part::conjunction);
        } else if (is(WordClass::all)) {
            parts.push_back(Part::all);
        } else if (is(WordClass::except) ||
                   (is(WordClass::preposition) && !parts.empty() && parts.back() == Part::except)) {
            // "other than"
            if (!parts.empty() && vocabulary.is(words[parts.size() - 1], WordClass::other)) {
                parts.back() = Part::except;
            }
            parts.push_back(Part::except);
        } else if (is(WordClass::locative)) {
            parts.push_back(Part::locative);
        } else if (vocabulary.numbers.contains(word) || parse_integer(word)) {
            parts.push_back(Part::number);
        } else if (is(WordClass::article) && !is(WordClass::it, WordClass::them, WordClass::person_pronoun)) {
            parts.push_back(Part::article);
        } else {
            parts.push_back(Part::word);
        }
    }
    return parts;
}

std::optional<Direction> direction_in(const Vocabulary& vocabulary, const Words& words) {
    if (words.size() > 1) {
        return words.size() == 2 ? direction_with_id(join(words, "")) : std::nullopt;
    }
    const auto found = vocabulary.directions.find(words.empty() ? std::string_view() : words.front());
    return found == vocabulary.directions.end() ? std::nullopt : std::optional(found->second);
}

std::string usage_of(const Wording& wording, std::span<const FormPart> parts) {
    // In the order of the roles after `word`.
    constexpr std::array slots{"slot_thing"_msg,  "slot_thing"_msg, "slot_direction"_msg,
                               "slot_number"_msg, "slot_topic"_msg, "slot_file"_msg};
    Words words;
    for (const FormPart& part : parts) {
        if (part.definition) {
            words.push_back(upper_case(wording.view().world().definitions[part.definition].id));
        } else if (!part.optional) {
            words.push_back(part.role == Role::word
                                ? part.words.front()
                                : wording.message(slots[static_cast<std::size_t>(part.role) - 1]));
        }
    }
    return join(words, " ");
}

std::string fill_form(const World& world, VerbId verb, const Words& slots) {
    Words words;
    auto slot = slots.begin();
    for (const FormPart& part : world.vocabulary.forms[world.verbs[verb].forms.front()].parts) {
        words.push_back(part.role == Role::word ? part.words.front() : *slot++);
    }
    return join(words, " ");
}

std::string nearest_usage(const Wording& wording, const Words& typed) {
    const World& world = wording.view().world();
    const Vocabulary& vocabulary = world.vocabulary;
    const auto indexes = vocabulary.forms_starting(typed.front());
    std::string usage;
    if (indexes.empty() && !vocabulary.directions.contains(typed.front())) {
        return usage;
    }
    std::tuple<int, std::size_t, bool, bool> best{-1, 0, false, false};
    for (const std::size_t index : indexes.empty() ? world.verbs[verb::named("go")].forms : indexes) {
        Form form = vocabulary.forms[index];
        const Verb& verb = world.verbs[form.verb];
        int shared = 0;
        for (FormPart& part : form.parts) {
            if (const auto word = std::ranges::find_first_of(part.words, typed); word != part.words.end()) {
                std::iter_swap(part.words.begin(), word);
                shared += part.optional ? 0 : 1;
            }
        }
        const std::tuple fit(shared, form.rank, verb.id == typed.front(), has_role(form, Role::noun));
        if (!verb.hidden && !verb.removed && !is_superseded(world, form) && fit > best) {
            best = fit;
            usage = usage_of(wording, form.parts);
        }
    }
    return usage;
}

} // namespace frupal
