#include "command/wording.hpp"

#include "command/marks.hpp"
#include "command/text_writer.hpp"
#include "engine/state/fault.hpp"
#include "grammar/plurals.hpp"
#include "grammar/word_forms.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace frupal {
namespace {

constexpr int deepest_mention = 3;

constexpr std::array direction_names{
    "direction_north"_msg, "direction_northeast"_msg, "direction_east"_msg, "direction_southeast"_msg,
    "direction_south"_msg, "direction_southwest"_msg, "direction_west"_msg, "direction_northwest"_msg,
    "direction_up"_msg,    "direction_down"_msg,      "direction_in"_msg,   "direction_out"_msg};

std::string prefixed(std::string article, std::string_view name) {
    if (!article.empty()) {
        article.reserve(article.size() + 1 + name.size());
        article.push_back(' ');
    }
    return std::move(article.append(name));
}

bool is_plain(const Text& text) {
    return text.size() == 1 && text.front().role == Segment::Role::literal;
}

template <class Test>
bool any_expression(const Expression& expression, const Test& test) {
    return test(expression) || std::ranges::any_of(expression.operands, [&](const Expression& operand) {
               return any_expression(operand, test);
           });
}

template <class Test>
bool any_expression(const Text& text, const Test& test) {
    return std::ranges::any_of(text, [&](const Segment& part) {
        return part.role != Segment::Role::literal &&
               (any_expression(part.expression, test) || any_expression(part.when_true, test) ||
                any_expression(part.when_false, test));
    });
}

/// Whether a message has a parameter that is its number with a unit.
bool names_a_unit(const Text& text) {
    return any_expression(text, [](const Expression& one) {
        const std::string_view name = one.op == Op::parameter ? std::string_view(one.words.front()) : "";
        return name == "money" || name == "stamina" || name == "distance";
    });
}

bool has_only_marks(const Parameter& parameter) {
    return parameter.value[0] == marks::opening && marks::removed(parameter.value).empty();
}

bool has_word(std::string_view list, std::string_view word) {
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || is_space(list[at - 1])) && (end == list.size() || is_space(list[end]))) {
            return true;
        }
    }
    return false;
}

bool may_search(const Expression& expression) {
    return expression.op == Op::definition || expression.op == Op::lit || expression.op == Op::destination;
}

} // namespace

const Text* Wording::text_of(MessageId id) const {
    const auto found = view_.world().messages.find(id.hash);
    return found == view_.world().messages.end() ? nullptr : &view_.world().texts[found->second];
}

std::string Wording::message(MessageId id, const About& about, Parameters parameters) const {
    const Text* text = text_of(id);
    if (text == nullptr) {
        return std::string(id.id);
    }
    if (is_plain(*text)) {
        return text->front().literal;
    }
    const Action action{
        .noun = about.noun, .second = about.second, .direction = about.direction, .number = about.number};
    return (about.number && names_a_unit(*text)) || std::ranges::any_of(parameters, has_only_marks)
               ? message_with_more(id, *text, action, parameters)
               : expand(*text, {.action = &action, .parameters = parameters});
}

std::string Wording::message_with_more(MessageId id, const Text& text, const Action& about,
                                       Parameters given) const {
    const World& world = view_.world();
    std::vector<Parameter> parameters(given.begin(), given.end());
    const auto wants = [&](std::string_view name) {
        return about.number && any_expression(text, [name](const Expression& one) {
                   return one.op == Op::parameter && one.words.front() == name;
               });
    };
    if (wants("money")) {
        parameters.push_back({"money", amount(*about.number, world.hero.money)});
    }
    if (wants("stamina")) {
        parameters.push_back({"stamina", amount(*about.number, world.hero.stamina)});
    }
    if (wants("distance") && id != "distance"_msg) {
        parameters.push_back({"distance", message("distance"_msg, {.number = about.number})});
    }
    // A varying text whose part is empty moves on, but `{if NAME}` has to find it empty.
    std::string unseen;
    for (Parameter& parameter : parameters) {
        if (has_only_marks(parameter)) {
            unseen += std::exchange(parameter.value, {});
        }
    }
    return expand(text, {.action = &about, .parameters = parameters}) + unseen;
}

bool Wording::lists(MessageId id, std::string_view word) const {
    if (word.empty() || std::ranges::any_of(word, is_space)) {
        return false;
    }
    const Text* text = text_of(id);
    return text != nullptr && is_plain(*text) ? has_word(text->front().literal, word)
                                              : has_word(message(id), word);
}

std::string Wording::ellipsis() const {
    // It stands for what cannot be expanded, so it is not expanded itself.
    const Text& text = *text_of("ellipsis"_msg);
    return text.empty() ? "" : text.front().literal;
}

std::string Wording::text(TextId id, ThingId self) const {
    if (!id) {
        return {};
    }
    const Text& text = view_.world().texts[id];
    if (is_plain(text)) {
        return text.front().literal;
    }
    const Action action{.noun = self};
    return expand(text, {.action = &action, .it = self});
}

std::string Wording::expand(const Text& text, const Context& context) const {
    // Each of thousands of things may have a name that counts thousands of things.
    if (depth_ > deepest_mention || (view_.is_out_of_work() && any_expression(text, may_search))) {
        return ellipsis();
    }
    Wording inner = *this;
    ++inner.depth_;
    try {
        Writer writer(inner);
        Evaluator(view_, context).expand(text, writer);
        return writer.text();
    } catch (const Fault& fault) {
        return inner.message(
            "fault_in_text"_msg, {},
            {{"where", view_.world().describe(fault.source)}, {"cause", inner.message(fault.cause)}});
    }
}

std::string Wording::phrase(const Phrase& phrase) const {
    Writer writer(*this);
    std::ranges::for_each(phrase, std::ref(writer));
    return writer.text();
}

Words Wording::versions(TextId id, const Context& context) const {
    constexpr std::size_t most_versions = 16;
    Words all;
    for (Wording one(view_); one.part_ < (view_.world().variations.size() == 0 ? 1 : most_versions);
         ++one.part_) {
        if (std::string version = one.expand(view_.world().texts[id], context);
            std::ranges::count(all, version) == 0) {
            all.push_back(std::move(version));
        }
    }
    return all;
}

std::size_t Wording::part_of(VariationId id) const {
    const Variation& variation = view_.world().variations[id];
    if (recital_ == nullptr) {
        return std::min(part_, variation.parts - 1);
    }
    const std::size_t count = recital_->counts[id.index()];
    return recital_->part_of(variation, id, use_ == Use::told || count == 0 ? count : count - 1);
}

std::string Wording::location(Location where, Article article) const {
    if (where.thing()) {
        return with_article(where.thing(), article);
    }
    if (where.is_room() || where.is_map()) {
        return prefixed(article == Article::definite ? message("article_definite"_msg) : "",
                        area_name(where));
    }
    if (where == Location::hero()) {
        return message("word_you"_msg);
    }
    return where.is_cell() || article == Article::none ? view_.world().place_id(where)
                                                       : message("word_nothing"_msg);
}

std::string Wording::name(ThingId thing) const {
    return text(view_.definition(thing).name, thing);
}

std::string Wording::with_article(ThingId thing, Article article) const {
    std::string noun = name(thing);
    if (use_ == Use::plain || !marks::are_in(noun)) {
        return article_and_name(thing, article, std::move(noun));
    }
    const std::string bare = marks::removed(noun);
    const std::string whole = article_and_name(thing, article, bare);
    return whole.ends_with(bare) ? whole.substr(0, whole.size() - bare.size()) + noun
                                 : marks::reworded(noun, whole);
}

std::string Wording::article_and_name(ThingId thing, Article article, std::string noun) const {
    const Definition& definition = view_.definition(thing);
    const bool proper = definition.article ? definition.article->empty()
                                           : definition.kind == Kind::person && starts_with_capital(noun);
    if (article == Article::none || proper) {
        return noun;
    }
    // A name may bring its own article: "a heap of rags", "the Old Man".
    const std::size_t space = noun.find(' ');
    const std::string first = space == std::string::npos ? "" : lower_case(noun.substr(0, space));
    const bool has_article = lists("words_article"_msg, first);
    if (article == Article::definite) {
        const bool is_possessive =
            !has_article && definition.article && lists("words_possessive"_msg, *definition.article);
        const std::string definite = is_possessive ? *definition.article : message("article_definite"_msg);
        return !has_article        ? prefixed(definite, noun)
               : first == definite ? noun
                                   : prefixed(definite, noun.substr(space + 1));
    }
    if (has_article || definition.article) {
        return has_article ? noun : prefixed(*definition.article, noun);
    }
    return prefixed(
        view_.has(thing, property::plural) ? message("article_plural"_msg) : indefinite_article(noun), noun);
}

std::string Wording::indefinite_article(std::string_view name) const {
    return message(starts_with_vowel_sound(name) ? "article_before_vowel"_msg : "article_indefinite"_msg);
}

std::string Wording::direction_name(Direction direction) const {
    return message(direction_names[static_cast<std::size_t>(direction)]);
}

std::string Wording::area_name(Location place) const {
    const World& world = view_.world();
    if (!place.is_place() && !place.is_map()) {
        return {};
    }
    return text(place.is_room() ? world.rooms[place.room()].name : world.maps[place.map()].name);
}

std::string Wording::list(const Words& items) const {
    if (items.size() < 2) {
        return join(items, "");
    }
    return join(std::span(items).first(items.size() - 1), message("list_separator"_msg)) +
           message("list_last_separator"_msg) + items.back();
}

std::string Wording::series(const Words& items) const {
    return join(items, items.size() > 1 ? message("series_separator"_msg) : "");
}

std::string Wording::tally(const Things& things) const {
    std::map<std::string, Value> counts;
    for (const ThingId thing : things) {
        ++counts[marks::removed(name(thing))];
    }
    Words items;
    for (const ThingId thing : things) {
        const std::string one = marks::removed(name(thing));
        const Value count = std::exchange(counts[one], 0);
        if (count == 1) {
            items.push_back(with_article(thing, Article::indefinite));
        } else if (count > 1) {
            items.push_back(message("list_several"_msg, {.number = count},
                                    {{"name", view_.has(thing, property::plural) ? one : plural_of(one)}}));
        }
    }
    return message("list_last_separator"_msg).empty() ? series(items) : list(items);
}

std::string Wording::offset(Point offset) const {
    Words parts;
    const auto add = [&](int steps, Direction forward) {
        if (steps != 0) {
            parts.push_back(
                message("around_position"_msg,
                        {.number = std::abs(steps), .direction = steps > 0 ? forward : opposite(forward)}));
        }
    };
    add(offset.y, Direction::south);
    add(offset.x, Direction::east);
    return join(parts, " ");
}

std::string Wording::stat_name(VariableId stat) const {
    std::string name = stat ? view_.world().variables[stat].id : std::string();
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string Wording::amount(Value number, VariableId stat) const {
    const std::string unit = number == 1 ? singular_of(stat_name(stat)) : stat_name(stat);
    return unit.empty() ? std::to_string(number) : std::to_string(number) + " " + unit;
}

} // namespace frupal
