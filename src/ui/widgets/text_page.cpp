#include "ui/widgets/text_page.hpp"

#include "ui/widgets/key_hints.hpp"
#include "ui/widgets/layout.hpp"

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
    const int pages = key == Key::of(U' ') ? 1 : key.page_step();
    const int step = pages * (page - 1) + key.vertical_step() * (key.wheel() != 0 ? wheel_rows : 1);
    if (key.code == Key::Code::home || key.code == Key::Code::end) {
        first_row_ = key.code == Key::Code::home ? 0 : last;
        return true;
    }
    first_row_ = std::clamp(std::min(first_row_, last) + step, 0, last);
    return step != 0;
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
    KeyHints hints{{Key::Code::escape, texts("key_back"_msg)}};
    if (!is_narrow(canvas.size())) {
        hints.emplace_back("Up Down PgUp PgDn", texts("key_scroll"_msg), Key{Key::Code::page_up});
    } else if (first > 0) {
        hints.emplace_back(texts("log_more_above"_msg), "", Key{Key::Code::page_up});
    }
    const Lines keys = hint_lines(hints, width);
    canvas.write({left, canvas.height() - 1}, spread(keys.front(), more, width));
}

} // namespace frupal
