#include "explorer/reading.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace frupal::explorer {
namespace {

using Sentence = Words;

/// In lower case, without punctuation.
std::vector<Sentence> sentences_of(const std::string& text) {
    std::vector<Sentence> sentences(1);
    std::string word;
    for (const char letter : text + ".") {
        if (const auto byte = static_cast<unsigned char>(letter); std::isalnum(byte) != 0) {
            word += static_cast<char>(std::tolower(byte));
            continue;
        }
        if (!word.empty()) {
            sentences.back().push_back(std::move(word));
            word.clear();
        }
        if ((letter == '.' || letter == '\n') && !sentences.back().empty()) {
            sentences.emplace_back();
        }
    }
    sentences.pop_back();
    return sentences;
}

std::optional<int> number_in(const std::string& word) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// The position of a run of words, or the sentence's size.
std::size_t find_words(const Sentence& sentence, const Words& words) {
    return static_cast<std::size_t>(std::ranges::search(sentence, words).begin() - sentence.begin());
}

Sentence part(const Sentence& sentence, std::size_t first, std::size_t end) {
    end = std::min(end, sentence.size());
    return {sentence.begin() + static_cast<std::ptrdiff_t>(std::min(first, end)),
            sentence.begin() + static_cast<std::ptrdiff_t>(end)};
}

std::string name_in(Sentence words) {
    std::erase(words, "the");
    return join(words, " ");
}

/// Each "3 north" or "3 grovnicks to the north".
std::vector<Point> legs_in(const Sentence& sentence) {
    std::vector<Point> legs;
    for (std::size_t index = 0; index + 1 < sentence.size(); ++index) {
        const bool is_long = index + 4 < sentence.size() && sentence[index + 2] == "to";
        const std::optional<int> length = number_in(sentence[index]);
        const std::optional<Direction> way = direction_with_id(sentence[index + (is_long ? 4 : 1)]);
        if (length && way && is_straight(*way)) {
            legs.push_back(offset_of(*way) * *length);
        }
    }
    return legs;
}

std::optional<int> border_in(const Sentence& sentence) {
    const std::size_t at = find_words(sentence, {"from", "the", "western", "border"});
    return at >= 2 && at < sentence.size() ? number_in(sentence[at - 2]) : std::nullopt;
}

} // namespace

std::vector<Need> read_intro(const std::string& text) {
    std::vector<Need> needs;
    for (const Sentence& sentence : sentences_of(text)) {
        Sentence rest = part(sentence, find_words(sentence, {"you", "will", "need"}) + 3, sentence.size());
        while (!rest.empty()) {
            const std::size_t end = find_words(rest, {"then"});
            needs.push_back({name_in(part(rest, 0, end))});
            rest = part(rest, end + 1, rest.size());
        }
    }
    needs.push_back({"royal diamonds"});
    return needs;
}

std::optional<Claim> read_clue(const std::string& text) {
    for (const Sentence& sentence : sentences_of(text)) {
        const std::optional<int> border = border_in(sentence);
        const std::size_t located = find_words(sentence, {"located"});
        if (border && located < sentence.size()) {
            Claim claim{*border, name_in(part(sentence, find_words(sentence, {"and"}) + 1, located - 1))};
            for (const Point leg : legs_in(part(sentence, located, sentence.size()))) {
                claim.offset = claim.offset + leg;
            }
            return claim;
        }
    }
    return std::nullopt;
}

Notice read_signpost(const std::string& text, std::size_t fork) {
    std::vector<Notice> ways;
    for (const Sentence& sentence : sentences_of(text)) {
        if (const std::vector<Point> legs = legs_in(sentence); !legs.empty()) {
            ways.push_back({legs});
            // "The KEY, 600 whiffles and a long walk: ask 3 north."
            if (find_words(sentence, {"whiffles"}) == 3 && sentence.front() == "the") {
                ways.back().advertises = {sentence[1], number_in(sentence[2])};
            }
        }
    }
    Notice notice = ways.empty() ? Notice() : ways[fork % ways.size()];
    constexpr std::string_view advice = "look for the ";
    const std::string lower = lower_case(text);
    if (const std::size_t at = lower.find(advice); at != std::string::npos) {
        const std::size_t first = at + advice.size();
        notice.recommends = {lower.substr(first, lower.find_first_of(",.", first) - first), 0};
    }
    return notice;
}

} // namespace frupal::explorer
