#include "command/fillers.hpp"
#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "command/keywords.hpp"
#include "command/naming.hpp"
#include "command/orders.hpp"
#include "command/scene.hpp"
#include "engine/state/perception.hpp"

#include <algorithm>

namespace frupal {
namespace {

// Deciding what an "and" joins parses the sentence up to it, so that is done only within these many words.
constexpr std::size_t longest_sentence = 64;
constexpr std::size_t longest_without_things = 10;

class Splitter {
public:
    Splitter(View view, std::string_view line, const Referents& referents)
        : view_(view), world_(view.world()), line_(line), referents_(referents), tokens_(tokenize(line)) {}

    Split split() const {
        const std::size_t first = find(&Splitter::is_word, 0, tokens_.size());
        if (first == tokens_.size() || is_verb_and_noun(world_, line_)) {
            return {std::string(line_), ""};
        }
        const std::size_t end = find(&Splitter::is_stop, first, tokens_.size());
        if (takes_a_file(tokens_[first].word)) {
            const std::size_t path_end = find(&Splitter::ends_path, first + 1, tokens_.size());
            return {text(first, path_end), rest(path_end)};
        }
        if (is_a_route(first, end)) {
            return {text(first, first + 1), rest(first + 1)};
        }
        const Answers none;
        if (const std::optional<Order> order =
                order_in({view_, line_, slice(tokens_, {first, end}), referents_, none})) {
            if (Split split = split_order(first, first + order->start, end); !is_only_talk(split.first)) {
                return split;
            }
        }
        for (std::size_t link = first + 1; link < end; ++link) {
            if (!is_link(link)) {
                continue;
            }
            if (const std::size_t name = link + 1 < end ? after_hailing(first, link) : link;
                name < link && addresses_a_person(name, link)) {
                return {fill_form(world_, verb::named("ask"), {text(name, link), text(link + 1, end)}),
                        rest(end)};
            }
            if (ends_command(first, link, end)) {
                return {text(first, link), rest(link)};
            }
        }
        return {text(first, end), rest(end)};
    }

private:
    /// The first position before `end` that passes the test, or else `end`.
    std::size_t find(bool (Splitter::*test)(std::size_t) const, std::size_t from, std::size_t end) const {
        while (from < end && !(this->*test)(from)) {
            ++from;
        }
        return from;
    }

    /// What follows an "and" or a "then" is for the same person. After a full stop, it is the hero's turn.
    Split split_order(std::size_t first, std::size_t start, std::size_t end) const {
        std::size_t stop = start + 1;
        while (stop < end && !(is_link(stop) && ends_order(first, stop, end))) {
            ++stop;
        }
        const std::string after = rest(stop);
        const bool goes_on = !after.empty() && tokens_[stop].word != ".";
        const Tokens next = tokenize(after);
        const Answers none;
        const bool is_addressed = order_in({view_, after, next, referents_, none}).has_value();
        return {text(first, stop), goes_on && !is_addressed ? text(first, start) + " " + after : after};
    }

    /// Words that are no command are said to somebody who obeys as they are to anybody else.
    bool is_only_talk(const std::string& sentence) const {
        const Interpretation meaning = interpret(view_, sentence, referents_);
        const auto* command = std::get_if<Command>(&meaning);
        return command != nullptr && !command->actions.front().actor;
    }

    bool ends_order(std::size_t first, std::size_t link, std::size_t end) const {
        const std::size_t next = find(&Splitter::is_word, link, end);
        if (next == end || !starts_command(world_, tokens_[next].word)) {
            return false;
        }
        if (link - first > longest_sentence) {
            return true;
        }
        const Interpretation together =
            interpret(view_, text(first, find(&Splitter::is_link, next, end)), referents_);
        const auto* command = std::get_if<Command>(&together);
        return command == nullptr || !command->several;
    }

    bool is_word(std::size_t index) const { return !is_stop(index) && !is_link(index); }

    bool is_stop(std::size_t index) const {
        const Token& token = tokens_[index];
        if (token.quoted || token.word != ".") {
            return !token.quoted && world_.vocabulary.is(token.word, WordClass::sequence);
        }
        return index == 0 || index + 1 == tokens_.size() || line_[token.begin] != '.' ||
               !is_abbreviation(tokens_[index - 1].word, tokens_[index + 1].word);
    }

    /// Whether a dot between the words is like that in "Mr. Crabb" or "Dr. North".
    bool is_abbreviation(const std::string& word, const std::string& next) const {
        if (!world_.nouns.contains(word) || !world_.nouns.contains(next)) {
            return false;
        }
        const Wording wording(view_);
        if (word.size() <= 3 && !starts_main_command(world_, next)) {
            return true;
        }
        const bool is_title = wording.lists("words_title"_msg, word);
        const auto has_it = [&](TextId id) {
            const Text& name = world_.texts[id];
            if (name.empty() || (!is_title && name.front().literal.find('.') == std::string::npos)) {
                return false;
            }
            const Words words = words_in(tokenize(name.front().literal));
            return (is_title ? contains_phrase(words, {word}) : contains_phrase(words, {word, "."})) &&
                   std::find(std::ranges::find(words, word) + 1, words.end(), next) != words.end();
        };
        return std::ranges::any_of(world_.definitions, has_it, &Definition::name) ||
               std::ranges::any_of(world_.rooms, has_it, &Room::name);
    }

    bool is_link(std::size_t index) const { return frupal::is_link(world_.vocabulary, tokens_[index]); }

    std::string text(std::size_t first, std::size_t last) const {
        const std::size_t begin =
            tokens_[first].begin - (tokens_[first].quoted && line_[tokens_[first].begin - 1] == '"' ? 1 : 0);
        const std::size_t end =
            last < tokens_.size() ? std::max(tokens_[last].begin, tokens_[last - 1].end) : line_.size();
        return std::string(trim(line_.substr(begin, end - begin)));
    }

    std::string rest(std::size_t from) const {
        from = find(&Splitter::is_word, from, tokens_.size());
        const std::span<const Token> left = std::span(tokens_).subspan(from);
        if (left.empty() || left.front().begin == 0) {
            return "";
        }
        const bool only_filler = opening_filler(world_.vocabulary, left) == left.size();
        return only_filler && !starts_command(world_, left.front().word) ? "" : text(from, tokens_.size());
    }

    bool takes_a_file(const std::string& verb) const {
        return std::ranges::any_of(world_.vocabulary.forms_starting(verb), [&](std::size_t form) {
            return world_.vocabulary.forms[form].parts.back().role == FormPart::Role::file;
        });
    }

    /// A path is taken as typed, dots and all, up to a separator that has a space after it.
    bool ends_path(std::size_t index) const {
        const Token& token = tokens_[index];
        const bool stands_apart = token.end == line_.size() || line_[token.end] == ' ';
        const bool is_whole_word =
            token.word == "." || token.word == "," ||
            (token.end - token.begin == token.word.size() && line_[token.begin - 1] == ' ');
        const bool leads_on = index + 1 < tokens_.size() && starts_command(world_, tokens_[index + 1].word);
        return stands_apart && is_whole_word && (is_stop(index) || (is_link(index) && leads_on));
    }

    /// "n n e"
    bool is_a_route(std::size_t first, std::size_t end) const {
        const std::span<const Token> tokens = slice(tokens_, {first, end});
        const auto is_direction = [&](const Token& token) {
            return world_.vocabulary.directions.contains(token.word);
        };
        return tokens.size() > 1 && tokens[1].begin >= tokens[0].end &&
               std::ranges::all_of(tokens, is_direction) &&
               (tokens.size() > 2 || std::ranges::none_of(match_forms(world_, tokens), &FormMatch::complete));
    }

    /// Where the name starts in "hey guard, where is the key?" or "excuse me, guard, who is she?".
    std::size_t after_hailing(std::size_t first, std::size_t link) const {
        const Wording wording(view_);
        if (tokens_[link].word != "," || !wording.lists("words_question"_msg, tokens_[link + 1].word)) {
            return first;
        }
        while (first + 1 < link) {
            const std::size_t length = wording.lists("words_hailing"_msg, tokens_[first].word)
                                           ? 1
                                           : opening_filler(world_.vocabulary, slice(tokens_, {first, link}));
            if (length == 0) {
                break;
            }
            first += length;
        }
        return first;
    }

    bool addresses_a_person(std::size_t first, std::size_t link) const {
        if (tokens_[link].word != "," || link - first > longest_without_things) {
            return false;
        }
        // Somebody may be called Pat.
        if (starts_command(world_, tokens_[first].word) &&
            (!world_.nouns.contains(tokens_[first].word) ||
             std::ranges::any_of(match_forms(world_, slice(tokens_, {first, link})), &FormMatch::complete))) {
            return false;
        }
        Words name = words_in(slice(tokens_, {first, link}));
        std::erase(name, ".");
        const Named named = things_named(view_, name, things_within_call(view_));
        return !named.things.empty() && view_.is(named.things.front(), Kind::person);
    }

    /// "take lamp and go north" is two commands; "take hammer and saw" is one.
    bool ends_command(std::size_t first, std::size_t link, std::size_t end) const {
        const std::span<const Token> head = slice(tokens_, {first, end});
        if (opening_filler(world_.vocabulary, head) >=
            link - first + (starts_command(world_, head.front().word) ? 1 : 0)) {
            return false;
        }
        std::size_t padding = 0;
        while (const std::size_t length = opening_filler(world_.vocabulary, head.subspan(padding))) {
            padding += length;
        }
        if (first + padding >= link && !starts_main_command(world_, head.front().word)) {
            return false;
        }
        std::size_t next = link;
        while (next < end &&
               (is_link(next) || (!starts_command(world_, tokens_[next].word) &&
                                  world_.vocabulary.is(tokens_[next].word, WordClass::adverb)))) {
            ++next;
        }
        if (next == end || (tokens_[next].quoted && !tokens_[first].quoted)) {
            return false;
        }
        const std::size_t item_end = find(&Splitter::is_link, next, end);
        // A word that is also in a name starts a command only if more follows: "and oil the hinge".
        const bool may_be_a_verb =
            item_end > next + 1 && world_.vocabulary.forms_by_word.contains(tokens_[next].word);
        if (!may_be_a_verb && !starts_command(world_, tokens_[next].word)) {
            if (link - first > longest_without_things) {
                return false;
            }
            // After a whole command that names nothing, "and" cannot be adding a thing.
            const Interpretation so_far = interpret(view_, text(first, link), referents_);
            const auto* command = std::get_if<Command>(&so_far);
            return command != nullptr && !command->actions.front().noun &&
                   command->actions.front().topic.empty();
        }
        if (link - first > longest_sentence) {
            return true;
        }
        const Interpretation together = interpret(view_, text(first, item_end), referents_);
        const auto* command = std::get_if<Command>(&together);
        if (world_.vocabulary.keywords) {
            return command == nullptr || command->actions.size() == 1; // A list gives several.
        }
        if (command != nullptr && !command->actions.front().topic.empty()) {
            // "ask the cook about salt and oil" has one topic.
            const bool is_main = starts_main_command(world_, tokens_[next].word);
            const bool is_whole = std::ranges::any_of(match_forms(world_, slice(tokens_, {next, item_end})),
                                                      &FormMatch::complete);
            return (is_main && is_whole) || (item_end > next + 1 && (names_a_landmark(world_, together) ||
                                                                     is_an_action(next, item_end)));
        }
        return std::holds_alternative<Failure>(together);
    }

    /// Whether the words are a command that makes sense here, and is more than talk.
    bool is_an_action(std::size_t first, std::size_t end) const {
        const Interpretation meaning = interpret(view_, text(first, end), referents_);
        const auto* command = std::get_if<Command>(&meaning);
        return command != nullptr && command->actions.front().topic.empty();
    }

    View view_;
    const World& world_;
    std::string_view line_;
    const Referents& referents_;
    Tokens tokens_;
};

/// A quick test that most lines pass: plain words, none of which can part two commands.
bool is_plainly_one_command(const Vocabulary& vocabulary, std::string_view line) {
    for (std::size_t begin = 0; begin <= line.size();) {
        const std::string word(line.substr(begin, line.find(' ', begin) - begin));
        const bool may_be_a_route =
            begin == 0 && word.size() < line.size() && vocabulary.directions.contains(word);
        if (word.empty() || !is_lower_case_word(word) || may_be_a_route ||
            in_class(vocabulary, WordClass::conjunction, WordClass::sequence)(word)) {
            return false;
        }
        begin += word.size() + 1;
    }
    return true;
}

} // namespace

Split split_line(View view, std::string_view line, const Referents& referents) {
    if (is_plainly_one_command(view.world().vocabulary, line)) {
        return {std::string(line), ""};
    }
    return Splitter(view, line, referents).split();
}

} // namespace frupal
