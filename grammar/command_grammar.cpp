#include "grammar/command_grammar.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <boost/spirit/home/x3.hpp>

#include <algorithm>

namespace frupal {
namespace {

namespace x3 = boost::spirit::x3;

/// Runs `action(matched text)` when `parser` matches.
template <class Parser, class Action>
auto on_match(Parser parser, Action action) {
    return x3::raw[parser][([action](auto& context) {
        const auto& range = x3::_attr(context);
        action(std::string_view(range.begin(), range.size()));
    })];
}

/// Returns what was left unread.
template <class Parser>
std::string_view parse_start(std::string_view text, const Parser& parser) {
    const char* position = text.data();
    x3::parse(position, text.data() + text.size(), parser);
    return text.substr(static_cast<std::size_t>(position - text.data()));
}

std::size_t offset_in(std::string_view text, std::string_view piece) {
    return static_cast<std::size_t>(piece.data() - text.data());
}

auto is(Part part) {
    return x3::lit(static_cast<char>(part));
}

} // namespace

bool is_lower_case_word(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

Tokens tokenize(std::string_view line) {
    constexpr std::size_t usual_tokens = 8;
    Tokens tokens;
    tokens.reserve(usual_tokens);
    const auto add = [&](std::string word, std::string_view typed, bool quoted) {
        const std::size_t begin = offset_in(line, typed);
        tokens.push_back({std::move(word), begin, begin + typed.size(), quoted});
    };
    // Most lines are plain words, which need no grammar.
    if (line.find_first_not_of("abcdefghijklmnopqrstuvwxyz ") == std::string_view::npos) {
        for (std::size_t begin = 0; begin < line.size(); ++begin) {
            if (const std::string_view word = line.substr(begin, line.find(' ', begin) - begin);
                !word.empty()) {
                add(std::string(word), word, false);
                begin += word.size();
            }
        }
        return tokens;
    }
    const auto add_words = [&](bool quoted) {
        return [&add, quoted](std::string_view typed) {
            if (is_lower_case_word(typed) || parse_integer(typed)) {
                add(std::string(typed), typed, quoted);
                return;
            }
            for (std::string& word : words_of(typed)) {
                add(std::move(word), typed, quoted);
            }
        };
    };
    const auto mark = [&](const char* word) {
        return [&add, word](std::string_view typed) { add(word, typed, false); };
    };

    const auto quote = x3::lit('"') | "\u201C" | "\u201D";
    const auto stop = x3::char_(".;!?");
    const auto comma = x3::char_(",&");
    const auto chunk = +(x3::char_ - (' ' | quote | stop | comma));
    const auto quotation = &(quote >> *(x3::char_ - quote) >> quote) >> quote >>
                           *(on_match(chunk, add_words(true)) | (x3::char_ - quote)) >> quote;
    parse_start(line, *(quotation | on_match(chunk, add_words(false)) | on_match(+stop, mark(".")) |
                        on_match(+comma, mark(",")) | quote | x3::char_));
    return tokens;
}

std::optional<NounListSyntax> parse_noun_list(const std::vector<Part>& parts) {
    // Most noun phrases are one plain name.
    const auto is_in_a_name = [](Part part) { return part == Part::word || part == Part::article; };
    if (!parts.empty() && parts.back() == Part::word && std::ranges::all_of(parts, is_in_a_name)) {
        return NounListSyntax{{{.name = {0, parts.size()}}}};
    }
    std::string text;
    for (const Part part : parts) {
        text += static_cast<char>(part);
    }
    NounListSyntax list;
    NounSyntax noun;
    bool excluding = false;
    const auto range_into = [&](TokenRange& range) {
        return [&](std::string_view matched) {
            range = {offset_in(text, matched), offset_in(text, matched) + matched.size()};
        };
    };
    const auto count = [&](std::string_view matched) { noun.quantity = offset_in(text, matched); };
    const auto finish = [&](std::string_view) {
        (excluding ? list.excluded : list.included).push_back(std::exchange(noun, {}));
    };

    const auto articles = *is(Part::article);
    const auto name = +(is(Part::word) | is(Part::number) | is(Part::article));
    const auto quantity = is(Part::all) | (is(Part::number) >> &(articles >> is(Part::word)));
    const auto holder = +is(Part::locative) >> on_match(name, range_into(noun.holder));
    const auto item = &(articles >> (is(Part::all) | is(Part::number) | is(Part::word))) >>
                      -(&(articles >> quantity) >> articles >> on_match(quantity, count)) >>
                      -on_match(name, range_into(noun.name)) >> -holder >> on_match(x3::eps, finish);
    const auto items = item % +is(Part::conjunction);
    const auto except =
        on_match(*is(Part::conjunction) >> +is(Part::except), [&](std::string_view) { excluding = true; });

    if (!parse_start(text, items >> -(except >> items)).empty() || list.included.empty()) {
        return std::nullopt;
    }
    return list;
}

std::vector<FormPartSyntax> parse_form(std::string_view text) {
    std::vector<FormPartSyntax> parts;
    const auto start = [&](std::string_view bracket) { parts.push_back({.optional = !bracket.empty()}); };
    const auto choice = [&](std::string_view word) { parts.back().choices.push_back(word); };

    const auto word = +~x3::char_(" []/");
    const auto choices = on_match(word, choice) % '/';
    const auto part =
        (on_match(x3::lit('['), start) >> choices >> ']') | (&word >> on_match(x3::eps, start) >> choices);
    const std::string_view rest = parse_start(text, *x3::lit(' ') >> *(part >> *x3::lit(' ')));
    if (!rest.empty() || parts.empty()) {
        throw SyntaxError(
            rest, "a form is words and SLOTS, with / between choices and [ ] around what may be left out");
    }
    return parts;
}

} // namespace frupal
