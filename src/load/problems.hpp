#pragma once

#include "load/diagnostic.hpp"
#include "load/node.hpp"
#include "world/world.hpp"

#include <deque>
#include <functional>

namespace frupal {

/// Thrown when there is no point in going on. What is wrong has been recorded.
struct LoadAbandoned : std::exception {};

/// The files being loaded, and what is wrong with them.
class Problems {
public:
    std::uint32_t add_source(Source source);
    const std::deque<Source>& sources() const { return sources_; }
    std::string_view text(std::uint32_t file) const { return sources_[file].text; }

    void error(Spot spot, const std::string& message);
    void warn(Spot spot, const std::string& message);
    /// For a limit that has been passed.
    [[noreturn]] void abandon(Spot spot, const std::string& message);

    /// Runs `work`, recording a LoadError if it throws one. Returns whether it finished.
    bool attempt(const std::function<void()>& work);

    bool has_errors() const { return errors_ > 0; }
    /// In the order of the files and their lines.
    std::vector<Diagnostic> diagnostics() const;

    /// Where a byte of a scalar's text was written, through any quotes, escapes and folded lines.
    Spot spot_inside(const Node& scalar, std::size_t offset) const;
    Spot spot_at(std::uint32_t file, std::size_t offset) const;

private:
    struct Problem {
        Severity severity;
        Spot spot;
        std::string message;
    };

    void record(Problem problem);
    Diagnostic located(const Problem& problem) const;

    // A deque, so that views of a text outlive the adding of another.
    std::deque<Source> sources_;
    std::vector<Problem> problems_;
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::string>> recorded_;
    int errors_ = 0;
    int warnings_ = 0;
};

/// "; did you mean 'axe'?", or nothing if no candidate is close.
std::string did_you_mean(std::string_view word, std::span<const std::string> candidates);

/// The text in single quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

} // namespace frupal
