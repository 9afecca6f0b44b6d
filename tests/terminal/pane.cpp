#include "terminal/pane.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <chrono>
#include <csignal>
#include <cstdio>
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fstream>
#include <sstream>
#include <thread>
#include <unistd.h>

namespace frupal::terminal_test {
namespace {

std::string shell_word(std::string_view text) {
    return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::filesystem::path new_folder() {
    std::string path = (std::filesystem::temp_directory_path() / "frupal-XXXXXX").string();
    REQUIRE(mkdtemp(path.data()) != nullptr);
    return path;
}

/// One of xterm's 256.
Color palette_color(std::uint32_t number) {
    if (number < 16 || number >= 232) {
        return number < 16 ? static_cast<Color>(number) : exact_color((number * 10 - 2312) * 0x010101);
    }
    constexpr std::array<std::uint32_t, 6> levels{0, 95, 135, 175, 215, 255};
    number -= 16;
    return exact_color(levels.at(number / 36) << 16 | levels.at(number / 6 % 6) << 8 | levels.at(number % 6));
}

/// Applies the numbers of one "ESC [ ... m".
void apply_colors(std::string_view parameters, Shown& pen) {
    const std::vector<std::string_view> numbers = split(parameters, ';');
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto code = static_cast<int>(parse_integer(numbers[index]).value_or(0));
        std::optional<Color>& target = code / 10 == 4 || code / 10 == 10 ? pen.background : pen.color;
        if (code == 0) {
            pen = {};
        } else if (code == 38 || code == 48) {
            const auto next = [&] {
                return static_cast<std::uint32_t>(parse_integer(numbers.at(++index)).value_or(0));
            };
            const bool is_direct = next() == 2;
            std::uint32_t value = next();
            for (int part = 1; is_direct && part < 3; ++part) {
                value = value << 8 | next();
            }
            target = is_direct ? exact_color(value) : palette_color(value);
        } else if (code == 39 || code == 49) {
            target.reset();
        } else if (code >= 30) {
            target = static_cast<Color>(code % 10 + (code >= 90 ? 8 : 0));
        }
    }
}

} // namespace

Pane::Pane() : folder_(new_folder()) {
    write_file("tmux.conf", "set -g status off\nset -g default-terminal tmux-256color\n");
    write_file("run", "ulimit -c 0\necho $$ > pid\nexec " + shell_word(FRUPAL_PROGRAM) + " \"$@\"\n");
    // A plain shell, because one with a line editor would itself mend the modes that these tests check.
    tmux(fmt::format("-f {0}/tmux.conf new-session -d -x 80 -y 24 -c {0} env -u NO_COLOR -u ESCDELAY -u ENV "
                     "-u LINES -u COLORTERM "
                     "-u COLUMNS LC_ALL=C.UTF-8 XDG_DATA_HOME={0} XDG_CONFIG_HOME={0} PS1=ready: sh -i",
                     shell_word(folder_.string())));
    tmux("pipe-pane " + shell_word("cat > " + shell_word((folder_ / "output").string())));
    wait_for("ready:");
    enter("stty -g > modes");
    wait_until("the terminal's modes", [&] { return !read("modes").empty(); });
}

Pane::~Pane() {
    tmux("kill-server");
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void Pane::write_file(const std::string& name, std::string_view content) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name) << content;
}

std::string Pane::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(folder_ / name).rdbuf();
    return content.str();
}

std::string Pane::tmux(const std::string& arguments) const {
    const std::string command = fmt::format("LC_ALL=C.UTF-8 tmux -u -S {} {} 2>&1",
                                            shell_word((folder_ / "socket").string()), arguments);
    std::string answer;
    if (FILE* pipe = popen(command.c_str(), "r")) {
        for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) {
            answer += static_cast<char>(byte);
        }
        pclose(pipe);
    }
    return answer;
}

void Pane::start(const std::string& arguments, const std::string& environment) const {
    enter(environment + " sh run " + arguments);
}

void Pane::play(std::string_view world, const std::string& environment) const {
    write_file("world.yaml", world);
    start("play world.yaml", environment);
    wait_for("to type a command");
}

int Pane::program_id() const {
    const auto id = parse_integer(trim(read("pid")));
    REQUIRE(id.value_or(0) > 1);
    return static_cast<int>(id.value_or(0));
}

bool Pane::program_is_running() const {
    // One that has ended may wait a long time to be collected.
    const std::string status = read(fmt::format("/proc/{}/status", program_id()));
    return kill(program_id(), 0) == 0 && status.find("zombie") == std::string::npos;
}

void Pane::press(const std::string& keys) const {
    tmux("send-keys " + keys);
}

void Pane::type(const std::string& text) const {
    tmux("send-keys -l -- " + shell_word(text));
}

void Pane::enter(const std::string& line) const {
    type(line + "\r");
}

void Pane::paste(std::string_view text) const {
    tmux("set-buffer " + shell_word(text) + " \\; paste-buffer -p");
}

void Pane::ring() const {
    std::ofstream(std::string(trim(tmux("display -p '#{pane_tty}'")))) << '\a';
}

void Pane::resize(Size size) const {
    tmux(fmt::format("resize-window -x {} -y {}", size.width, size.height));
}

std::string Pane::text() const {
    return tmux("capture-pane -p");
}

std::vector<std::vector<Shown>> Pane::cells() const {
    const std::u32string capture = decode_utf8(tmux("capture-pane -p -e -N"));
    std::vector<std::vector<Shown>> rows(1);
    Shown pen;
    for (std::size_t index = 0; index < capture.size(); ++index) {
        if (capture[index] == U'\x1b') {
            const std::size_t end = capture.find(U'm', index);
            apply_colors(encode_utf8(capture.substr(index + 2, end - index - 2)), pen);
            index = end;
        } else if (capture[index] == U'\n') {
            rows.emplace_back();
        } else {
            pen.glyph = capture[index];
            rows.back().insert(rows.back().end(), static_cast<std::size_t>(columns(pen.glyph)), pen);
        }
    }
    rows.pop_back();
    return rows;
}

Shown Pane::beside_hero(Point offset) const {
    const auto rows = cells();
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x].glyph == U'@') {
                return rows.at(y + static_cast<std::size_t>(offset.y))
                    .at(x + static_cast<std::size_t>(offset.x));
            }
        }
    }
    FAIL("no hero in\n", text());
    return {};
}

void Pane::wait_until(const std::string& what, const std::function<bool()>& holds) const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            FAIL("waited in vain for ", what, " in\n", text());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

void Pane::wait_for(const std::string& wanted) const {
    wait_until(wanted, [&] { return text().find(wanted) != std::string::npos; });
}

void Pane::wait_until_gone(const std::string& unwanted) const {
    wait_until("the end of " + unwanted, [&] { return text().find(unwanted) == std::string::npos; });
}

int Pane::back_at_shell() {
    wait_until("the shell", [&] {
        return trim(text()).ends_with("ready:") &&
               tmux("display -p '#{pane_current_command}'").ends_with("sh\n");
    });
    const std::string report = fmt::format("report{}", ++reports_);
    enter(fmt::format("echo $? > status; stty -g > {}", report));
    wait_until("the shell's report", [&] { return !read(report).empty(); });
    CHECK(read(report) == read("modes"));
    CHECK(tmux("display -p '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag} #{mouse_any_flag} "
               "#{mouse_sgr_flag}'") == "0 1 0 0 0\n");
    wait_until("the end of paste marks", [&] {
        const std::string sent = output();
        const std::size_t last = sent.rfind("\x1b[?2004");
        return last == std::string::npos || sent.substr(last).starts_with("\x1b[?2004l");
    });
    return static_cast<int>(parse_integer(trim(read("status"))).value_or(-1));
}

std::string small_world(int energy) {
    return fmt::format(R"(format: 1
title: Small World
use: frupal
stats: {{energy: {}}}
hero: {{start: field 1 1}}
maps:
  field:
    tiles: |
      :~#...
      ......
      ......
    things: {{2 1: axe, 3 1: oak, 5 1: royal_diamonds}}
)",
                       energy);
}

} // namespace frupal::terminal_test
