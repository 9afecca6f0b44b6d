#include "grammar/plurals.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <array>

namespace frupal {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Whether the words after the noun start with `word`. `before` and `after` are the rest of the name.
bool starts_tail(std::string_view before, std::string_view word, std::string_view after) {
    const std::string_view next = after.substr(0, after.find(' '));
    const auto is_preposition = [](std::string_view one) {
        return is_among(
            one, {"of", "in", "on", "with", "without", "for", "from", "to", "at", "under", "about", "by"});
    };
    if (is_preposition(word)) {
        // But not in "built in cupboard" or "boxed in pipe".
        return !is_among(before, {"built", "walk", "lean", "boxed", "plug", "clip", "stick"}) ||
               word == "of" || after.find(' ') != std::string_view::npos;
    }
    if (is_among(word, {"marked", "labelled", "labeled", "named", "called", "numbered"})) {
        return !after.empty() && (after.front() < 'a' || after.front() > 'z');
    }
    return word.starts_with('(') || is_among(word, {"that", "which"}) ||
           (is_among(word, {"full", "made", "filled", "covered", "wrapped", "tied", "addressed"}) &&
            is_preposition(next));
}

} // namespace

std::string_view head_of(std::string_view name) {
    for (std::size_t space = name.find(' '); space != std::string_view::npos;) {
        const std::size_t next = name.find(' ', space + 1);
        const std::string_view after = next == std::string_view::npos ? "" : name.substr(next + 1);
        const std::string_view word = name.substr(space + 1, next - space - 1);
        if ((!after.empty() || word.starts_with('(')) && starts_tail(name.substr(0, space), word, after)) {
            return name.substr(0, space);
        }
        space = next;
    }
    return name.substr(0, std::min({name.find("-of-"), name.find("-at-"), name.find("-in-law")}));
}

bool looks_plural(std::string_view name) {
    const Words words = words_of(head_of(name.substr(0, name.find('{'))));
    if (words.empty() || name.starts_with("a ") || name.starts_with("an ")) {
        return false;
    }
    const std::string& head = words.back();
    return head.size() > 3 && head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("us") &&
           !head.ends_with("is") && !head.ends_with("as") && head != "lens";
}

std::string plural_of(std::string_view name) {
    const std::size_t end = head_of(name).size();
    std::string head(name.substr(0, end));
    // These change only as whole words: not "talisman" or "box".
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> irregular{
        {{"man", "men"}, {"child", "children"}, {"foot", "feet"}, {"goose", "geese"}, {"ox", "oxen"}}};
    const std::size_t start = head.find_last_of(" -") + 1;
    for (const auto& [one, several] : irregular) {
        if (std::string_view(head).substr(start) == one) {
            return head.substr(0, start).append(several).append(name.substr(end));
        }
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 15> endings{{{"ife", "ives"},
                                                                                     {"lf", "lves"},
                                                                                     {"eaf", "eaves"},
                                                                                     {"oaf", "oaves"},
                                                                                     {"woman", "women"},
                                                                                     {"tooth", "teeth"},
                                                                                     {"mouse", "mice"},
                                                                                     {"ay", "ays"},
                                                                                     {"ey", "eys"},
                                                                                     {"oy", "oys"},
                                                                                     {"y", "ies"},
                                                                                     {"s", "ses"},
                                                                                     {"x", "xes"},
                                                                                     {"ch", "ches"},
                                                                                     {"sh", "shes"}}};
    const auto ending =
        std::ranges::find_if(endings, [&](const auto& pair) { return head.ends_with(pair.first); });
    head = ending == endings.end()
               ? head + "s"
               : head.substr(0, head.size() - ending->first.size()).append(ending->second);
    return head.append(name.substr(end));
}

std::string_view other_plural_of(std::string_view word) {
    return word == "penny" ? "pence" : word == "person" ? "people" : word == "die" ? "dice" : "";
}

std::string singular_of(std::string_view name) {
    const std::size_t end = head_of(name).size();
    std::string head(name.substr(0, end));
    if (looks_plural(name) && head.ends_with('s')) {
        const bool had_y = head.ends_with("ies");
        head = head.substr(0, head.size() - (had_y ? 3 : 1)) + (had_y ? "y" : "");
    }
    return head.append(name.substr(end));
}

} // namespace frupal
