#include "grammar/plurals.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <array>

namespace frupal {

bool looks_plural(std::string_view name) {
    const Words words = words_of(name.substr(0, std::min(name.find(" of "), name.find('{'))));
    if (words.empty() || name.starts_with("a ") || name.starts_with("an ")) {
        return false;
    }
    const std::string& head = words.back();
    return head.size() > 3 && head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("us") &&
           !head.ends_with("is") && !head.ends_with("as") && head != "lens";
}

std::string plural_of(std::string_view name) {
    const std::size_t end = std::min(name.find(" of "), name.size());
    std::string head(name.substr(0, end));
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

std::string singular_of(std::string_view name) {
    const std::size_t end = std::min(name.find(" of "), name.size());
    std::string head(name.substr(0, end));
    if (looks_plural(name) && head.ends_with('s')) {
        const bool had_y = head.ends_with("ies");
        head = head.substr(0, head.size() - (had_y ? 3 : 1)) + (had_y ? "y" : "");
    }
    return head.append(name.substr(end));
}

} // namespace frupal
