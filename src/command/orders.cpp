#include "command/orders.hpp"

#include "command/fillers.hpp"
#include "command/forms.hpp"
#include "command/naming.hpp"
#include "engine/state/perception.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr std::size_t longest_address = 12;
constexpr Value most_steps_ordered = 20;

/// A question or a greeting is put to the person, though "could you wait" is an order.
bool is_only_talk(const Wording& wording, std::span<const Token> tokens) {
    const std::string& first = tokens.front().word;
    return (wording.lists("words_question"_msg, first) || wording.lists("words_hailing"_msg, first)) &&
           opening_filler(wording.view().world().vocabulary, tokens) == 0;
}

/// Whether the words are for somebody, anywhere in the world, who may take orders.
bool names_a_servant(const Sentence& sentence, TokenRange name) {
    const View view = sentence.view;
    Things servants = view.world().copies.keys();
    std::erase_if(servants, [view](ThingId thing) { return !view.definition(thing).obeys; });
    const Words words = words_in(slice(sentence.tokens, name));
    return !starts_command(view.world(), words.front()) &&
           !things_named(view, words, servants).things.empty();
}

std::optional<Order> order_to(const Sentence& sentence, TokenRange name) {
    const View view = sentence.view;
    const Resolution found = resolve_nouns(sentence, slice(sentence.tokens, name),
                                           {.sense = Sense::person, .range = Range::distance});
    const auto would_obey = [view](ThingId person) { return obeys(view, person); };
    if (const auto* which = std::get_if<Clarification>(&found);
        which != nullptr && std::ranges::any_of(which->choices, would_obey)) {
        return Order{*which, name.last + 1};
    }
    if (const auto* failure = std::get_if<Failure>(&found);
        failure != nullptr && failure->kind == ErrorKind::not_here && names_a_servant(sentence, name)) {
        return Order{*failure, name.last + 1};
    }
    const auto* selection = std::get_if<Selection>(&found);
    if (selection == nullptr || selection->things.empty() || !would_obey(selection->things.front())) {
        return std::nullopt;
    }
    return Order{selection->things.front(), name.last + 1};
}

} // namespace

std::optional<Order> order_in(const Sentence& sentence) {
    const std::span<const Token> tokens = sentence.tokens;
    if (tokens.size() < 3) {
        return std::nullopt;
    }
    const World& world = sentence.view.world();
    const Wording wording(sentence.view);
    const auto may_end_address = [](const Token& token) { return token.word == "," || token.word == "to"; };
    const auto may_obey = [](const Definition& one) { return one.obeys.has_value(); };
    if (std::ranges::none_of(tokens, may_end_address) || std::ranges::none_of(world.definitions, may_obey)) {
        return std::nullopt;
    }
    std::size_t first = wording.lists("words_hailing"_msg, tokens.front().word) ? 1 : 0;
    while (const std::size_t length = opening_filler(world.vocabulary, tokens.subspan(first))) {
        first += length;
    }
    const bool tells = first < tokens.size() && wording.lists("words_ordering"_msg, tokens[first].word);
    first += tells ? 1 : 0;
    for (std::size_t end = first + 1; end + 1 < std::min(tokens.size(), first + longest_address); ++end) {
        if (tokens[end].word == (tells ? "to" : ",") && !tokens[end].quoted) {
            return is_only_talk(wording, tokens.subspan(end + 1)) ? std::nullopt
                                                                  : order_to(sentence, {first, end});
        }
    }
    return std::nullopt;
}

std::optional<Interpretation> as_ordered(const World& world, ThingId actor, Interpretation meaning) {
    if (const auto* failure = std::get_if<Failure>(&meaning)) {
        const bool has_no_shape = failure->kind == ErrorKind::unknown_verb ||
                                  (failure->kind == ErrorKind::not_understood && failure->name.empty());
        return has_no_shape ? std::nullopt : std::optional(meaning);
    }
    auto* command = std::get_if<Command>(&meaning);
    if (command == nullptr) {
        return std::holds_alternative<Remark>(meaning) ? std::nullopt : std::optional(meaning);
    }
    const Action first = command->actions.front();
    const Verb& verb = world.verbs[first.verb];
    if (verb.about_the_game && first.direction && first.number > 0 && first.number <= most_steps_ordered) {
        command->actions.assign(static_cast<std::size_t>(*first.number), go_action(*first.direction));
    } else if ((verb.about_the_game && !verb.stands_for) ||
               (first.noun == actor && verb.noun == Sense::person)) {
        return std::nullopt;
    }
    for (Action& action : command->actions) {
        action.actor = actor;
    }
    return meaning;
}

} // namespace frupal
