#include "load/yaml/fields.hpp"

#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace frupal {

const std::string& as_string(const Node& node) {
    if (node.is_empty()) {
        throw LoadError(node, "this has no value; if it is meant to be #, ~ or null, put it in quotes");
    }
    if (!node.is_scalar()) {
        throw LoadError(node,
                        "expected one value, but YAML reads this as a {}; if it is a text, put it in quotes",
                        node.is_map() ? "map" : "list");
    }
    return node.text;
}

const Node& as_name(const Node& node) {
    if (as_string(node).size() > limits::name_characters &&
        decode_utf8(node.text).size() > limits::name_characters) {
        throw LoadError(node,
                        "this is longer than the limit of 1,000 characters for an id, a name or a form");
    }
    return node;
}

Value as_integer(const Node& node, Value least) {
    const std::optional<Value> number = parse_integer(trim(as_string(node)));
    if (!number) {
        throw LoadError(node, "expected a whole number that fits in 64 bits, but found {}",
                        in_quotes(node.text));
    }
    if (*number < least) {
        throw LoadError(node, "this has to be {} or more, but is {}", least, *number);
    }
    return *number;
}

std::optional<bool> parse_truth(std::string_view text) {
    const std::string word = lower_case(trim(text));
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool as_truth(const Node& node) {
    const std::optional<bool> truth = parse_truth(as_string(node));
    if (!truth) {
        throw LoadError(node, "expected true or false, but found " + in_quotes(node.text));
    }
    return *truth;
}

std::string as_id(const Node& node) {
    const std::string_view text = trim(as_name(node).text);
    if (text.find(", ") != std::string_view::npos) {
        throw LoadError(node, in_quotes(node.text) + " is not an id; if it is a list, put it in [ ]");
    }
    std::string id = lower_case(text);
    const auto is_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto fits = [&](char byte) {
        return is_letter(byte) || (byte >= '0' && byte <= '9') || byte == '_';
    };
    if (id.empty() || !is_letter(id.front()) || !std::ranges::all_of(id, fits)) {
        throw LoadError(node, in_quotes(node.text) +
                                  " is not an id: use letters a to z, digits and _, and start with a letter");
    }
    return id;
}

char32_t as_character(const Node& node) {
    const std::u32string characters = decode_utf8(as_string(node));
    if (characters.size() != 1 || is_control(characters.front())) {
        throw LoadError(node, "expected one character, but found {}; if it is a sign, put it in quotes",
                        in_quotes(node.text));
    }
    return characters.front();
}

std::optional<Color> parse_color(std::string_view text) {
    if (const auto name = std::ranges::find(color_ids, text); name != color_ids.end()) {
        return static_cast<Color>(name - color_ids.begin());
    }
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    const bool is_exact =
        text.size() == 7 && text.front() == '#' && std::from_chars(text.data() + 1, end, rgb, 16).ptr == end;
    return is_exact ? std::optional(exact_color(rgb)) : std::nullopt;
}

Color as_color(const Node& node) {
    if (node.is_empty()) {
        throw LoadError(node,
                        "this has no value; a # starts a comment, so write a colour in quotes: \"#rrggbb\"");
    }
    Node tidy = node;
    tidy.text = replace_all(replace_all(lower_case(trim(as_string(node))), " ", "_"), "grey", "gray");
    if (const std::optional<Color> color = parse_color(tidy.text)) {
        return *color;
    }
    if (tidy.text.starts_with('#') || parse_color("#" + tidy.text)) {
        throw LoadError(node, "{} is not a colour; write # and six hexadecimal digits, as in \"#3a7d44\"",
                        in_quotes(node.text));
    }
    return static_cast<Color>(as_choice(tidy, color_ids, "colour"));
}

std::optional<Point> parse_point(std::string_view text) {
    const auto divides = [](char byte) {
        return byte == ' ' || byte == ',' || (byte >= '\t' && byte <= '\r');
    };
    const auto take_word = [&] {
        const auto begin = std::ranges::find_if_not(text, divides);
        const std::string_view word(begin, std::find_if(begin, text.end(), divides));
        text.remove_prefix(static_cast<std::size_t>(begin - text.begin()) + word.size());
        return word;
    };
    const std::optional<Value> x = parse_integer(take_word());
    const std::optional<Value> y = parse_integer(take_word());
    if (!x || !y || !take_word().empty()) {
        return std::nullopt;
    }
    // Anything this far out is off every map, and the caller says so.
    constexpr Value far = 1'000'000'000;
    return Point{static_cast<int>(std::clamp(*x, -far, far)), static_cast<int>(std::clamp(*y, -far, far))};
}

std::span<const Node> as_list(const Node& node) {
    return node.is_list() || node.is_empty() ? std::span(node.items) : std::span(&node, 1);
}

std::span<const Entry> as_entries(const Node& node) {
    if (!node.is_map() && !node.is_empty()) {
        throw LoadError(node, "expected `key: value` pairs here, but found {}",
                        node.is_list() ? "a list" : in_quotes(node.text));
    }
    return node.entries;
}

std::size_t as_choice(const Node& node, std::span<const std::string_view> choices, std::string_view what) {
    const auto match = std::ranges::find(choices, lower_case(trim(as_string(node))));
    if (match == choices.end()) {
        const Words names(choices.begin(), choices.end());
        const std::string hint = did_you_mean(node.text, names);
        throw LoadError(node, "unknown {} {}{}", what, in_quotes(node.text),
                        hint.empty() ? "; the choices are " + join(names, ", ") : hint);
    }
    return static_cast<std::size_t>(match - choices.begin());
}

std::vector<TileRow> rows_of(const Node& tiles, bool space_is_a_tile) {
    std::vector<TileRow> rows;
    for (const Node& part : as_list(tiles)) {
        for (std::string_view line : split(as_string(part), '\n')) {
            if (!space_is_a_tile) {
                line = line.substr(0, line.find_last_not_of(' ') + 1);
            }
            if (!line.empty() || (space_is_a_tile && !rows.empty())) {
                rows.push_back({&part, line});
            }
        }
        while (!rows.empty() && rows.back().text.empty()) {
            rows.pop_back();
        }
    }
    return rows;
}

Fields::Fields(Problems& problems, const Node& node, std::string what)
    : problems_(&problems), node_(&node), what_(std::move(what)) {
    as_entries(node);
    constexpr std::size_t most_keys = 64;
    known_.reserve(most_keys);
}

const Node* Fields::find(std::string_view key) {
    known_.push_back(key);
    const auto found =
        std::ranges::find_if(node_->entries, [&](const Entry& entry) { return entry.key.text == key; });
    return found == node_->entries.end() || is_stray(*found) ? nullptr : &found->value;
}

const Node& Fields::require(std::string_view key) {
    const Node* value = find(key);
    if (value == nullptr) {
        throw LoadError(*node_, "{} needs `{}`", what_, key);
    }
    return *value;
}

void Fields::read(std::string_view key, const std::function<void(const Node&)>& reader) {
    if (const Node* value = find(key)) {
        problems_->attempt([&] { reader(*value); });
    }
}

bool Fields::is_stray(const Entry& entry) const {
    if (!entry.value.is_empty() || &entry == node_->entries.data()) {
        return false;
    }
    const std::string_view written = problems_->text(entry.key.spot.file).substr(entry.key.spot.offset);
    return written.starts_with(entry.key.text) &&
           !trim(written.substr(entry.key.text.size(), 8)).starts_with(':');
}

void Fields::report_unknown(const Entry& entry) {
    const std::string& key = entry.key.text;
    const std::string message = fmt::format("unknown key {} in {}", in_quotes(entry.key.text), what_);
    const std::optional<std::string> meant =
        nearest_word(lower_case(key), Words(known_.begin(), known_.end()));
    if (key == "<<") {
        problems_->error(entry.key.spot,
                         message + "; YAML's merge key is not supported, but a thing can inherit with `is`");
    } else if (const std::string advice = advice_on_key(key, what_); !meant || !advice.empty()) {
        problems_->error(entry.key.spot, message + advice);
    } else if (const std::string hinted = fmt::format("{}; did you mean '{}'?", message, *meant);
               node_->find(*meant) == nullptr) {
        std::erase(known_, *meant); // Two keys must not become the same one.
        problems_->misspelt(entry.key, {*meant, hinted});
    } else {
        problems_->error(entry.key.spot, hinted);
    }
}

void Fields::finish() {
    bool after_stray = false;
    for (const Entry& entry : node_->entries) {
        const bool stray = is_stray(entry);
        if (entry.value.is_empty() && entry.key.text.find(':') != std::string::npos) {
            problems_->error(entry.key.spot, "{} needs a space after its colon", in_quotes(entry.key.text));
        } else if (stray && !after_stray) {
            problems_->error(entry.key.spot,
                             "YAML takes {} for a key with no value; inside {{ }}, a comma ends a text, so "
                             "put it in quotes",
                             in_quotes(entry.key.text));
        } else if (!stray && std::ranges::find(known_, entry.key.text) == known_.end()) {
            report_unknown(entry);
        }
        after_stray = stray;
    }
}

} // namespace frupal
