// The part of NounResolver that chooses among the things that could be meant.
#include "command/noun_resolver.hpp"
#include "command/sense.hpp"
#include "engine/state/perception.hpp"

#include <algorithm>
#include <functional>

namespace frupal {
namespace {

bool has(const Things& things, ThingId thing) {
    return std::ranges::find(things, thing) != things.end();
}

bool only_looks(const Slot& slot) {
    return slot.range != Range::touch;
}

/// Keeps the things that pass, unless none does.
template <class Test>
void prefer(Things& things, Test test) {
    if (std::ranges::any_of(things, test)) {
        std::erase_if(things, std::not_fn(test));
    }
}

} // namespace

Things NounResolver::sensible(const Things& things, const Slot& slot) const {
    Things result = things;
    prefer(result, [&](ThingId thing) { return thing != slot.other; });
    prefer(result, [&](ThingId thing) { return only_looks(slot) || !barrier_around(view_, thing); });
    prefer(result, [&](ThingId thing) { return makes_sense(view_, slot.sense, thing, slot.verb); });
    if (slot.sense == Sense::takeable) {
        prefer(result, [&](ThingId thing) { return !view_.held(thing); });
    } else if (slot.sense == Sense::held && slot.other) {
        prefer(result, [&](ThingId thing) { return view_.location(thing) != Location(slot.other); });
    } else if (slot.sense == Sense::edible) {
        prefer(result, [&](ThingId thing) { return !view_.for_sale(thing); });
    }
    return result;
}

Resolution NounResolver::pick(const Named& named, const Words& words, std::size_t key,
                              const Slot& slot) const {
    if (const auto answer = answers_.find(key);
        answer != answers_.end() && has(named.things, answer->second.front())) {
        return checked({answer->second, answer->second.size() > 1}, slot);
    }
    Things likely = named.things;
    if (std::ranges::any_of(words, [&](const std::string& word) {
            return view_.world().vocabulary.is(word, WordClass::other);
        })) {
        prefer(likely, [&](ThingId thing) { return thing != referents_.it; });
    }
    likely = sensible(likely, slot);
    // "one of the coins", "any of the coins"
    const Vocabulary& vocabulary = view_.world().vocabulary;
    const bool any_will_do = vocabulary.is(words.front(), WordClass::any) ||
                             (named.plural && number_in(vocabulary, {words.front()}) == 1);
    if (named.plural && slot.many && !any_will_do) {
        return checked({likely, likely.size() > 1}, slot);
    }
    Things choices = distinct_things(
        view_, likely.size() > 1 ? prefer_whole_name(view_, words, likely) : likely, only_looks(slot));
    if (any_will_do) {
        choices.resize(1);
    }
    if (choices.size() == 1) {
        return checked({choices}, slot);
    }
    return Clarification{wording_.message("which_one"_msg), choices, key, std::nullopt, slot.many};
}

Resolution NounResolver::pick_some(Things things, std::optional<Value> count, const Slot& slot) const {
    things = sensible(things, slot);
    if (count && *count < 1) {
        return Failure{};
    }
    if (count && *count > std::ssize(things)) {
        return Failure{ErrorKind::not_here,
                       wording_.message("not_that_many"_msg, {.number = std::ssize(things)})};
    }
    things.resize(count ? static_cast<std::size_t>(*count) : things.size());
    return checked({things, things.size() > 1}, slot);
}

Resolution NounResolver::everything(ThingId holder, const Slot& slot) const {
    if (view_.is(holder, Kind::container) && !view_.has(holder, property::open)) {
        return Failure{ErrorKind::not_here, wording_.message("is_closed"_msg, {holder})};
    }
    Things things = at_hand();
    std::erase_if(things, [&](ThingId thing) {
        const ThingId around = view_.location(thing).thing();
        if (view_.is(thing, Kind::scenery) || thing == slot.other || barrier_around(view_, thing) ||
            (slot.kind && !view_.is_a(thing, slot.kind))) {
            return true;
        }
        if (holder) {
            return around != holder || (view_.has(thing, property::fixed) && !only_looks(slot));
        }
        const bool stays =
            slot.sense == Sense::held && (view_.definition(thing).keep || view_.has(thing, property::worn));
        const bool comes_with_holder =
            around && !view_.has(around, property::fixed) && !view_.is(around, Kind::supporter);
        return stays || comes_with_holder || (slot.sense == Sense::held && around) ||
               !makes_sense(view_, slot.sense, thing, slot.verb);
    });
    return things.empty() ? nothing_for(slot) : checked({things, true}, slot);
}

ThingId NounResolver::instead_of_it(const Slot& slot) const {
    const auto fits = [&](ThingId thing) {
        return slot.kind ? view_.is_a(thing, slot.kind) : makes_sense(view_, slot.sense, thing, slot.verb);
    };
    const bool is_picky = slot.kind || slot.sense == Sense::for_sale;
    if (has(at_hand(), referents_.it) &&
        (!is_picky || !view_.carried(referents_.it) || fits(referents_.it))) {
        return {};
    }
    // What has just been eaten or used up is still what "it" means.
    if (referents_.it && view_.location(referents_.it) == Location::nowhere() && !is_picky) {
        return {};
    }
    Things things = at_hand();
    std::erase_if(things, [&](ThingId thing) {
        return view_.carried(thing) || view_.is(thing, Kind::scenery) || thing == slot.other || !fits(thing);
    });
    things = distinct_things(view_, things, false);
    return things.size() == 1 ? things.front() : ThingId();
}

std::optional<Resolution> NounResolver::pronoun(const Words& words, const Slot& slot) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    const auto is = [&](WordClass word_class) {
        return !words.empty() && vocabulary.is(words.back(), word_class);
    };
    const bool bare_hands = is(WordClass::hands) && std::ranges::all_of(words, [&](const std::string& word) {
                                return vocabulary.is(word, WordClass::hands) || is_idle(vocabulary, word);
                            });
    if (bare_hands && (slot.other || slot.verb == verb::named("use") || !slot.many)) {
        return Selection{};
    }
    if (words.size() == 1 && is(WordClass::self)) {
        return only_looks(slot) ? Resolution(Remark{wording_.message("self"_msg)})
                                : Failure{ErrorKind::refused, wording_.message("not_yourself"_msg)};
    }
    const bool single = is(WordClass::it) || is(WordClass::person_pronoun);
    if (words.size() != 1 || (!single && !is(WordClass::them))) {
        return std::nullopt;
    }
    Things meant = single ? Things{is(WordClass::it) ? referents_.it : referents_.person} : referents_.them;
    if (is(WordClass::person_pronoun) && !has(at_hand(), referents_.person)) {
        meant = at_hand();
        std::erase_if(meant, [&](ThingId thing) { return !view_.is(thing, Kind::person); });
        meant = meant.size() == 1 ? meant : Things{referents_.person};
    }
    if (const ThingId obvious = is(WordClass::it) ? instead_of_it(slot) : ThingId()) {
        meant = {obvious};
    }
    if (meant.empty() || !meant.front()) {
        return Failure{ErrorKind::not_understood,
                       wording_.message("no_pronoun"_msg, {}, {{"word", words.front()}})};
    }
    const ThingId first = meant.front();
    const std::set<ThingId> near(at_hand().begin(), at_hand().end());
    std::erase_if(meant, [&](ThingId thing) {
        return !near.contains(thing) || (slot.kind && !view_.is_a(thing, slot.kind));
    });
    if (meant.empty()) {
        return Failure{ErrorKind::not_here, wording_.message("no_longer_here"_msg, {first})};
    }
    return checked({meant, meant.size() > 1}, slot);
}

Resolution NounResolver::checked(Selection selection, const Slot& slot) const {
    if (selection.things.size() > 1 && !slot.many) {
        return Failure{ErrorKind::not_understood,
                       wording_.message("one_at_a_time"_msg, {}, {{"verb", slot.typed_verb}})};
    }
    for (const ThingId thing : selection.things) {
        if (const ThingId barrier = only_looks(slot) ? ThingId() : barrier_around(view_, thing)) {
            return Failure{ErrorKind::not_here, wording_.message("behind_barrier"_msg, {thing, barrier})};
        }
    }
    return selection;
}

Resolution NounResolver::nothing_for(const Slot& slot) const {
    if (slot.sense == Sense::person && is_lit(view_)) {
        return Failure{ErrorKind::not_here, wording_.message("nobody_here"_msg)};
    }
    const MessageId why = slot.sense == Sense::held ? "nothing_held_to"_msg : "nothing_to"_msg;
    return Failure{ErrorKind::not_here,
                   wording_.message(is_lit(view_) || slot.sense == Sense::held ? why : "not_here_dark"_msg,
                                    {}, {{"verb", slot.typed_verb}})};
}

Resolution NounResolver::guess(const Slot& slot, std::size_t key) const {
    if (const auto answer = answers_.find(key);
        answer != answers_.end() && has(at_hand(), answer->second.front())) {
        return checked({answer->second, answer->second.size() > 1}, slot);
    }
    Things things = at_hand();
    std::erase_if(things, [&](ThingId thing) {
        return thing == slot.other || barrier_around(view_, thing) ||
               (slot.kind ? !view_.is_a(thing, slot.kind)
                          : !makes_sense(view_, slot.sense, thing, slot.verb));
    });
    things = distinct_things(view_, sensible(things, slot), only_looks(slot));
    if (things.size() == 1) {
        return Selection{things};
    }
    if (things.empty()) {
        return nothing_for(slot);
    }
    // Scenery is not listed, so the question does not reveal it.
    std::erase_if(things, [&](ThingId thing) { return view_.is(thing, Kind::scenery); });
    return Clarification{wording_.message("what_noun"_msg, {}, {{"verb", slot.typed_verb}}), things, key, "",
                         slot.many};
}

} // namespace frupal
