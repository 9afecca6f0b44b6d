#include "command/noun_resolver.hpp"

#include "command/sense.hpp"
#include "engine/perception.hpp"

#include <algorithm>
#include <functional>

namespace frupal {
namespace {

bool has(const Things& things, ThingId thing) {
    return std::ranges::find(things, thing) != things.end();
}

bool only_looks(const Slot& slot) {
    return slot.verb == verb::named("examine") || slot.verb == verb::named("read");
}

/// Keeps the things that pass, unless none does.
template <class Test>
void prefer(Things& things, Test test) {
    if (std::ranges::any_of(things, test)) {
        std::erase_if(things, std::not_fn(test));
    }
}

TokenRange shifted(TokenRange range, std::size_t base) {
    return {range.first + base, range.last + base};
}

} // namespace

NounResolver::NounResolver(View view, std::span<const Token> tokens, const Referents& referents,
                           const Answers& answers)
    : view_(view), wording_(view), tokens_(tokens), referents_(referents), answers_(answers) {}

const Things& NounResolver::at_hand() const {
    if (!at_hand_) {
        at_hand_ = things_at_hand(view_);
    }
    return *at_hand_;
}

std::vector<Part> NounResolver::parts_of(TokenRange range) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    std::vector<Part> parts;
    for (const std::string& word : words_in(tokens_, range)) {
        const auto is = [&](WordClass word_class) { return vocabulary.is(word, word_class); };
        if (word == "," || is(WordClass::conjunction)) {
            parts.push_back(Part::conjunction);
        } else if (is(WordClass::all)) {
            parts.push_back(Part::all);
        } else if (is(WordClass::except) ||
                   (word == "for" && !parts.empty() && parts.back() == Part::except)) {
            parts.push_back(Part::except);
        } else if (is(WordClass::locative)) {
            parts.push_back(Part::locative);
        } else if (number_in(vocabulary, {word})) {
            parts.push_back(Part::number);
        } else {
            parts.push_back(is(WordClass::article) && !is(WordClass::it) && !is(WordClass::them) &&
                                    !is(WordClass::person_pronoun)
                                ? Part::article
                                : Part::word);
        }
    }
    return parts;
}

Resolution NounResolver::resolve(TokenRange range, const Slot& slot) const {
    const Words words = words_in(tokens_, range);
    const std::vector<Part> parts = parts_of(range);
    const std::optional<NounListSyntax> list = parse_noun_list(parts);
    const bool plain = list && list->included.size() == 1 && list->excluded.empty() &&
                       !list->included[0].quantity && list->included[0].holder.empty();
    // A name may have any words in it: "salt and pepper", "ship in a bottle".
    if (!plain && words.size() > 1 && words.front() != "one") {
        if (const Named whole = find(words, slot, {}); !whole.things.empty()) {
            return pick(whole, words, tokens_[range.first].begin, slot);
        }
    }
    return list ? resolve_list(*list, range.first, slot) : Failure{};
}

Resolution NounResolver::resolve_list(const NounListSyntax& list, std::size_t base, const Slot& slot) const {
    Selection all{.several = list.included.size() > 1};
    const NounSyntax& last = list.excluded.empty() ? list.included.back() : list.excluded.back();
    for (const bool excluding : {false, true}) {
        const std::vector<NounSyntax>& nouns = excluding ? list.excluded : list.included;
        for (NounSyntax noun : nouns) {
            noun.holder = noun.holder.empty() ? last.holder : noun.holder;
            Words words = words_in(tokens_, shifted(noun.name, base));
            // In "red and blue gems", "red" borrows the noun.
            if (!words.empty() && noun.name.first < nouns.back().name.first &&
                nouns.back().name.last > nouns.back().name.first + 1) {
                Words longer = words;
                longer.push_back(tokens_[base + nouns.back().name.last - 1].word);
                words = find(longer, slot, {}).things.empty() ? words : longer;
            }
            Resolution one = resolve_noun(noun, words, base, slot, excluding);
            const auto* selection = std::get_if<Selection>(&one);
            if (selection == nullptr) {
                return one;
            }
            all.several = all.several || selection->several;
            for (const ThingId thing : selection->things) {
                std::erase(all.things, thing);
                if (!excluding) {
                    all.things.push_back(thing);
                }
            }
        }
    }
    return all.several && all.things.empty() ? nothing_for(slot) : checked(all, slot);
}

Resolution NounResolver::resolve_noun(const NounSyntax& noun, const Words& words, std::size_t base,
                                      const Slot& slot, bool excluding) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    ThingId holder;
    if (!noun.holder.empty()) {
        Resolution place =
            resolve(shifted(noun.holder, base), {verb::named("examine"), slot.typed_verb, Sense::holder});
        const auto* selection = std::get_if<Selection>(&place);
        const bool is_floor = tokens_[base + noun.holder.last - 1].word == "floor" ||
                              tokens_[base + noun.holder.last - 1].word == "ground";
        if (selection == nullptr && !is_floor) {
            return place;
        }
        holder = selection == nullptr || selection->things.empty() ? ThingId() : selection->things.front();
    }
    const std::string quantity = noun.quantity ? tokens_[base + *noun.quantity].word : "";
    const bool generic =
        words.empty() || words.back() == "things" || words.back() == "items" || words.back() == "stuff";
    if (vocabulary.is(quantity, WordClass::all) && generic) {
        return everything(holder, slot);
    }
    Named named = find(words, slot, holder);
    if (named.things.empty()) {
        std::optional<Resolution> referred = pronoun(words, slot);
        return referred ? *referred : explain_absence(view_, words, slot, holder);
    }
    if (excluding) {
        return Selection{named.things};
    }
    if (noun.quantity) {
        return pick_some(named.things,
                         vocabulary.is(quantity, WordClass::both) ? 2 : number_in(vocabulary, {quantity}),
                         slot);
    }
    return pick(named, words, tokens_[base + noun.name.first].begin, slot);
}

Named NounResolver::find(const Words& words, const Slot& slot, ThingId holder) const {
    const auto among = [&](Things things) {
        std::erase_if(things, [&](ThingId thing) {
            return (slot.kind && !view_.is_a(thing, slot.kind)) ||
                   (holder && !view_.is_inside(thing, Location(holder)));
        });
        return things_named(view_, words, things, slot.kind);
    };
    Named named = among(at_hand());
    return named.things.empty() && slot.verb == verb::named("examine") ? among(things_in_the_distance(view_))
                                                                       : named;
}

Things NounResolver::sensible(const Things& things, const Slot& slot) const {
    Things result = things;
    prefer(result, [&](ThingId thing) { return thing != slot.other; });
    prefer(result, [&](ThingId thing) { return only_looks(slot) || !barrier_around(view_, thing); });
    prefer(result, [&](ThingId thing) { return makes_sense(view_, slot.sense, thing); });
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
    const Things likely = sensible(named.things, slot);
    if (named.plural && slot.many) {
        return checked({likely, likely.size() > 1}, slot);
    }
    Things choices = distinct_things(view_, prefer_whole_name(view_, words, likely), only_looks(slot));
    if (view_.world().vocabulary.is(words.front(), WordClass::any)) {
        choices.resize(1);
    }
    if (choices.size() == 1) {
        return checked({choices}, slot);
    }
    return Doubt{wording_.message("which_one"_msg), choices, key, std::nullopt, slot.many};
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
               !makes_sense(view_, slot.sense, thing);
    });
    return things.empty() ? nothing_for(slot) : checked({things, true}, slot);
}

std::optional<Resolution> NounResolver::pronoun(const Words& words, const Slot& slot) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    const auto is = [&](WordClass word_class) {
        return !words.empty() && vocabulary.is(words.back(), word_class);
    };
    if (is(WordClass::hands) && (slot.other || slot.verb == verb::named("use") || !slot.many)) {
        return Selection{};
    }
    if (is(WordClass::self)) {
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
    if (meant.empty() || !meant.front()) {
        return Failure{ErrorKind::not_understood,
                       wording_.message("no_pronoun"_msg, {}, {{"word", words.front()}})};
    }
    const ThingId first = meant.front();
    std::erase_if(meant, [&](ThingId thing) {
        return !has(at_hand(), thing) || (slot.kind && !view_.is_a(thing, slot.kind));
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
               (slot.kind ? !view_.is_a(thing, slot.kind) : !makes_sense(view_, slot.sense, thing));
    });
    things = distinct_things(view_, sensible(things, slot), only_looks(slot));
    if (things.size() == 1) {
        return Selection{things};
    }
    if (things.empty()) {
        return nothing_for(slot);
    }
    // Scenery is for the player to notice.
    std::erase_if(things, [&](ThingId thing) { return view_.is(thing, Kind::scenery); });
    return Doubt{wording_.message("what_noun"_msg, {}, {{"verb", slot.typed_verb}}), things, key, "",
                 slot.many};
}

} // namespace frupal
