#include "game/dialogue/retelling.hpp"

#include "command/scene.hpp"
#include "engine/state/perception.hpp"
#include "grammar/plurals.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr std::string_view sale_gist = "$";

std::string gist_of(const Wording& wording, ThingId thing, const std::string& text) {
    const Value price = wording.view().get(thing, property::price);
    if (text == wording.message("must_buy"_msg, {.noun = thing, .number = price})) {
        return std::string(sale_gist);
    }
    const std::string name = wording.with_article(thing, Article::definite);
    return name.empty() ? text : replace_all(replace_all(text, name, ""), capitalize(name), "");
}

} // namespace

bool Refusals::merge(const Wording& wording, ThingId thing, std::size_t first, Reply& reply) {
    std::vector<Paragraph>& paragraphs = reply.paragraphs;
    if (first >= paragraphs.size() || paragraphs[first].tone != Tone::refusal) {
        return false;
    }
    std::string gist = gist_of(wording, thing, paragraphs[first].text);
    const auto group = std::ranges::find(groups_, gist, &Group::gist);
    if (group == groups_.end()) {
        groups_.push_back({std::move(gist), paragraphs[first].text, first, {thing}});
        return false;
    }
    group->things.push_back(thing);
    paragraphs.erase(paragraphs.begin() + static_cast<std::ptrdiff_t>(first));
    // The line of stats that follows each turn on a map.
    if (first + 1 == paragraphs.size() && paragraphs[first].text == paragraphs[first - 1].text) {
        paragraphs.pop_back();
    }
    return true;
}

void Refusals::finish(const Wording& wording, Reply& reply) const {
    for (const Group& group : groups_) {
        if (group.things.size() > 1) {
            reply.paragraphs[group.paragraph].rewrite(told_once(wording, group));
        }
    }
}

std::string Refusals::told_once(const Wording& wording, const Group& group) {
    const bool names_the_first = group.gist != group.text && group.gist != sale_gist;
    const Things listed(group.things.begin() + (names_the_first ? 1 : 0), group.things.end());
    const MessageId plain = group.gist == sale_gist ? "several_for_sale"_msg : "several_refused"_msg;
    return wording.message(names_the_first ? "several_likewise"_msg : plain, {},
                           {{"list", wording.tally(listed)}, {"reply", group.text}});
}

void use_players_word(View view, const Action& action, std::string_view sentence, std::span<Paragraph> told) {
    if (!view.is(action.noun, Kind::scenery) || view.definition(action.noun).words.empty() ||
        action.verb == verb::named("examine") || action.verb == verb::named("read")) {
        return;
    }
    const Wording wording(view);
    const Words typed = words_of(sentence);
    const Words name = words_of(wording.name(action.noun));
    const auto word =
        std::ranges::find_first_of(typed.rbegin(), typed.rend(), view.definition(action.noun).words.begin(),
                                   view.definition(action.noun).words.end());
    if (word == typed.rend() || std::ranges::find_first_of(typed, name) != typed.end() ||
        looks_plural(*word) != view.has(action.noun, property::plural) ||
        !mentions(scene_of(view, things_at_hand(view)), *word)) {
        return;
    }
    const std::string usual = wording.with_article(action.noun, Article::definite);
    const std::string players = wording.message("article_definite"_msg) + " " + *word;
    for (Paragraph& paragraph : told.first(usual.empty() || told.empty() ? 0 : 1)) {
        paragraph.rewrite(
            replace_all(replace_all(paragraph.text, usual, players), capitalize(usual), capitalize(players)));
    }
}

} // namespace frupal
