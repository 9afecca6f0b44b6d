// Answers questions such as "is the box open?" from what the hero can see. None of them takes a turn.
#include "command/idioms.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "command/topics.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

class Inquiry {
public:
    Inquiry(const Sentence& sentence, const Captures& captures) : sentence_(sentence), captures_(captures) {}

    Interpretation answer(std::string_view what) const {
        constexpr std::array<std::pair<std::string_view, MessageId>, 2> refusals{
            {{"unanswerable", "unanswerable"_msg}, {"no_question", "no_question"_msg}}};
        for (const auto& [id, text] : refusals) {
            if (what == id) {
                return wording_.not_understood(text);
            }
        }
        if (what == "extras" || what == "comment") {
            return Remark{wording_.message(what == "extras" ? "no_extras"_msg : "comment_noted"_msg)};
        }
        if (what == "have" || what == "count") {
            return count(what == "have");
        }
        if (what == "wares" || what == "stairs") {
            return what == "wares" ? wares() : stairs();
        }
        if (what == "topics") {
            return topics();
        }
        if (what == "inside") {
            return about("B", [&](ThingId holder) {
                return about("A", [&](ThingId thing) { return whereabouts(thing, holder); });
            });
        }
        return about("A", [&](ThingId thing) { return state(thing, what); });
    }

private:
    Resolution resolve(std::span<const Token> phrase, bool many) const {
        return resolve_nouns(sentence_, phrase,
                             {.typed_verb = view_.world().verbs[verb::named("examine")].id,
                              .many = many,
                              .range = Range::distance});
    }

    static Interpretation unresolved(Resolution resolution) {
        if (auto* which = std::get_if<Clarification>(&resolution)) {
            return std::move(*which);
        }
        auto* failure = std::get_if<Failure>(&resolution);
        return failure != nullptr ? std::move(*failure) : Failure{};
    }

    /// The answer for the one thing that a slot names, or why it names none.
    Interpretation about(std::string_view slot, const std::function<Interpretation(ThingId)>& tell) const {
        const Resolution found = resolve(captured(sentence_, captures_, slot), false);
        const auto* selection = std::get_if<Selection>(&found);
        return selection != nullptr && !selection->things.empty() ? tell(selection->things.front())
                                                                  : unresolved(found);
    }

    Remark verdict(bool is_so, MessageId fact, const About& about, Parameters parameters = {}) const {
        return {wording_.message(is_so ? "answer_yes"_msg : "answer_no"_msg, {},
                                 {{"text", wording_.message(fact, about, parameters)}})};
    }

    Interpretation state(ThingId thing, std::string_view what) const {
        const Definition& definition = view_.definition(thing);
        const bool has_a_lid = definition.openable || definition.kind == Kind::door;
        const bool open = view_.has(thing, property::open);
        const bool locked = view_.has(thing, property::locked);
        if ((what == "open" || what == "closed") && has_a_lid) {
            return verdict(open == (what == "open"), open ? "is_open"_msg : "is_closed"_msg, {thing});
        }
        if ((what == "locked" || what == "unlocked") && has_a_lid) {
            return verdict(locked == (what == "locked"), locked ? "is_locked"_msg : "not_locked"_msg,
                           {thing});
        }
        if ((what == "on" || what == "off") && definition.kind == Kind::device) {
            return verdict(view_.has(thing, property::switched_on) == (what == "on"), "is_switched"_msg,
                           {thing});
        }
        if (what == "worn") {
            return verdict(view_.has(thing, property::worn), "is_worn"_msg, {thing});
        }
        // Otherwise only the thing's description can tell. So it is with "empty", since a rule may hide
        // things.
        const bool has_contents = shows_contents(view_, thing) && !loose_contents(view_, thing).empty();
        if (what == "empty" && has_contents) {
            return verdict(false, "is_not_empty"_msg, {thing});
        }
        const VerbId look = what == "empty" ? verb::named("search") : verb::named("examine");
        const bool in_reach =
            std::ranges::count(sentence_.at_hand(), thing) != 0 && !barrier_around(view_, thing);
        return in_reach ? command({look, thing}) : command({verb::named("examine"), thing});
    }

    Interpretation command(const Action& action) const {
        return view_.world().verbs[action.verb].removed ? Interpretation(Failure{}) : Command{{action}};
    }

    Interpretation whereabouts(ThingId thing, ThingId holder) const {
        const bool is_inside = view_.is_inside(thing, Location(holder));
        const std::string word =
            wording_.message(view_.is(holder, Kind::supporter) ? "word_on"_msg : "word_in"_msg);
        return verdict(is_inside, "is_within"_msg, {thing, holder, is_inside ? 1 : 0},
                       {{"preposition", word}});
    }

    Interpretation count(bool only_carried) const {
        const std::span<const Token> phrase = captured(sentence_, captures_, "A");
        const Words words = words_in(phrase);
        Things things = things_named(view_, words,
                                     only_carried ? visible_in(view_, Location::hero()) : sentence_.at_hand())
                            .things;
        if (const VariableId stat = things.empty() ? stat_named(view_, words) : VariableId()) {
            return Remark{
                wording_.message("you_have"_msg, {}, {{"list", wording_.amount(view_.value(stat), stat)}})};
        }
        if (things.empty()) {
            const Resolution found = resolve(phrase, true);
            const auto* selection = std::get_if<Selection>(&found);
            const auto* failure = std::get_if<Failure>(&found);
            const bool is_known =
                failure != nullptr && failure->kind == ErrorKind::not_here && failure->unknown_word.empty();
            if (failure != nullptr ? !only_carried || !is_known : !only_carried && selection == nullptr) {
                return unresolved(found);
            }
            things = selection != nullptr ? selection->things : Things();
        }
        const auto is_carried = [&](ThingId thing) { return view_.carried(thing); };
        if (only_carried) {
            std::erase_if(things, std::not_fn(is_carried));
        }
        if (things.empty()) {
            return Remark{
                wording_.message("you_have_none"_msg, {},
                                 {{"name", join(without_idle_words(view_.world().vocabulary, words), " ")}})};
        }
        return Remark{
            wording_.message(std::ranges::all_of(things, is_carried) ? "you_have"_msg : "you_see"_msg, {},
                             {{"list", wording_.tally(things)}})};
    }

    Interpretation wares() const {
        Words items;
        for (const ThingId thing : distinct_things(view_, sentence_.at_hand(), true)) {
            if (view_.for_sale(thing)) {
                items.push_back(wording_.message(
                    "ware"_msg, {.noun = thing, .number = view_.get(thing, property::price)}));
            }
        }
        if (items.empty()) {
            // Somebody who is here may have an answer.
            const auto is_person = [&](ThingId thing) { return view_.is(thing, Kind::person); };
            return std::ranges::any_of(sentence_.at_hand(), is_person) ? Failure{}
                                                                       : wording_.not_here("no_wares"_msg);
        }
        return Remark{wording_.message("wares"_msg, {}, {{"list", wording_.series(items)}})};
    }

    Interpretation topics() const {
        const Words words = words_in(captured(sentence_, captures_, "A"));
        const Things near = things_within_call(view_);
        Words lines;
        for (const ThingId person : words.empty() ? near : things_named(view_, words, near).things) {
            lines.push_back(suggest_topics(wording_, person));
        }
        std::erase(lines, "");
        return lines.empty() ? Interpretation(Failure{}) : Remark{join(lines, "\n")};
    }

    /// Up or down, if only one of them is a way out.
    Interpretation stairs() const {
        const auto leads = [&](Direction way) {
            return exit_from(view_.world(), view_.here(), way) != nullptr;
        };
        if (leads(Direction::up) && leads(Direction::down)) {
            return wording_.not_understood("up_or_down"_msg);
        }
        return leads(Direction::up) || leads(Direction::down)
                   ? command(go_action(leads(Direction::up) ? Direction::up : Direction::down))
                   : Failure{};
    }

    const Sentence& sentence_;
    const Captures& captures_;
    View view_ = sentence_.view;
    Wording wording_ = sentence_.wording();
};

} // namespace

Interpretation answer_inquiry(const Sentence& sentence, std::string_view inquiry, const Captures& captures) {
    return Inquiry(sentence, captures).answer(inquiry.substr(1));
}

} // namespace frupal
