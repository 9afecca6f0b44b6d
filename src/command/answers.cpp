#include "command/answers.hpp"

#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "command/naming.hpp"
#include "command/wording.hpp"
#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Only `undo`, `save`, `restore` and `quit` are not taken as a free answer, and only by those very words.
bool interrupts_free_answer(View view, std::string_view line) {
    const Words words = words_of(line);
    if (words.empty() || !Wording(view).lists("words_never_an_answer"_msg, words.front())) {
        return false;
    }
    const Interpretation meaning = interpret(view, split_line(view, line, {}).first, {});
    const auto* command = std::get_if<Command>(&meaning);
    return command != nullptr && view.world().verbs[command->actions.front().verb].id == words.front();
}

/// "no" for "say no to the porter", "porter, no" or "no thanks".
Words without_address(View view, Words words) {
    const Wording wording(view);
    Things people = things_at_hand(view);
    std::ranges::copy(things_in_the_distance(view), std::back_inserter(people));
    std::erase_if(people, [&](ThingId thing) {
        return !view.is(thing, Kind::person) && thing != asking_action(view).noun;
    });
    const auto is_address = [&](const std::string& word) {
        return wording.lists("words_around_answer"_msg, word) ||
               view.world().vocabulary.is(word, WordClass::article) ||
               !things_named(view, {word}, people).things.empty();
    };
    while (words.size() > 1 && is_address(words.back())) {
        words.pop_back();
    }
    words.erase(words.begin(), std::find_if_not(words.begin(), words.end() - 1, is_address));
    return words;
}

std::optional<bool> agreement_in(View view, const Words& words) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    const Wording wording(view);
    const auto adds_nothing = [&](const std::string& word) {
        return wording.lists("words_after_yes_or_no"_msg, word);
    };
    if (!std::all_of(words.begin() + 1, words.end(), adds_nothing)) {
        return std::nullopt;
    }
    if (vocabulary.is(words.front(), WordClass::no)) {
        return false;
    }
    if (wording.lists("words_agreeing"_msg, words.front())) {
        return words.size() == 1 || !wording.lists("words_denying"_msg, words.back());
    }
    return vocabulary.is(words.front(), WordClass::yes) ? std::optional(true) : std::nullopt;
}

/// Picks among the choices that are shown.
class ChoicePicker {
public:
    ChoicePicker(View view, const Prompt& prompt) : view_(view) {
        const Action asked = asking_action(view);
        for (const std::size_t choice : open_) {
            std::vector<Words>& texts = texts_.emplace_back();
            if (const TextId text = prompt.choices[choice].text) {
                std::ranges::transform(Wording(view).versions(text, {.action = &asked, .it = asked.noun}),
                                       std::back_inserter(texts), words_of);
            }
        }
    }

    std::optional<std::size_t> by_number(const Words& words) const {
        const Words number = words.size() == 2 && vocabulary_.is(words.back(), WordClass::one) &&
                                     !number_in(vocabulary_, words)
                                 ? Words{words.front()}
                                 : words;
        const std::optional<Value> ordinal =
            number.size() == 1 ? ordinal_in(vocabulary_, number.front(), open_.size()) : std::nullopt;
        const Value position = ordinal ? *ordinal : number_in(vocabulary_, number).value_or(0);
        return position >= 1 && position <= std::ssize(open_)
                   ? std::optional(open_[static_cast<std::size_t>(position - 1)])
                   : std::nullopt;
    }

    std::optional<std::size_t> by_words(const Words& words) const {
        const Words telling = without_idle_words(vocabulary_, words);
        const bool is_digits = words.size() == 1 && parse_integer(words.front());
        std::optional<std::size_t> found = is_digits ? by_number(words) : std::nullopt;
        found = found ? found : only([&](const Words& text) { return text == words; });
        if (found || telling.empty()) {
            return found ? found : by_number(words);
        }
        found = only([&](const Words& text) { return without_idle_words(vocabulary_, text) == telling; });
        if (const std::optional<bool> agrees = found ? std::nullopt : agreement_in(view_, words)) {
            found = only([&](const Words& text) {
                return !text.empty() && agreement_in(view_, {text.front()}) == agrees;
            });
        }
        // The "i" that lists what is carried is in many a sentence.
        if (!found && (is_digits || telling.size() > 1 || telling.front().size() != 1)) {
            found = only([&](const Words& text) { return has_all(text, telling); });
        }
        return found ? found : by_number(words);
    }

private:
    template <class Test>
    std::optional<std::size_t> only(Test fits) const {
        const auto has_fit = [&](const std::vector<Words>& texts) {
            return std::ranges::any_of(texts, fits);
        };
        if (std::ranges::count_if(texts_, has_fit) != 1) {
            return std::nullopt;
        }
        return open_[static_cast<std::size_t>(std::ranges::find_if(texts_, has_fit) - texts_.begin())];
    }

    View view_;
    const Vocabulary& vocabulary_ = view_.world().vocabulary;
    std::vector<std::size_t> open_ = open_choices(view_);
    /// For each of those, the words of each version of its text.
    std::vector<std::vector<Words>> texts_;
};

} // namespace

std::optional<Action> answer_in(View view, std::string_view line) {
    constexpr std::size_t longest_answer = 64;
    const Prompt* prompt = open_prompt(view);
    if (prompt == nullptr || trim(line).empty()) {
        return std::nullopt;
    }
    if (prompt->form == Prompt::Form::free) {
        return interrupts_free_answer(view, line) ? std::nullopt
                                                  : std::optional(answer_action(0, std::string(trim(line))));
    }
    const Words words = words_of(line);
    if (words.empty() || words.size() > longest_answer) {
        return std::nullopt;
    }
    const ChoicePicker picker(view, *prompt);
    const Words plainer = without_address(view, words);
    std::optional<std::size_t> choice;
    if (prompt->form == Prompt::Form::yes_or_no) {
        const std::optional<bool> agrees = agreement_in(view, plainer);
        choice = agrees ? std::optional<std::size_t>(*agrees ? 0 : 1) : picker.by_number(plainer);
    } else {
        choice = picker.by_words(words);
        // "examine cook" is not the choice "Examine the fuse".
        const bool is_cut_short = starts_main_command(view.world(), plainer.back()) &&
                                  plainer.back() != words.back() && !agreement_in(view, plainer);
        choice = choice || is_cut_short ? choice : picker.by_words(plainer);
    }
    return choice ? std::optional(answer_action(*choice)) : std::nullopt;
}

} // namespace frupal
