#include "picture/callouts.hpp"

#include <algorithm>

namespace frupal::picture {

std::vector<Callouts::Square> Callouts::squares_under(Rect area) const {
    constexpr int side = 4;
    std::vector<Square> squares;
    for (int y = (area.y - bounds_.y) / side; y <= (area.bottom() - 1 - bounds_.y) / side; ++y) {
        for (int x = (area.x - bounds_.x) / side; x <= (area.right() - 1 - bounds_.x) / side; ++x) {
            squares.emplace_back(y, x);
        }
    }
    return squares;
}

void Callouts::reserve(Point centre, int radius) {
    const std::vector<Square> squares =
        squares_under({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius});
    taken_.insert(squares.begin(), squares.end());
}

std::optional<Point> Callouts::place(Point anchor, Size size, int gap) {
    constexpr std::array<Point, 8> sides{
        {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    for (const int further : {0, 6, 14, 26, 42, 60, 90, 130}) {
        for (const Point side : sides) {
            const int away = side.x != 0 && side.y != 0 ? (gap + further) * 2 / 3 : gap + further;
            const Point middle =
                anchor + Point{side.x * (away + size.width / 2), side.y * (away + size.height / 2)};
            const Rect area{middle.x - size.width / 2, middle.y - size.height / 2, size.width, size.height};
            if (!bounds_.contains({area.x, area.y}) || !bounds_.contains({area.right(), area.bottom()})) {
                continue;
            }
            const std::vector<Square> squares = squares_under(area);
            if (std::ranges::none_of(squares, [&](Square square) { return taken_.contains(square); })) {
                taken_.insert(squares.begin(), squares.end());
                return middle;
            }
        }
    }
    return std::nullopt;
}

} // namespace frupal::picture
