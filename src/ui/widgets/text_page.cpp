#include "ui/widgets/text_page.hpp"

#include "draw/theme.hpp"
#include "ui/widgets/key_hints.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// The title, a blank row and the row of keys.
constexpr int frame_rows = 3;

int text_width(Size screen) {
    return std::min(screen.width - 4, 96);
}

} // namespace

bool TextPage::scroll(Key key, Size screen) {
    const int page = screen.height - frame_rows;
    const int last = std::max(count_of(content_(text_width(screen))) - page, 0);
    int row = std::min(first_row_, last);
    switch (key == Key::of(U' ') ? Key::Code::page_down : key.code) {
    case Key::Code::up: --row; break;
    case Key::Code::down: ++row; break;
    case Key::Code::page_up: row -= page - 1; break;
    case Key::Code::page_down: row += page - 1; break;
    case Key::Code::wheel_up:
    case Key::Code::wheel_down: row += key.wheel() * wheel_rows; break;
    case Key::Code::home: row = 0; break;
    case Key::Code::end: row = last; break;
    default: return false;
    }
    first_row_ = std::clamp(row, 0, last);
    return true;
}

void TextPage::draw(const Canvas& canvas, const Texts& texts) const {
    const int width = text_width(canvas.size());
    const int left = (canvas.width() - width) / 2;
    const int page = canvas.height() - frame_rows;
    const Lines lines = content_(width);
    const int last = std::max(count_of(lines) - page, 0);
    const int first = std::min(first_row_, last);
    canvas.write_centred(0, {{shorten(title_, width), theme::heading}});
    canvas.part({left, 2, width, page}).write({0, -first}, lines);
    const Line more{
        {first < last ? padded(texts("page_more"_msg)) : "", theme::attention, Key{Key::Code::page_down}}};
    const Lines keys = hint_lines(
        {escape_hint(texts("key_back"_msg)), {"Up Down PgUp PgDn", texts("key_scroll"_msg)}}, width);
    canvas.write({left, canvas.height() - 1}, spread(keys.front(), more, width));
}

} // namespace frupal
