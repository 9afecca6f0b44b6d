#pragma once

#include "load/diagnostic.hpp"
#include "load/yaml/node.hpp"
#include "world/world.hpp"

#include <fmt/format.h>

#include <deque>
#include <functional>
#include <stdexcept>

namespace frupal {

/// Abandons the item being read. Problems::attempt() records it, and loading goes on with the next.
class LoadError : public std::runtime_error {
public:
    LoadError(Spot spot, const std::string& message) : std::runtime_error(message), spot_(spot) {}
    LoadError(const Node& node, const std::string& message) : LoadError(node.spot, message) {}
    template <class Where, class First, class... Rest>
    LoadError(const Where& where, fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest)
        : LoadError(where, fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...)) {}

    Spot spot() const { return spot_; }

private:
    Spot spot_;
};

/// Thrown when there is no point in going on. What is wrong has been recorded.
struct LoadAbandoned : std::exception {};

/// Skips the item being read without a new error, since it depends on something that already has one.
struct AlreadyReported : std::exception {};

struct Correction {
    std::string meant;
    std::string message;
};

/// Misspelt keys, by their file's name and their offset in it.
using Corrections = std::map<std::pair<std::string, std::uint32_t>, Correction>;

/// The files being loaded, and what is wrong with them.
class Problems {
public:
    struct Problem {
        Severity severity;
        Spot spot;
        std::string message;
    };

    Problems() = default;
    /// Starts from what an earlier reading of the same files has found.
    explicit Problems(Corrections corrections) : corrections_(std::move(corrections)) {}

    std::uint32_t add_source(Source source);
    const std::deque<Source>& sources() const { return sources_; }
    std::string_view text(std::uint32_t file) const { return sources_[file].text; }

    void error(Spot spot, const std::string& message);
    template <class First, class... Rest>
    void error(Spot spot, fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest) {
        error(spot, fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...));
    }
    void warn(Spot spot, const std::string& message);
    template <class First, class... Rest>
    void warn(Spot spot, fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest) {
        warn(spot, fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...));
    }
    /// For a limit that has been passed, or a mistake that would make nonsense of the rest.
    [[noreturn]] void abandon(Spot spot, const std::string& message);

    /// Runs `work`, recording a LoadError if it throws one. Returns whether it finished.
    bool attempt(const std::function<void()>& work);

    /// An error for a key, which the next reading will take for the one that was meant.
    void misspelt(const Node& key, const Correction& correction);
    /// Puts the key right and repeats its error, if an earlier reading found it misspelt.
    void correct(Entry& entry);
    const Corrections& corrections() const { return corrections_; }

    bool has_errors() const { return errors_ > 0; }
    const std::vector<Problem>& found() const { return problems_; }
    /// In the order of the files and their lines.
    std::vector<Diagnostic> diagnostics() const;

    /// Where a byte of a scalar's text was written, through any quotes, escapes and folded lines.
    Spot spot_inside(const Node& scalar, std::size_t offset) const;
    Spot spot_at(std::uint32_t file, std::size_t offset) const;

private:
    void record(Problem problem);
    Diagnostic located(const Problem& problem, int column) const;

    // A deque, so that views of a text outlive the adding of another.
    std::deque<Source> sources_;
    std::vector<Problem> problems_;
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::string>> recorded_;
    Corrections corrections_;
    /// Corrected keys and their values. The correction is a guess, so nothing more is said of them.
    std::set<std::pair<std::uint32_t, std::uint32_t>> guessed_;
    int errors_ = 0;
    /// Counts repeated errors too, which are not recorded but took time to find.
    int errors_met_ = 0;
    int warnings_ = 0;
};

// advice.cpp has what is appended to an error. Each result is empty if there is nothing to say.

/// "; did you mean 'axe'?"
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates);
/// For a key that other game systems use. `where` is the "a room" of "unknown key 'items' in a room".
std::string advice_on_key(std::string_view key, std::string_view where);
/// For an unknown name or function in a rule: the same, or else the nearest of the known ones.
std::string advice_on_name(std::string_view name, std::span<const std::string> known);
/// For a curly quote or an invisible character, in the message or in the source at the error's place.
std::string_view advice_on_lookalikes(std::string_view message, std::string_view source_from_there);

/// The text in single quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

} // namespace frupal
