#include "load/problems.hpp"

#include "load/yaml/yaml_traps.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr int most_errors = 200;
constexpr int most_repeats = 1000;
constexpr int most_warnings = 1000;

/// The offset of the first byte of a scalar's own text.
std::size_t skip_opening(std::string_view source, std::size_t offset) {
    if (offset >= source.size()) {
        return source.size();
    }
    if (source[offset] == '|' || source[offset] == '>') {
        return std::min(source.find('\n', offset), source.size());
    }
    return source[offset] == '"' || source[offset] == '\'' ? offset + 1 : offset;
}

} // namespace

std::string Diagnostic::format() const {
    std::string text = fmt::format("{}:{}:{}: {}: {}", printable(file), line, column,
                                   severity == Severity::error ? "error" : "warning", printable(message));
    if (!excerpt.empty()) {
        text += fmt::format("\n  {}\n  {:{}}^", excerpt, "", caret);
    }
    return text;
}

std::uint32_t Problems::add_source(Source source) {
    sources_.push_back(std::move(source));
    return static_cast<std::uint32_t>(sources_.size() - 1);
}

void Problems::record(Problem problem) {
    // Inheritance and aliases can lead to one place many times.
    if (recorded_.emplace(problem.spot.file, problem.spot.offset, problem.message).second) {
        ++(problem.severity == Severity::error ? errors_ : warnings_);
        problems_.push_back(std::move(problem));
    }
}

void Problems::error(Spot spot, const std::string& message) {
    const bool is_endless = ++errors_met_ > most_errors + most_repeats;
    if (!is_endless && guessed_.contains({spot.file, spot.offset})) {
        return;
    }
    if (is_endless || errors_ >= most_errors) {
        abandon(spot,
                fmt::format("there are more than {} errors, so the rest were not looked for", most_errors));
    }
    if (const std::optional<LayoutMistake> mistake = layout_mistake_at(text(spot.file), spot.offset)) {
        // It changes how the file is parsed, so it may have caused the other errors in that file.
        std::erase_if(problems_, [&](const Problem& other) { return other.spot.file == spot.file; });
        abandon(spot_at(spot.file, mistake->offset), mistake->message);
    }
    const std::string_view there =
        text(spot.file).substr(std::min<std::size_t>(spot.offset, text(spot.file).size()));
    record({Severity::error, spot, message + std::string(advice_on_lookalikes(message, there))});
}

void Problems::warn(Spot spot, const std::string& message) {
    if (warnings_ <= most_warnings) {
        record({Severity::warning, spot,
                warnings_ < most_warnings ? message : "there are more warnings, which are not shown"});
    }
}

void Problems::abandon(Spot spot, const std::string& message) {
    record({Severity::error, spot, message});
    throw LoadAbandoned();
}

bool Problems::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const LoadError& failure) {
        error(failure.spot(), failure.what());
        return false;
    } catch (const AlreadyReported&) {
        return false;
    }
}

void Problems::misspelt(const Node& key, const Correction& correction) {
    error(key.spot, correction.message);
    corrections_.try_emplace({sources_[key.spot.file].name, key.spot.offset}, correction);
}

void Problems::correct(Entry& entry) {
    if (corrections_.empty()) {
        return;
    }
    const Spot spot = entry.key.spot;
    if (const auto found = corrections_.find({sources_[spot.file].name, spot.offset});
        found != corrections_.end()) {
        error(spot, found->second.message);
        entry.key.text = found->second.meant;
        guessed_.emplace(spot.file, spot.offset);
        guessed_.emplace(spot.file, entry.value.spot.offset);
    }
}

std::vector<Diagnostic> Problems::diagnostics() const {
    std::vector<Problem> sorted = problems_;
    std::ranges::stable_sort(sorted, {},
                             [](const Problem& one) { return std::pair(one.spot.file, one.spot.offset); });
    std::vector<Diagnostic> result;
    result.reserve(sorted.size());
    // Each column is counted from the previous problem, since a whole world may be one long line.
    Spot counted_to;
    int column = 1;
    for (const Problem& problem : sorted) {
        if (problem.spot.file != counted_to.file) {
            counted_to = {problem.spot.file};
            column = 1;
        }
        const std::string_view before = text(problem.spot.file).substr(0, problem.spot.offset);
        std::string_view passed = before.substr(std::min<std::size_t>(counted_to.offset, before.size()));
        if (const std::size_t line_end = passed.rfind('\n'); line_end != std::string_view::npos) {
            passed.remove_prefix(line_end + 1);
            column = 1;
        }
        column += static_cast<int>(decode_utf8(passed).size());
        counted_to = problem.spot;
        result.push_back(located(problem, column));
    }
    return result;
}

Diagnostic Problems::located(const Problem& problem, int column) const {
    constexpr std::size_t margin = 70;
    const std::string_view source = text(problem.spot.file);
    const std::size_t offset = std::min<std::size_t>(problem.spot.offset, source.size());
    constexpr std::size_t reach = 4 * (margin + 2);
    const std::string_view behind = source.substr(0, offset).substr(offset - std::min(offset, reach));
    const std::u32string before = decode_utf8(behind.substr(behind.rfind('\n') + 1));
    const std::string_view ahead = source.substr(offset, 4 * margin);
    const std::string_view after = ahead.substr(0, ahead.find('\n'));
    const std::string lead =
        printable(before.size() > margin ? "..." + encode_utf8(before.substr(before.size() - margin))
                                         : encode_utf8(before));
    return {.severity = problem.severity,
            .file = sources_[problem.spot.file].name,
            .line = static_cast<int>(problem.spot.line),
            .column = column,
            .message = problem.message,
            .excerpt = lead + clip(printable(after), margin),
            .caret = columns(lead)};
}

Spot Problems::spot_inside(const Node& scalar, std::size_t offset) const {
    const std::string_view source = text(scalar.spot.file);
    const bool has_escapes =
        source.substr(std::min<std::size_t>(scalar.spot.offset, source.size())).starts_with('"');
    std::size_t position = skip_opening(source, scalar.spot.offset);
    // Only white space differs between a scalar and its source, so the other bytes pair off in order.
    for (std::size_t index = 0; index <= offset && index < scalar.text.size(); ++index) {
        if (std::string_view(" \n\t").find(scalar.text[index]) != std::string_view::npos) {
            continue;
        }
        while (position < source.size() && source[position] != scalar.text[index]) {
            const bool escaped_blank =
                has_escapes && (source.substr(position, 2) == "\\n" || source.substr(position, 2) == "\\t");
            position += escaped_blank ? 2 : 1;
        }
        if (position >= source.size()) {
            return scalar.spot;
        }
        position += index < offset ? 1 : 0;
    }
    const std::string_view passed = source.substr(scalar.spot.offset, position - scalar.spot.offset);
    return {scalar.spot.file, static_cast<std::uint32_t>(position),
            scalar.spot.line + static_cast<std::uint32_t>(std::ranges::count(passed, '\n'))};
}

Spot Problems::spot_at(std::uint32_t file, std::size_t offset) const {
    const std::string_view before = text(file).substr(0, offset);
    return {file, static_cast<std::uint32_t>(before.size()),
            static_cast<std::uint32_t>(std::ranges::count(before, '\n')) + 1};
}

std::string in_quotes(std::string_view text) {
    constexpr int longest = 60;
    const std::string shown = clip(text, longest);
    return "'" + shown + (shown.size() < text.size() ? "...'" : "'");
}

} // namespace frupal
