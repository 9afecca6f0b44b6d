#include "command/noun_resolver.hpp"

#include "engine/state/perception.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

// A limit on the work: every word can be tried against every thing, in several forms.
constexpr std::size_t longest_phrase = 64;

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
        const bool is_small_word = vocabulary.classes.contains(word);
        const auto is = [&](WordClass word_class) {
            return is_small_word && vocabulary.is(word, word_class);
        };
        if (word == "," || is(WordClass::conjunction)) {
            parts.push_back(Part::conjunction);
        } else if (is(WordClass::all)) {
            parts.push_back(Part::all);
        } else if (is(WordClass::except) ||
                   (is(WordClass::preposition) && !parts.empty() && parts.back() == Part::except)) {
            // "other than"
            if (!parts.empty() &&
                vocabulary.is(tokens_[range.first + parts.size() - 1].word, WordClass::other)) {
                parts.back() = Part::except;
            }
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
    if (range.last - range.first > longest_phrase) {
        return Failure{ErrorKind::not_understood,
                       wording_.message("too_many_words"_msg, {.number = longest_phrase})};
    }
    const Words words = words_in(tokens_, range);
    const std::vector<Part> parts = parts_of(range);
    const std::optional<NounListSyntax> list = parse_noun_list(parts);
    const bool plain = list && list->included.size() == 1 && list->excluded.empty() &&
                       !list->included[0].quantity && list->included[0].holder.empty();
    // A name may have any words in it: "salt and pepper", "ship in a bottle".
    if (!plain) {
        const Named whole = find(words, slot, {});
        // But "all" alone is not short for the "all spice".
        if (std::ranges::any_of(whole.things, [&](ThingId thing) {
                return words.size() > 1 || words_of(wording_.name(thing)) == words;
            })) {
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
            // One of several may have "in" in its name, too.
            if (const TokenRange whole{noun.name.first, noun.holder.last};
                !noun.name.empty() && !noun.holder.empty() &&
                !find(words_in(tokens_, shifted(whole, base)), slot, {}).things.empty()) {
                noun = {noun.quantity, whole, {}};
            }
            Words words = words_in(tokens_, shifted(noun.name, base));
            // In "red and blue gems", "red" borrows the noun.
            if (!words.empty() && noun.name.first < nouns.back().name.first &&
                nouns.back().name.last > nouns.back().name.first + 1) {
                Words longer = words;
                longer.push_back(tokens_[base + nouns.back().name.last - 1].word);
                words = find(longer, slot, {}).things.empty() ? words : longer;
            }
            // "the lamp and the cup from the shelf": perhaps the lamp is on the shelf too.
            const NounSyntax sharing{noun.quantity, noun.name,
                                     noun.holder.empty() ? last.holder : noun.holder};
            Resolution one = resolve_noun(sharing, words, base, slot, excluding);
            if (std::holds_alternative<Failure>(one) && noun.holder.empty() && !last.holder.empty() &&
                !noun.name.empty()) {
                one = resolve_noun(noun, words, base, slot, excluding);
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
    return all.several && all.things.empty() ? nothing_for(slot) : checked(all, slot);
}

Resolution NounResolver::resolve_noun(const NounSyntax& noun, const Words& words, std::size_t base,
                                      const Slot& slot, bool excluding) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    ThingId holder;
    bool on_floor = false;
    if (!noun.holder.empty()) {
        Resolution place =
            resolve(shifted(noun.holder, base),
                    {.typed_verb = slot.typed_verb, .sense = Sense::holder, .range = Range::distance});
        const auto* selection = std::get_if<Selection>(&place);
        on_floor = selection == nullptr &&
                   wording_.lists("words_floor"_msg, tokens_[base + noun.holder.last - 1].word);
        if (selection == nullptr && !on_floor) {
            return std::holds_alternative<Remark>(place) ? Failure{} : place;
        }
        holder = on_floor || selection->things.empty() ? ThingId() : selection->things.front();
        // In "buy axe from smith", the axe need not be in the smith's hands.
        holder = view_.is(holder, Kind::person) && slot.sense == Sense::for_sale ? ThingId() : holder;
    }
    const auto is_elsewhere = [&](ThingId thing) {
        return on_floor && (view_.carried(thing) || view_.location(thing).thing());
    };
    const std::string quantity = noun.quantity ? tokens_[base + *noun.quantity].word : "";
    const bool generic =
        std::ranges::all_of(words, [&](const std::string& word) { return is_idle(vocabulary, word); });
    if (vocabulary.is(quantity, WordClass::all) && generic) {
        Resolution all = everything(holder, slot);
        auto* selection = std::get_if<Selection>(&all);
        if (selection != nullptr && slot.sense != Sense::held) {
            std::erase_if(selection->things, is_elsewhere);
        }
        const bool is_no_pair =
            vocabulary.is(quantity, WordClass::both) && selection != nullptr && selection->things.size() != 2;
        return is_no_pair ? Failure{ErrorKind::not_understood,
                                    wording_.message("no_pronoun"_msg, {}, {{"word", quantity}})}
                          : all;
    }
    Named named = find(words, slot, holder);
    if (named.things.empty()) {
        named = find_by_comparison(words, slot, holder);
    }
    if (!std::ranges::all_of(named.things, is_elsewhere)) {
        std::erase_if(named.things, is_elsewhere);
    }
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
    return named.things.empty() && slot.range == Range::distance ? among(things_in_the_distance(view_))
                                                                 : named;
}

Named NounResolver::find_by_comparison(Words words, const Slot& slot, ThingId holder) const {
    const Vocabulary& vocabulary = view_.world().vocabulary;
    std::erase_if(words, [&](const std::string& word) { return vocabulary.is(word, WordClass::article); });
    if (words.empty()) {
        return {};
    }
    if (vocabulary.is(words.front(), WordClass::other) && vocabulary.is(words.back(), WordClass::one) &&
        referents_.it) {
        const Words last_named = words_of(wording_.name(referents_.it));
        Named alike = last_named.empty() ? Named() : find({last_named.back()}, slot, holder);
        std::erase(alike.things, referents_.it);
        return alike;
    }
    const Named all = words.size() > 1 && ordinal_in(vocabulary, words.front(), 1)
                          ? find({words.begin() + 1, words.end()}, slot, holder)
                          : Named();
    const Value place = ordinal_in(vocabulary, words.front(), all.things.size()).value_or(0);
    return place >= 1 && place <= std::ssize(all.things)
               ? Named{{all.things[static_cast<std::size_t>(place - 1)]}}
               : Named();
}

} // namespace frupal
