#include "terminal/streams.hpp"

#include "world/limits.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace frupal {
namespace {

constexpr std::size_t buffer_size = 1 << 16;
constexpr std::size_t longest_line = 4 * limits::line_characters + 2;

} // namespace

bool input_is_terminal() {
    return ::isatty(STDIN_FILENO) != 0;
}

bool errors_go_to_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

LineStreams::LineStreams() {
    // A reader that goes away ends the game in the same way as input that runs out.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    if (input_is_terminal()) {
        console_.emplace();
    }
    winsize size{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 20) {
        width_ = size.ws_col;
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
    ssize_t count = 0;
    do {
        count = has_more ? ::read(STDIN_FILENO, input_.data(), input_.size()) : 0;
    } while (count < 0 && errno == EINTR);
    input_.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return count > 0;
}

std::optional<std::string> LineStreams::read_line() {
    std::optional<std::string> line;
    while (!closed_ && (position_ < input_.size() || fill())) {
        const std::size_t end = std::min(input_.find('\n', position_), input_.size());
        line = line.value_or("");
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
    output_ += text;
    if (output_.size() >= buffer_size) {
        flush();
    }
}

void LineStreams::flush() {
    for (std::string_view rest = output_; !rest.empty() && !closed_;) {
        const ssize_t count = ::write(STDOUT_FILENO, rest.data(), rest.size());
        closed_ = count < 0 && errno != EINTR;
        rest.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
    output_.clear();
}

} // namespace frupal
