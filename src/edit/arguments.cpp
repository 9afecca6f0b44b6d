#include "edit/arguments.hpp"

#include "edit/edit_error.hpp"
#include "edit/parse.hpp"

#include <algorithm>

namespace frupal::edit {

Arguments::Arguments(std::string_view text) {
    if (const std::size_t mark = text.find_first_of(":{"); mark != std::string_view::npos) {
        const std::size_t start = text[mark] == '{' ? mark : text.rfind(' ', mark) + 1;
        const std::string written(text.substr(start));
        keys = parse_tree("keys", text[mark] == '{' ? written : "{" + written + "}");
        text = text.substr(0, start);
    }
    Words parts = split_at_spaces(replace_all(text, ",", " "));
    for (; !parts.empty() && parse_integer(parts.back()); parts.pop_back()) {
        constexpr std::int64_t far = 1'000'000'000;
        numbers.push_back(static_cast<int>(std::clamp(parse_integer(parts.back()).value_or(0), -far, far)));
    }
    std::ranges::reverse(numbers);
    if (!parts.empty() && !numbers.empty() && lower_case(parts.back()) == "at") {
        parts.pop_back();
    }
    words = join(parts, " ");
}

std::vector<Point> Arguments::cells(std::size_t least, std::size_t most) const {
    require(numbers.size() % 2 == 0 && numbers.size() / 2 >= least && numbers.size() / 2 <= most);
    std::vector<Point> cells;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        cells.push_back({numbers[index], numbers[index + 1]});
    }
    return cells;
}

Point Arguments::last_cell() const {
    require(numbers.size() >= 2);
    return {numbers[numbers.size() - 2], numbers.back()};
}

std::string Arguments::name(std::size_t kept) const {
    std::string whole = words;
    for (std::size_t index = 0; index + kept < numbers.size(); ++index) {
        whole += (whole.empty() ? "" : " ") + std::to_string(numbers[index]);
    }
    return whole;
}

std::string Arguments::choice(std::initializer_list<std::string_view> choices) const {
    require(words.empty() || std::ranges::count(choices, lower_case(words)) != 0);
    return lower_case(words);
}

void Arguments::require(bool is_well_typed) const {
    if (!is_well_typed) {
        throw EditError("Type it as: " + std::string(usage));
    }
}

} // namespace frupal::edit
