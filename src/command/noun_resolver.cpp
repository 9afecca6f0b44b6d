#include "command/noun_resolver.hpp"

#include "command/scene.hpp"
#include "command/sense.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

// A limit on the work: every word can be tried against every thing, in several forms.
constexpr std::size_t longest_phrase = 64;

bool has(const Things& things, ThingId thing) {
    return std::ranges::find(things, thing) != things.end();
}

/// Finds the things that one noun phrase means in one slot.
class NounResolver {
public:
    NounResolver(const Sentence& sentence, std::span<const Token> phrase, const Slot& slot)
        : sentence_(sentence), tokens_(phrase), slot_(slot) {}

    Resolution resolve() const {
        if (tokens_.size() > longest_phrase) {
            return wording_.not_understood("too_many_words"_msg, {.number = longest_phrase});
        }
        const Words words = words_in(tokens_);
        std::vector<Part> parts = parts_of(vocabulary_, words);
        for (std::size_t index = 1; index < parts.size(); ++index) {
            const bool divides = parts[index] == Part::locative || parts[index] == Part::conjunction;
            parts[index] = divides && is_inside_a_name(sentence_, tokens_, index) ? Part::word : parts[index];
        }
        const std::optional<NounListSyntax> list = parse_noun_list(parts);
        const bool plain = list && list->included.size() == 1 && list->excluded.empty() &&
                           !list->included[0].quantity && list->included[0].holder.empty();
        // A name may have any words in it: "salt and pepper", "ship in a bottle".
        if (!plain) {
            const Named whole = find(words, {});
            // But "all" alone is not short for the "all spice".
            if (std::ranges::any_of(whole.things, [&](ThingId thing) {
                    return words.size() > 1 || words_of(Wording(view_).name(thing)) == words;
                })) {
                return pick(whole, words, tokens_[0].begin);
            }
        }
        if (plain && list->included[0].name.last - list->included[0].name.first == words.size()) {
            return resolve_noun(list->included[0], words, false);
        }
        return list ? resolve_list(*list) : Failure{};
    }

    Resolution guess(std::size_t key) const {
        Things things = slot_.sense == Sense::person ? within_call() : sentence_.at_hand();
        if (const Things* answer = answer_among(things, key)) {
            return checked(*answer);
        }
        std::erase_if(things, [&](ThingId thing) {
            return thing == slot_.other || thing == actor_ || barrier_around(view_, thing, actor_) ||
                   !fits(thing);
        });
        things = distinct_things(view_, sensible(things), only_looks_);
        if (things.size() == 1) {
            return Selection{things};
        }
        if (things.empty()) {
            return nothing_fits();
        }
        // Scenery and parts are not listed, so the question does not reveal them.
        std::erase_if(things, [&](ThingId thing) { return is_unlisted(thing); });
        return Clarification{wording_.message("what_noun"_msg, {}, {{"verb", slot_.typed_verb}}), things, key,
                             "", slot_.many};
    }

private:
    Resolution resolve_list(const NounListSyntax& list) const {
        Selection all{.several = list.included.size() > 1};
        const NounSyntax& last = list.excluded.empty() ? list.included.back() : list.excluded.back();
        for (const bool excluding : {false, true}) {
            const std::vector<NounSyntax>& nouns = excluding ? list.excluded : list.included;
            for (NounSyntax noun : nouns) {
                // One of several may have "in" in its name, too.
                if (const TokenRange whole{noun.name.first, noun.holder.last};
                    !noun.name.empty() && !noun.holder.empty() &&
                    !find(words_in(slice(tokens_, whole)), {}).things.empty()) {
                    noun = {noun.quantity, whole, {}};
                }
                Words words = words_in(slice(tokens_, noun.name));
                // In "red and blue gems", "red" borrows the noun.
                if (!words.empty() && noun.name.first < nouns.back().name.first &&
                    nouns.back().name.last > nouns.back().name.first + 1) {
                    Words longer = words;
                    longer.push_back(tokens_[nouns.back().name.last - 1].word);
                    words = find(longer, {}).things.empty() ? words : longer;
                }
                // "the lamp and the cup from the shelf": perhaps the lamp is on the shelf too.
                const NounSyntax sharing{noun.quantity, noun.name,
                                         noun.holder.empty() ? last.holder : noun.holder};
                Resolution one = resolve_noun(sharing, words, excluding);
                if (std::holds_alternative<Failure>(one) && noun.holder.empty() && !last.holder.empty() &&
                    !noun.name.empty()) {
                    one = resolve_noun(noun, words, excluding);
                }
                const auto* selection = std::get_if<Selection>(&one);
                if (selection == nullptr) {
                    return one;
                }
                all.several = all.several || selection->several;
                const std::set<ThingId> named(selection->things.begin(), selection->things.end());
                std::erase_if(all.things, [&](ThingId thing) { return named.contains(thing); });
                if (!excluding) {
                    all.things.insert(all.things.end(), selection->things.begin(), selection->things.end());
                }
            }
        }
        return all.several && all.things.empty() ? nothing_fits()
                                                 : checked(std::move(all.things), all.several);
    }

    Resolution resolve_noun(const NounSyntax& noun, const Words& words, bool excluding) const {
        ThingId holder;
        bool on_floor = false;
        if (!noun.holder.empty()) {
            Resolution place = resolve_nouns(
                sentence_, slice(tokens_, noun.holder),
                {.typed_verb = slot_.typed_verb, .sense = Sense::holder, .range = Range::distance});
            const auto* selection = std::get_if<Selection>(&place);
            on_floor =
                selection == nullptr && wording_.lists("words_floor"_msg, tokens_[noun.holder.last - 1].word);
            if (selection == nullptr && !on_floor) {
                return std::holds_alternative<Remark>(place) ? Failure{} : place;
            }
            holder = on_floor || selection->things.empty() ? ThingId() : selection->things.front();
            // In "buy axe from smith", the axe need not be in the smith's hands.
            holder = view_.is(holder, Kind::person) && slot_.sense == Sense::for_sale ? ThingId() : holder;
        }
        const auto is_elsewhere = [&](ThingId thing) {
            return on_floor && (view_.carried(thing) || view_.location(thing).thing());
        };
        const std::string quantity = noun.quantity ? tokens_[*noun.quantity].word : "";
        const auto is_generic = [&](const std::string& word) { return is_idle(vocabulary_, word); };
        if (noun.quantity && vocabulary_.is(quantity, WordClass::all) &&
            std::ranges::all_of(words, is_generic)) {
            Resolution all = everything(holder);
            auto* selection = std::get_if<Selection>(&all);
            if (selection != nullptr && slot_.sense != Sense::held) {
                std::erase_if(selection->things, is_elsewhere);
            }
            const bool is_no_pair = vocabulary_.is(quantity, WordClass::both) && selection != nullptr &&
                                    selection->things.size() != 2;
            return is_no_pair ? wording_.not_understood("no_pronoun"_msg, {}, {{"word", quantity}}) : all;
        }
        Named named = find(words, holder);
        if (named.things.empty()) {
            named = find_by_comparison(words, holder);
        }
        if (named.things.empty()) {
            named = find_by_description(words, holder);
        }
        if (named.things.empty()) {
            named = find_by_piece(words, holder);
        }
        if (named.things.empty() && holder) {
            // Only the prose says where scenery is, or that the key on the goat is no thing of its own.
            named = find(words, {});
            std::erase_if(named.things,
                          [&](ThingId thing) { return thing != holder && !view_.is(thing, Kind::scenery); });
        }
        if (!std::ranges::all_of(named.things, is_elsewhere)) {
            std::erase_if(named.things, is_elsewhere);
        }
        if (named.things.empty()) {
            std::optional<Resolution> referred = pronoun(words);
            return referred ? *referred : explain_absence(sentence_, words, slot_, holder);
        }
        if (excluding) {
            return Selection{named.things};
        }
        if (noun.quantity) {
            const bool is_both = vocabulary_.is(quantity, WordClass::both);
            return pick_some(named.things, is_both ? 2 : number_in(vocabulary_, {quantity}));
        }
        return pick(named, words, tokens_[noun.name.first].begin);
    }

    Named find(const Words& words, ThingId holder) const {
        const auto among = [&](Things things) {
            if (holder || slot_.kind) {
                std::erase_if(things, [&](ThingId thing) {
                    return is_wrong_kind(thing) || (holder && !view_.is_inside(thing, Location(holder)));
                });
            }
            Named named = things_named(view_, words, things, slot_.kind);
            return named.things.empty() && words.size() > 1 ? belongings_named(view_, words, things)
                                                            : std::move(named);
        };
        Named named = among(sentence_.at_hand());
        if (!named.things.empty() || actor_) {
            return named;
        }
        if (slot_.range == Range::distance) {
            return among(things_in_the_distance(view_));
        }
        // It is the engine that refuses to touch them.
        return view_.world().features.distance ? among(within_call()) : Named();
    }

    Things within_call() const { return actor_ ? sentence_.at_hand() : things_within_call(view_); }

    bool is_unlisted(ThingId thing) const {
        return view_.is(thing, Kind::scenery) || view_.position(thing) == Position::part;
    }

    /// "the second key", "the other one"
    Named find_by_comparison(Words words, ThingId holder) const {
        std::erase_if(words, in_class(vocabulary_, WordClass::article));
        if (words.empty()) {
            return {};
        }
        if (vocabulary_.is(words.front(), WordClass::other) && vocabulary_.is(words.back(), WordClass::one) &&
            sentence_.referents.it) {
            const Words last_named = words_of(Wording(view_).name(sentence_.referents.it));
            Named alike = last_named.empty() ? Named() : find({last_named.back()}, holder);
            std::erase(alike.things, sentence_.referents.it);
            return alike;
        }
        const Named all = words.size() > 1 && ordinal_in(vocabulary_, words.front(), 1)
                              ? find({words.begin() + 1, words.end()}, holder)
                              : Named();
        const Value place = ordinal_in(vocabulary_, words.front(), all.things.size()).value_or(0);
        return place >= 1 && place <= std::ssize(all.things)
                   ? Named{{all.things[static_cast<std::size_t>(place - 1)]}}
                   : Named();
    }

    /// "the rusty key", where only the prose calls it that.
    Named find_by_description(const Words& words, ThingId holder) const {
        Words known;
        Words others;
        for (const std::string& word : words) {
            (first_unknown_word(view_.world(), {word}).empty() ? known : others).push_back(word);
        }
        if (others.empty() || others.back() == words.back() || !is_lit(view_)) {
            return {};
        }
        const bool in_scene = contains_phrase(words_of(scene_of(view_, sentence_.at_hand())),
                                              without_idle_words(vocabulary_, words));
        Named named = find(known, holder);
        std::erase_if(named.things, [&](ThingId thing) {
            return !in_scene &&
                   !has_all(words_of(Wording(view_).text(view_.definition(thing).description, thing)),
                            others);
        });
        return named;
    }

    /// "the end of the rope"
    Named find_by_piece(const Words& words, ThingId holder) const {
        const auto of = std::ranges::find(words, wording_.message("word_of"_msg));
        return of != words.begin() && of != words.end() && wording_.lists("words_piece"_msg, *(of - 1))
                   ? find({of + 1, words.end()}, holder)
                   : Named();
    }

    /// What the player has answered to the question with this key, if it is still on offer; or null.
    const Things* answer_among(const Things& things, std::size_t key) const {
        const auto answer = sentence_.answers.find(key);
        return answer != sentence_.answers.end() && has(things, answer->second.front()) ? &answer->second
                                                                                        : nullptr;
    }

    bool fits(ThingId thing) const {
        return slot_.kind ? view_.is_a(thing, slot_.kind)
                          : makes_sense(view_, slot_.sense, thing, slot_.verb, actor_);
    }

    bool is_wrong_kind(ThingId thing) const { return slot_.kind && !view_.is_a(thing, slot_.kind); }

    Things sensible(Things things) const {
        if (things.size() < 2) {
            return things;
        }
        prefer(things, [&](ThingId thing) { return thing != slot_.other; });
        prefer(things, [&](ThingId thing) { return only_looks_ || !barrier_around(view_, thing, actor_); });
        prefer(things,
               [&](ThingId thing) { return makes_sense(view_, slot_.sense, thing, slot_.verb, actor_); });
        if (view_.world().features.distance) {
            prefer(things, [&](ThingId thing) { return only_looks_ || !is_distant(view_, thing, actor_); });
        }
        if (slot_.verb && view_.world().verbs[slot_.verb].enters) {
            prefer(things, [&](ThingId thing) { return view_.definition(thing).enterable; });
        } else if (slot_.verb == verb::named("get_off")) {
            prefer(things, [&](ThingId thing) { return view_.holds_hero(thing); });
        }
        if (slot_.sense == Sense::takeable) {
            prefer(things, [&](ThingId thing) { return !view_.held(thing); });
        } else if (slot_.sense == Sense::held && slot_.other) {
            prefer(things, [&](ThingId thing) { return view_.location(thing) != Location(slot_.other); });
        } else if (slot_.sense == Sense::edible) {
            prefer(things, [&](ThingId thing) { return !view_.for_sale(thing); });
        }
        return things;
    }

    Resolution pick(const Named& named, const Words& words, std::size_t key) const {
        if (const Things* answer = answer_among(named.things, key)) {
            return checked(*answer);
        }
        Things likely = named.things;
        if (std::ranges::any_of(words, in_class(vocabulary_, WordClass::other))) {
            prefer(likely, [&](ThingId thing) { return thing != sentence_.referents.it; });
        }
        likely = sensible(std::move(likely));
        // "one of the coins", "any of the coins"
        const bool any_will_do = vocabulary_.is(words.front(), WordClass::any) ||
                                 (named.plural && number_in(vocabulary_, {words.front()}) == 1);
        if (named.plural && slot_.many && !any_will_do) {
            return checked(likely);
        }
        Things choices = distinct_things(
            view_, likely.size() > 1 ? prefer_whole_name(view_, words, likely) : likely, only_looks_);
        if (are_alike_creatures(choices)) {
            return checked({has(choices, sentence_.referents.it) ? sentence_.referents.it : choices.front()});
        }
        if (any_will_do || choices.size() == 1) {
            choices.resize(1);
            return checked(std::move(choices));
        }
        return Clarification{wording_.message("which_one"_msg), choices, key, std::nullopt, slot_.many};
    }

    /// Of two rats in one place, one may be wounded, but a question could not tell them apart.
    bool are_alike_creatures(const Things& things) const {
        const ThingId first = things.front();
        return view_.definition(first).announce && std::ranges::all_of(things, [&](ThingId other) {
                   return view_.location(other) == view_.location(first) &&
                          Wording(view_).name(other) == Wording(view_).name(first);
               });
    }

    Resolution pick_some(Things things, std::optional<Value> count) const {
        things = sensible(things);
        if (count && *count < 1) {
            return Failure{};
        }
        if (count && *count > std::ssize(things)) {
            return wording_.not_here("not_that_many"_msg, {.number = std::ssize(things)});
        }
        things.resize(count ? static_cast<std::size_t>(*count) : things.size());
        return checked(things);
    }

    Resolution everything(ThingId holder) const {
        if (view_.is(holder, Kind::container) && !view_.has(holder, property::open)) {
            return Failure{.kind = ErrorKind::not_here,
                           .text = wording_.message("is_closed"_msg, {holder}),
                           .about = {holder}};
        }
        Things things = sentence_.at_hand();
        std::erase_if(things, [&](ThingId thing) {
            const ThingId around = view_.location(thing).thing();
            if (is_unlisted(thing) || thing == actor_ || thing == slot_.other ||
                barrier_around(view_, thing, actor_) || is_wrong_kind(thing)) {
                return true;
            }
            if (holder) {
                return around != holder || (view_.has(thing, property::fixed) && !only_looks_);
            }
            const bool stays = slot_.sense == Sense::held &&
                               (view_.definition(thing).keep || view_.has(thing, property::worn));
            const bool comes_with_holder =
                around && around != actor_ &&
                (view_.definition(around).has_hands ||
                 (!view_.has(around, property::fixed) && !view_.is(around, Kind::supporter) &&
                  !view_.holds_hero(around)));
            return stays || comes_with_holder || (slot_.sense == Sense::held && around != actor_) ||
                   !makes_sense(view_, slot_.sense, thing, slot_.verb, actor_);
        });
        return things.empty() ? nothing_fits() : checked(things, true);
    }

    /// The one thing lying here that fits the slot, where what "it" last stood for cannot be meant.
    ThingId instead_of_it() const {
        const ThingId it = sentence_.referents.it;
        // After "the door is locked", "it" is the door only for what can be done to a door.
        if (const Things& named = sentence_.referents.them;
            named.size() == 1 && named.front() != it && has(sentence_.at_hand(), it) &&
            has(sentence_.at_hand(), named.front()) && !fits(it) && fits(named.front())) {
            return named.front();
        }
        const bool is_picky = slot_.kind || slot_.sense == Sense::for_sale;
        const bool will_do = has(within_call(), it) && (!is_picky || !view_.carried(it) || fits(it));
        // What has just been eaten or used up is still what "it" means.
        if (will_do || (it && view_.location(it) == Location::nowhere() && !is_picky)) {
            return {};
        }
        Things things = sentence_.at_hand();
        std::erase_if(things, [&](ThingId thing) {
            return view_.carried(thing) || is_unlisted(thing) || thing == actor_ || thing == slot_.other ||
                   !fits(thing);
        });
        things = distinct_things(view_, things, false);
        return things.size() == 1 ? things.front() : ThingId();
    }

    /// The one last named, if that can be meant and is here; or else the only one here who can.
    ThingId one_called(Pronoun word, ThingId last, Things things) const {
        last = last && can_be_called(view_, last, word) ? last : ThingId();
        if (has(things, last)) {
            return last;
        }
        std::erase_if(things, [&](ThingId thing) { return !can_be_called(view_, thing, word); });
        prefer(things, [&](ThingId thing) { return view_.definition(thing).pronoun.has_value(); });
        return things.size() == 1 ? things.front() : last;
    }

    Resolution oneself() const {
        // In "robot, give the key to me", the hero is no thing, and is left out.
        if (actor_ && slot_.sense == Sense::person) {
            return Selection{};
        }
        if (!only_looks_) {
            return Failure{ErrorKind::refused, wording_.message("not_yourself"_msg)};
        }
        const TextId description = view_.world().hero.description;
        return Remark{description ? wording_.text(description) : wording_.message("self"_msg)};
    }

    std::optional<Resolution> pronoun(const Words& words) const {
        const auto is = [&](WordClass word_class) {
            return !words.empty() && vocabulary_.is(words.back(), word_class);
        };
        const bool bare_hands =
            is(WordClass::hands) && std::ranges::all_of(words, [&](const std::string& word) {
                return vocabulary_.is(word, WordClass::hands) || is_idle(vocabulary_, word);
            });
        if (bare_hands && (slot_.other || slot_.verb == verb::named("use") || !slot_.many)) {
            return Selection{};
        }
        if (words.size() == 1 && is(WordClass::self)) {
            return oneself();
        }
        const Referents& referents = sentence_.referents;
        const bool single = is(WordClass::it) || is(WordClass::person_pronoun);
        if (words.size() != 1 || (!single && !is(WordClass::them))) {
            return std::nullopt;
        }
        Things meant = single ? Things{is(WordClass::it) ? referents.it : referents.person} : referents.them;
        const Things nearby = within_call();
        if (is(WordClass::person_pronoun)) {
            meant = {
                one_called(words.front() == wording_.message("word_her"_msg) ? Pronoun::she : Pronoun::he,
                           referents.person, nearby)};
        } else if (meant.size() < 2 && !single) {
            const ThingId last = meant.empty() ? ThingId() : meant.front();
            const ThingId they =
                last && view_.has(last, property::plural) ? last : one_called(Pronoun::they, last, nearby);
            meant = {they ? they : last};
        }
        const bool lacks_them = !single && !meant.front();
        if (const ThingId obvious = is(WordClass::it) || lacks_them ? instead_of_it() : ThingId();
            obvious && (single || view_.has(obvious, property::plural))) {
            meant = {obvious};
        }
        if (meant.empty() || !meant.front()) {
            return wording_.not_understood("no_pronoun"_msg, {}, {{"word", words.front()}});
        }
        const ThingId first = meant.front();
        const std::set<ThingId> near(nearby.begin(), nearby.end());
        std::erase_if(meant, [&](ThingId thing) { return !near.contains(thing) || is_wrong_kind(thing); });
        if (meant.empty() && near.contains(first)) {
            return wording_.not_understood("wrong_sort"_msg, {first}, {{"verb", slot_.typed_verb}});
        }
        if (meant.empty()) {
            return wording_.not_here("no_longer_here"_msg, {first});
        }
        return checked(meant);
    }

    /// With `as_group`, even one thing counts as several.
    Resolution checked(Things things, bool as_group = false) const {
        if (things.size() > 1 && !slot_.many) {
            return wording_.not_understood("one_at_a_time"_msg, {}, {{"verb", slot_.typed_verb}});
        }
        for (const ThingId thing : things) {
            if (const ThingId barrier = only_looks_ ? ThingId() : barrier_around(view_, thing, actor_)) {
                return Failure{.kind = ErrorKind::not_here,
                               .text = wording_.message(view_.is_inside(thing, Location(barrier))
                                                            ? "behind_barrier"_msg
                                                            : "outside_barrier"_msg,
                                                        {thing, barrier}),
                               .about = {thing, barrier}};
            }
        }
        const bool several = as_group || things.size() > 1;
        return Selection{std::move(things), several};
    }

    Resolution nothing_fits() const {
        if (actor_) {
            return wording_.not_here("other_finds_nothing"_msg, {actor_}, {{"verb", slot_.typed_verb}});
        }
        if (slot_.sense == Sense::person && is_lit(view_)) {
            return wording_.not_here("nobody_here"_msg);
        }
        const MessageId why = slot_.sense == Sense::held ? "nothing_held_to"_msg : "nothing_to"_msg;
        return wording_.not_here(is_lit(view_) || slot_.sense == Sense::held ? why : "not_here_dark"_msg, {},
                                 {{"verb", slot_.typed_verb}});
    }

    const Sentence& sentence_;
    std::span<const Token> tokens_;
    const Slot& slot_;
    View view_ = sentence_.view;
    Wording wording_ = sentence_.wording();
    ThingId actor_ = sentence_.actor;
    const Vocabulary& vocabulary_ = view_.world().vocabulary;
    bool only_looks_ = slot_.range != Range::touch;
};

} // namespace

Resolution resolve_nouns(const Sentence& sentence, std::span<const Token> phrase, const Slot& slot) {
    return NounResolver(sentence, phrase, slot).resolve();
}

bool is_inside_a_name(const Sentence& sentence, std::span<const Token> tokens, std::size_t index) {
    const World& world = sentence.view.world();
    if (index == 0 || !world.nouns.contains(tokens[index].word)) {
        return false;
    }
    std::size_t next = index + 1;
    while (next < tokens.size() && world.vocabulary.is(tokens[next].word, WordClass::article)) {
        ++next;
    }
    if (next >= tokens.size()) {
        return false;
    }
    const Words words{tokens[index - 1].word, tokens[index].word, tokens[next].word};
    return std::ranges::any_of(
        things_named(sentence.view, words, sentence.at_hand()).things,
        [&](ThingId thing) { return has_all(words_for(sentence.view, thing), {tokens[index].word}); });
}

Resolution guess_noun(const Sentence& sentence, const Slot& slot, std::size_t key) {
    return NounResolver(sentence, {}, slot).guess(key);
}

} // namespace frupal
