#include "narrate/pointers.hpp"

#include "command/forms.hpp"
#include "command/naming.hpp"
#include "command/sense.hpp"
#include "command/wording.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <numeric>

namespace frupal {
namespace {

/// A compass direction in a text, with its distance if it has one.
struct Heading {
    /// Its words are from `first` up to but not including `last`.
    std::size_t first = 0;
    std::size_t last = 0;
    Direction direction;
    std::optional<Value> distance;
};

class PointerReader {
public:
    PointerReader(View view, std::string_view text) : wording_(view), vocabulary_(view.world().vocabulary) {
        std::ranges::transform(tokenize(text), std::back_inserter(words_), &Token::word);
    }

    std::vector<Pointer> read() {
        std::vector<Pointer> pointers;
        for (std::size_t index = 0; index < words_.size(); ++index) {
            std::vector<Heading> chain;
            for (std::optional<Heading> next = heading_at(index); next; next = heading_after(*next)) {
                chain.push_back(*next);
                index = next->last - 1;
                read_up_to_ = next->last;
            }
            if (!chain.empty() && starts_here(chain.back()) && !is_warned_against(chain.front())) {
                pointers.push_back(pointer_of(chain));
            }
        }
        return pointers;
    }

private:
    const std::string& word(std::size_t index) const { return index < words_.size() ? words_[index] : stop_; }
    bool is_among(MessageId list, std::size_t index) const { return wording_.lists(list, word(index)); }
    bool is_break(std::size_t index) const { return word(index) == "." || word(index) == ","; }

    std::optional<Value> number_at(std::size_t index, std::size_t size = 1) const {
        const std::optional<Value> number =
            number_in(vocabulary_, size == 1 ? Words{word(index)} : Words{word(index), word(index + 1)});
        return number && *number > 0 && *number <= limits::map_side ? number : std::nullopt;
    }

    /// For the direction that starts at this word, if one does.
    std::optional<Heading> heading_at(std::size_t index) const {
        std::optional<Direction> way = direction_in(vocabulary_, {word(index), word(index + 1)});
        const std::size_t last = index + (way ? 2 : 1);
        way = way ? way : direction_in(vocabulary_, {word(index)});
        if (!way || offset_of(*way) == Point{}) {
            return std::nullopt;
        }
        Heading heading{index, last, *way};
        // "12 east", "12 leagues east", "twelve paces to the east"
        std::size_t start = index;
        while (start > read_up_to_ && is_among("words_in_a_heading"_msg, start - 1)) {
            --start;
        }
        for (const std::size_t gap : {1U, 2U}) {
            if (!heading.distance && start >= read_up_to_ + gap && !is_break(start - 1) &&
                number_at(start - gap)) {
                const std::size_t at = start - gap;
                heading.distance =
                    at > read_up_to_ && number_at(at - 1, 2) ? number_at(at - 1, 2) : number_at(at);
                heading.first = at;
            }
        }
        // "east 12", "east for 12"
        if (const std::size_t at = last + (is_among("words_in_a_heading"_msg, last) ? 1 : 0);
            !heading.distance && number_at(at)) {
            heading.distance = number_at(at);
            const bool has_unit = !is_break(at + 1) && !is_among("words_after_a_heading"_msg, at + 1);
            heading.last = at + (has_unit ? 2 : 1);
        }
        // Not "the east gate", nor a letter that stands for something else.
        const bool is_a_way =
            heading.distance ||
            (word(index).size() > 2 && (is_break(last) || is_among("words_after_a_heading"_msg, last)));
        return is_a_way ? std::optional(heading) : std::nullopt;
    }

    /// The next leg of the same way, as after ", then".
    std::optional<Heading> heading_after(const Heading& before) const {
        constexpr std::size_t longest_link = 8;
        bool is_in_sequence = false;
        for (std::size_t index = before.last; index < before.last + longest_link; ++index) {
            if (const std::optional<Heading> next = heading_at(index)) {
                const bool is_joined = is_in_sequence || (next->distance && before.distance &&
                                                          !crosses_a_subject(before, *next));
                return is_joined && next->distance.has_value() == before.distance.has_value() ? next
                                                                                              : std::nullopt;
            }
            is_in_sequence = is_in_sequence || vocabulary_.is(word(index), WordClass::sequence);
            if (word(index) == "." && !vocabulary_.is(word(index + 1), WordClass::sequence)) {
                break;
            }
        }
        return std::nullopt;
    }

    /// Whether more than "and" or a comma stands between two headings, as in "2 north, the inn 3 east".
    bool crosses_a_subject(const Heading& before, const Heading& next) const {
        for (std::size_t index = before.last; index < next.first; ++index) {
            if (word(index) != "," && !vocabulary_.is(word(index), WordClass::conjunction)) {
                return true;
            }
        }
        return false;
    }

    /// Not "3 north of the mill".
    bool starts_here(const Heading& heading) const {
        return !is_among("words_relative_to"_msg, heading.last) ||
               is_among("words_this_place"_msg, heading.last + 1);
    }

    std::size_t clause_start(std::size_t index) const {
        while (index > 0 && !is_break(index - 1)) {
            --index;
        }
        return index;
    }

    bool is_warned_against(const Heading& heading) const {
        for (std::size_t index = clause_start(heading.first); index < heading.first; ++index) {
            if (is_among("words_warning"_msg, index)) {
                return true;
            }
        }
        return false;
    }

    Pointer pointer_of(const std::vector<Heading>& chain) {
        Pointer pointer{.is_exact = chain.front().distance.has_value()};
        for (const Heading& heading : chain) {
            pointer.legs.push_back(offset_of(heading.direction) *
                                   static_cast<int>(heading.distance.value_or(1)));
        }
        if (const Point sum = pointer.offset(); !pointer.is_exact) {
            pointer.legs = {{std::clamp(sum.x, -1, 1), std::clamp(sum.y, -1, 1)}};
        }
        std::size_t first = clause_start(chain.front().first);
        std::size_t last = chain.back().last;
        // "West, the mill", "For the mill, go 3 west"
        const bool leads = first == chain.front().first && (first == 0 || word(first - 1) == ".");
        while (word(last) != "." && (leads || word(last) != ",")) {
            ++last;
        }
        while (first > sentence_taken_ && word(first - 1) != ".") {
            --first;
        }
        sentence_taken_ = last;
        pointer.clause = join(std::span(words_).subspan(first, std::min(last, words_.size()) - first), " ");
        return pointer;
    }

    Wording wording_;
    const Vocabulary& vocabulary_;
    Words words_;
    std::string stop_ = ".";
    /// The words before this belong to earlier headings.
    std::size_t read_up_to_ = 0;
    /// And those before this, to the clauses of earlier pointers.
    std::size_t sentence_taken_ = 0;
};

} // namespace

Point Pointer::offset() const {
    return std::accumulate(legs.begin(), legs.end(), Point{});
}

std::optional<Direction> Pointer::first_direction() const {
    return direction_of({std::clamp(legs.front().x, -1, 1), std::clamp(legs.front().y, -1, 1)});
}

std::vector<Pointer> pointers_in(View view, std::string_view text) {
    constexpr std::size_t longest_text = 2000;
    std::vector<Pointer> pointers = PointerReader(view, text.substr(0, longest_text)).read();
    std::erase_if(pointers, [](const Pointer& pointer) { return pointer.offset() == Point{}; });
    prefer(pointers, [](const Pointer& pointer) { return pointer.is_exact; });
    prefer(pointers, [](const Pointer& pointer) { return walking_distance(pointer.offset()) > 2; });
    const auto repeats = std::ranges::unique(pointers, {}, &Pointer::legs);
    pointers.erase(repeats.begin(), repeats.end());
    return pointers;
}

} // namespace frupal
