#include "cli/streams.hpp"

#include "platform/system.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <cerrno>
#include <iostream>

namespace frupal {
namespace {

constexpr std::size_t buffer_size = 1 << 16;
constexpr std::size_t longest_line = limits::yaml_bytes + 8;

} // namespace

LineStreams::LineStreams() {
    // A reader that goes away ends the game in the same way as input that runs out.
    os::survive_closed_pipes();
    if (os::is_terminal(os::Descriptor::input)) {
        reader_ = console_.emplace().line_reader();
    }
    if (const std::optional<Size> size = Console::size(); size && size->width >= 20) {
        width_ = size->width;
    }
}

LineStreams::~LineStreams() {
    flush();
}

bool LineStreams::wait_for_person() {
    while (console_) {
        const Console::Event event = console_->wait();
        if (event == Console::Event::input || event == Console::Event::closed) {
            return event == Console::Event::input;
        }
        if (event == Console::Event::suspend) {
            console_->suspend();
        }
    }
    return true;
}

bool LineStreams::fill() {
    flush();
    const bool has_more = !closed_ && wait_for_person();
    input_.resize(buffer_size);
    position_ = 0;
    std::ptrdiff_t count = 0;
    do {
        count = has_more ? os::read(os::Descriptor::input, input_) : 0;
    } while (count < 0 && errno == EINTR);
    input_.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return count > 0;
}

std::optional<std::string> LineStreams::read_line() {
    if (reader_) {
        const std::size_t last_line = output_.rfind('\n') + 1;
        const std::string prompt = output_.substr(last_line);
        output_.resize(last_line);
        flush();
        return closed_ ? std::nullopt : reader_(prompt);
    }
    std::optional<std::string> line = read_buffered_line();
    while (console_ && line && line->size() >= Console::line_limit()) {
        std::cerr << "frupal: that line was not used: it is too long for the terminal to pass on whole.\n";
        line = read_buffered_line();
    }
    return line;
}

std::optional<std::string> LineStreams::read_buffered_line() {
    std::optional<std::string> line;
    while (!closed_ && (position_ < input_.size() || fill())) {
        const std::size_t end = std::min(input_.find('\n', position_), input_.size());
        if (!line) {
            line.emplace();
        }
        line->append(input_, position_, std::min(end - position_, longest_line - line->size()));
        position_ = end + 1;
        if (end < input_.size()) {
            break;
        }
    }
    if (line && line->ends_with('\r')) {
        line->pop_back();
    }
    return line;
}

void LineStreams::write(std::string_view text) {
    // The last text is held back, since it may be a prompt.
    if (output_.size() >= buffer_size) {
        flush();
    }
    output_ += text;
}

void LineStreams::echo(std::string_view line) {
    constexpr std::size_t longest_echo = 4 * limits::line_characters;
    write(printable(line.substr(0, longest_echo)) + (line.size() > longest_echo ? "...\n" : "\n"));
}

void LineStreams::flush() {
    for (std::string_view rest = output_; !rest.empty() && !closed_;) {
        const std::ptrdiff_t count = os::write(os::Descriptor::output, rest);
        closed_ = count < 0 && errno != EINTR;
        // A reader or a terminal may go away. Output that is lost in any other way is for main() to report.
        if (closed_ && errno != EPIPE && !width_) {
            std::cout.setstate(std::ios::badbit);
        }
        rest.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
    output_.clear();
}

} // namespace frupal
