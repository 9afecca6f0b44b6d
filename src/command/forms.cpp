#include "command/forms.hpp"

#include "command/naming.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

// Nobody means more readings than this, and a very long line could have thousands.
constexpr std::size_t most_readings_of_a_form = 16;
constexpr int most_tries_of_a_form = 20'000;

class FormMatcher {
public:
    FormMatcher(const World& world, const Form& form, std::span<const Token> tokens,
                std::vector<FormMatch>& found)
        : vocabulary_(world.vocabulary), tokens_(tokens), found_(found),
          limit_(found.size() + most_readings_of_a_form), match_{&form} {}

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
            if (!part.optional && can_stop_short()) {
                found_.push_back(match_);
            }
        } else if (part.role != Role::word) {
            match_slot(part.role, position);
        } else if (std::ranges::count(part.words, tokens_[position].word) != 0) {
            take({position, position + 1}, 1);
        }
    }

private:
    void take(TokenRange range, int words) {
        match_.parts.push_back(range);
        match_.words_matched += words;
        match_from(range.last);
        match_.words_matched -= words;
        match_.parts.pop_back();
    }

    void match_slot(Role role, std::size_t position) {
        const bool is_short = role == Role::direction || role == Role::number;
        const bool is_last = match_.parts.size() + 1 == match_.form->parts.size();
        const std::size_t end = is_short ? std::min(position + 2, tokens_.size()) : tokens_.size();
        for (std::size_t last = is_last ? tokens_.size() : position + 1; last <= end; ++last) {
            const Words words = is_short ? words_in(tokens_, {position, last}) : Words();
            if (!is_short || (role == Role::number ? number_in(vocabulary_, words).has_value()
                                                   : direction_in(vocabulary_, words).has_value())) {
                take({position, last}, 0);
            }
        }
    }

    /// Only slots can be left out, with the words that lead to them; and "give COIN" has not named the
    /// second.
    bool can_stop_short() const {
        const std::vector<FormPart>& parts = match_.form->parts;
        const auto noun = std::ranges::find(parts, Role::noun, &FormPart::role);
        const bool reversed =
            noun != parts.end() && std::ranges::find(parts, Role::second, &FormPart::role) < noun;
        const bool slot_remains =
            std::ranges::any_of(std::span(parts).subspan(match_.parts.size()),
                                [](const FormPart& part) { return part.role != Role::word; });
        return match_.words_matched > 0 && slot_remains && !reversed;
    }

    const Vocabulary& vocabulary_;
    std::span<const Token> tokens_;
    std::vector<FormMatch>& found_;
    std::size_t limit_;
    int tries_ = 0;
    FormMatch match_;
};

} // namespace

int FormMatch::words_missing() const {
    return static_cast<int>(
        std::ranges::count_if(std::span(form->parts).subspan(parts.size()), [](const FormPart& part) {
            return part.role == Role::word && !part.optional;
        }));
}

std::vector<FormMatch> match_forms(const World& world, std::span<const Token> tokens) {
    std::vector<FormMatch> found;
    const Vocabulary& vocabulary = world.vocabulary;
    for (const std::string_view first : {std::string_view(tokens.front().word), std::string_view()}) {
        if (const auto forms = vocabulary.forms_by_word.find(first);
            forms != vocabulary.forms_by_word.end()) {
            for (const std::size_t index : forms->second) {
                FormMatcher(world, vocabulary.forms[index], tokens, found).match_from(0);
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const FormMatch& match) {
        const auto count = [&](auto test) { return std::ranges::count_if(match.form->parts, test); };
        const bool takes_anything = match.words_matched == 0 &&
                                    count([](const FormPart& part) { return part.role == Role::topic; }) > 0;
        return std::tuple(!takes_anything, match.form->rank, match.complete(), match.words_matched,
                          -match.words_missing(), count([](const FormPart& part) {
                              return part.role == Role::direction || part.role == Role::number;
                          }),
                          match.complete()
                              ? count([](const FormPart& part) { return static_cast<bool>(part.definition); })
                              : 0,
                          -count([](const FormPart& part) { return part.role == Role::topic; }));
    });
    return found;
}

bool starts_command(const World& world, const std::string& word) {
    return world.vocabulary.forms_by_word.contains(word) || world.vocabulary.directions.contains(word);
}

Words words_in(std::span<const Token> tokens, TokenRange range) {
    Words words;
    for (const Token& token : tokens.subspan(range.first, range.last - range.first)) {
        words.push_back(token.word);
    }
    return words;
}

std::optional<Direction> direction_in(const Vocabulary& vocabulary, const Words& words) {
    if (words.size() > 1) {
        return direction_with_id(join(words, ""));
    }
    const auto found = vocabulary.directions.find(join(words, ""));
    return found == vocabulary.directions.end() ? std::nullopt : std::optional(found->second);
}

std::string usage_of(const World& world, const Form& form) {
    constexpr std::array<std::string_view, 7> slots{"",       "THING", "THING", "DIRECTION",
                                                    "NUMBER", "WORDS", "NAME"};
    Words words;
    for (const FormPart& part : form.parts) {
        if (part.definition) {
            words.push_back(upper_case(world.definitions[part.definition].id));
        } else if (!part.optional) {
            words.emplace_back(part.role == Role::word ? std::string_view(part.words.front())
                                                       : slots[static_cast<std::size_t>(part.role)]);
        }
    }
    return join(words, " ");
}

} // namespace frupal
