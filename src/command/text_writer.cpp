#include "command/text_writer.hpp"

#include "command/marks.hpp"
#include "grammar/word_forms.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Inside a name, names may be mentioned only so often, or each level would multiply the last.
constexpr int most_mentions_in_a_name = 8;

std::string with_digits(Value number, std::size_t digits) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    return text.insert(sign, digits - std::min(digits, text.size() - sign), '0');
}

/// Whether it starts or ends a stretch, where other markup is of one number.
bool is_a_tag(Markup markup) {
    return markup.sort != Markup::Sort::none && markup.sort <= Markup::Sort::end;
}

} // namespace

Wording::Writer::Writer(const Wording& wording)
    : wording_(&wording),
      mentions_left_(wording.depth_ > 1 ? most_mentions_in_a_name : std::numeric_limits<int>::max()) {}

void Wording::Writer::take(const Fragment& part) {
    if (is_a_tag(part.markup)) {
        add(follow(part.markup) ? marks::of(part.markup) : "");
    } else if (is_shown() && !is_full() && (part.type != Type::location || mentions_left_-- > 0)) {
        add(part.capital ? marks::capitalized(in_words(part)) : in_words(part));
    }
}

bool Wording::Writer::follow(Markup tag) {
    const bool is_reached = is_shown();
    const Use use = wording_->use_;
    if (tag.sort == Markup::Sort::variation) {
        open_.push_back(
            {false, is_reached, static_cast<std::ptrdiff_t>(wording_->part_of(VariationId(tag.value)))});
        return is_reached && use == Use::told;
    }
    if (tag.sort == Markup::Sort::next_part) {
        --open_.back().parts_to_pass;
        return false;
    }
    if (tag.sort == Markup::Sort::end) {
        const bool ends_a_style = open_.back().is_a_style;
        open_.pop_back();
        return is_reached && ends_a_style && use != Use::plain;
    }
    open_.push_back({true, is_reached});
    return is_reached && use != Use::plain;
}

std::string Wording::Writer::in_words(const Fragment& part) const {
    switch (part.type) {
    case Type::number:
        if (part.markup.sort == Markup::Sort::none) {
            return fmt::format_int(part.value).str();
        }
        return part.markup.sort == Markup::Sort::in_words ? number_in_words(part.value)
                                                          : with_digits(part.value, part.markup.value);
    case Type::text: return wording_->view_.string(part.value);
    case Type::truth: return wording_->message(part.value != 0 ? "word_true"_msg : "word_false"_msg);
    case Type::direction:
        return part.value == no_direction ? wording_->message("direction_none"_msg)
                                          : wording_->direction_name(static_cast<Direction>(part.value));
    case Type::location: return wording_->location(Location::unpack(part.value), part.article);
    default: return std::string(part.words);
    }
}

std::string Wording::Writer::text() const {
    if (!is_full()) {
        return {words_.data(), words_.size()};
    }
    std::string start(words_.data(), limits::shown_bytes);
    start.resize(find_invalid_utf8(start).value_or(start.size()));
    if (const std::size_t mark = start.rfind(marks::opening);
        mark != std::string::npos && start.find(marks::closing, mark) == std::string::npos) {
        start.resize(mark);
    }
    return start + wording_->ellipsis();
}

} // namespace frupal
