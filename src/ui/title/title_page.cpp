#include "ui/title/title_page.hpp"

#include "draw/banner.hpp"
#include "draw/map_view.hpp"
#include "import/import.hpp"
#include "load/load.hpp"
#include "platform/files.hpp"
#include "platform/typed_path.hpp"
#include "platform/unicode.hpp"
#include "ui/widgets/layout.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// None if what was typed is no saved game. A file in the current folder comes before a slot.
std::optional<StoredSave> as_save(const std::string& typed) {
    try {
        const bool is_a_file = file_exists(expand_path(typed)) && !looks_like_path(typed);
        const StoredSave found = find_save(is_a_file ? "./" + typed : typed, nullptr);
        return is_save_file(found.path) ? std::optional(found) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt; // Loading it as a world gives the cause.
    }
}

/// The strip of island under the title.
constexpr Size coast_size{70, 5};
constexpr std::array<std::string_view, coast_size.height> coast{
    "~~~~~~~~~~~~~~........~~~~~~~~~~~~......:::::.....~~~~~...........~~~~",
    "~~~~~~~......!....?.......~~~~.....F..:::::::::.....~~...#######....~~",
    "~~~~S....@......T....!!.....~~~~........::::....?........!..$..#.....~",
    "~~~~~~.......::::...!!!..F....~~~...B.........~~~~~......#######...~~~",
    "~~~~~~~~~~~::::::::.......~~~~~~~~~~.......~~~~~~~~~~~..........~~~~~~"};

/// A thing stands on grass, and a ship lies on water.
char ground_at(Point point) {
    const char glyph = coast[point.y][point.x];
    return std::string_view("~:#").find(glyph) != std::string_view::npos ? glyph : glyph == 'S' ? '~' : '.';
}

Cell coast_cell(Point point, Palette palette) {
    static constexpr std::string_view grounds = "~.:#";
    static constexpr std::array colors{Color::blue, Color::green, Color::magenta, Color::white};
    static constexpr std::string_view things = "!?FTSB$";
    static constexpr std::array kinds{Kind::obstacle, Kind::clue,  Kind::food,    Kind::tool,
                                      Kind::vehicle,  Kind::thing, Kind::treasure};
    const char ground = ground_at(point);
    const Terrain terrain{.glyph = static_cast<char32_t>(ground),
                          .color = colors[grounds.find(ground)],
                          .blocks = ground == '~' || ground == '#'};
    const auto has_land = [&](Direction side) {
        const Point next = point + offset_of(side);
        return Rect{0, 0, coast_size.width, coast_size.height}.contains(next) && ground_at(next) != '~';
    };
    const Point apart = point - Point{static_cast<int>(coast[2].find('@')), 2};
    const Light light = std::abs(apart.x) + 2 * std::abs(apart.y) <= 5 ? Light::lit : Light::remembered;
    const bool is_shore = ground == '~' && std::ranges::any_of(straight_directions, has_land);
    const bool is_shaded = palette == Palette::color;
    const Cell bare =
        is_shaded ? Shading(terrain).cell(point, light, is_shore) : terrain_cell(terrain, palette);
    const char glyph = coast[point.y][point.x];
    if (things.find(glyph) == std::string_view::npos) {
        return glyph == '@' ? hero_cell(palette) : bare;
    }
    Definition thing{.kind = kinds[things.find(glyph)], .glyph = static_cast<char32_t>(glyph)};
    if (glyph == '$') {
        thing.color = Color::white;
        thing.background = Color::cyan;
    }
    return thing_cell(thing, is_shaded ? bare.style.ground() : terrain.color, palette);
}

static_assert(coast.front().size() == coast_size.width);

void draw_coast(const Canvas& canvas, Palette palette) {
    for (int y = 0; y < coast_size.height; ++y) {
        for (int x = 0; x < coast_size.width; ++x) {
            canvas.put({x, y}, coast_cell({x, y}, palette));
        }
    }
}

} // namespace

TitlePage::TitlePage(const Settings& settings, std::uint64_t seed, std::string notice)
    : palette_(settings.palette), is_in_browser_(settings.is_in_browser),
      options_{.seed = seed, .confirm = true, .autosaves = true}, errors_(std::move(notice)) {
    make_entries();
    const auto damaged = std::ranges::find_if(
        saves_, [](const ListedSave& save) { return save.file.is_autosave && !save.damage.empty(); });
    if (errors_.empty() && damaged != saves_.end()) {
        errors_ = damaged->damage;
    }
}

void TitlePage::make_entries() {
    saves_ = list_saves();
    entries_.clear();
    selected_ = 0;
    const auto latest = std::ranges::find_if(
        saves_, [](const ListedSave& save) { return save.file.is_autosave && save.damage.empty(); });
    if (latest != saves_.end()) {
        const SaveSummary& game = latest->summary;
        latest_ = latest->file;
        const MessageId blurb = game.status != Status::playing ? "start_continue_ended"_msg
                                : game.place.empty()           ? "start_continue_since"_msg
                                                               : "start_continue_at"_msg;
        entries_.push_back({Entry::Does::resume, Key::of(U'c'),
                            texts_("start_continue"_msg, game.turn, {{"title", shorten(game.title, 36)}}),
                            texts_(blurb, {{"name", shorten(game.place, 40)}, {"date", latest->date()}})});
    }
    char32_t digit = U'1';
    for (WorldSummary& world : bundled_worlds()) {
        entries_.push_back({Entry::Does::play, Key::of(digit++), std::move(world.title),
                            std::move(world.blurb), std::move(world.name)});
    }
    if (!saves_.empty()) {
        entries_.push_back({Entry::Does::list_games, Key::of(U'g'),
                            texts_("start_games"_msg, count_of(saves_)), texts_("start_games_about"_msg)});
    }
    for (const RandomKind& kind : random_kinds) {
        entries_.push_back({Entry::Does::ask_for_recipe, Key::of(static_cast<char32_t>(kind.id.front())),
                            texts_("random_title"_msg, {{"name", std::string(kind.id)}}), texts_(kind.blurb),
                            std::string(kind.id)});
    }
    entries_.push_back(
        {Entry::Does::ask_for_file, Key::of(U'o'), texts_("start_open"_msg), texts_("start_open_about"_msg)});
    if (is_in_browser_) {
        return;
    }
    entries_.push_back(
        {Entry::Does::edit, Key::of(U'e'), texts_("start_edit"_msg), texts_("start_edit_about"_msg)});
    entries_.push_back({Entry::Does::quit, Key::of(U'q'), texts_("start_quit"_msg)});
}

TitlePage::Choice TitlePage::press(Key key) {
    if (asking_for_file_) {
        return press_in_path(key);
    }
    if (games_page_) {
        return press_in_games_page(key);
    }
    if (random_page_) {
        return press_in_random_page(key);
    }
    if (const int step = key == Key::of(U'w') ? -1 : key == Key::of(U's') ? 1 : key.vertical_step()) {
        selected_ = (selected_ + count_of(entries_) + step) % count_of(entries_);
    } else if (key.horizontal_step() != 0) {
        const int left = first_on_left();
        const int right = first_on_right();
        selected_ = selected_ < right
                        ? std::min(right + std::max(selected_ - left, 0), count_of(entries_) - 1)
                        : std::min(left + selected_ - right, right - 1);
    } else if (key.code == Key::Code::enter || key == Key::of(U' ')) {
        return choose(entries_[selected_]);
    } else if (key == Key::control(U'd')) {
        return Quit();
    } else if (const auto entry = std::ranges::find(entries_, key, &Entry::key); entry != entries_.end()) {
        selected_ = static_cast<int>(entry - entries_.begin());
        return choose(*entry);
    }
    return {};
}

TitlePage::Choice TitlePage::choose(const Entry& entry) {
    errors_.clear();
    switch (entry.does) {
    case Entry::Does::resume: return open_save(latest_);
    case Entry::Does::list_games: games_page_.emplace(saves_); break;
    case Entry::Does::play: return open_world(entry.name);
    case Entry::Does::ask_for_recipe:
        random_page_.emplace(*std::ranges::find(random_kinds, entry.name, &RandomKind::id), options_.seed,
                             list_saves());
        break;
    case Entry::Does::edit:
    case Entry::Does::ask_for_file:
        asking_for_file_ = !is_in_browser_;
        return is_in_browser_ ? PickFile() : Choice();
    case Entry::Does::quit: return Quit();
    }
    return {};
}

TitlePage::Choice TitlePage::press_in_path(Key key) {
    // The path stays, so that after fixing the file one key tries it again.
    if (const std::string path(trim(path_.text())); key.code == Key::Code::enter && !path.empty()) {
        if (is_for_editing()) {
            return Edit{expand_path(path)};
        }
        const std::optional<StoredSave> save = as_save(path);
        return save ? open_save(*save) : open_world(expand_path(path));
    }
    if (key.code == Key::Code::escape) {
        close_file_form();
    }
    path_.press(key);
    return {};
}

TitlePage::Choice TitlePage::press_in_random_page(Key key) {
    if (key.code == Key::Code::escape || key == Key::of(U'q')) {
        random_page_.reset();
        return {};
    }
    const std::optional<RandomPage::Choice> choice = random_page_->press(key);
    if (!choice) {
        return {};
    }
    if (const Recipe* recipe = std::get_if<Recipe>(&*choice)) {
        // One seed makes both the world and its random events, so that sharing it shares the whole game.
        GameOptions options = options_;
        options.seed = recipe->seed;
        return Game(random_page_->kind().generate(*recipe).world, options);
    }
    random_page_.reset();
    return open_save(std::get<StoredSave>(*choice));
}

TitlePage::Choice TitlePage::open_world(const std::string& name_or_path) {
    const LoadResult result = frupal::open_world(name_or_path);
    asking_for_file_ = !result.world;
    errors_ = result.errors();
    if (!result.world) {
        return {};
    }
    GameOptions options = options_;
    options.file = world_file(*result.world);
    return Game(result.world, options);
}

TitlePage::Choice TitlePage::press_in_games_page(Key key) {
    const std::optional<StoredSave> chosen = games_page_->press(key);
    Choice game = chosen ? open_save(*chosen) : Choice();
    if (games_page_->wants_to_close) {
        games_page_.reset();
        make_entries();
    } else if (!errors_.empty()) {
        games_page_->error = std::exchange(errors_, {});
    }
    return game;
}

TitlePage::Choice TitlePage::open_save(const StoredSave& file) {
    try {
        return Game::load(file, options_);
    } catch (const SaveError& failure) {
        errors_ = texts_.paragraph(
            "start_bad_save"_msg,
            {{"name", printable(file.name.empty() ? file.path : file.name)}, {"cause", failure.what()}});
        return {};
    }
}

void TitlePage::close_file_form() {
    asking_for_file_ = false;
    errors_.clear();
}

void TitlePage::draw(const Canvas& canvas) const {
    const bool narrow = is_narrow(canvas.size());
    const int top = (canvas.height() - (narrow ? smallest_upright_screen : smallest_screen).height) / 3;
    const int width = std::min(coast_size.width, canvas.width() - 2);
    const int left = (canvas.width() - width) / 2;
    narrow ? draw_small_banner(canvas, top + 2, "FRUPAL", Color::bright_yellow)
           : draw_large_banner(canvas, top + 1, "FRUPAL", palette_);
    KeyHints hints;
    if (asking_for_file_) {
        hints = {{Key::Code::enter, texts_("start_key_open"_msg)},
                 {Key::Code::escape, texts_("key_back"_msg)}};
        draw_file_form(canvas.part({left, top + 7, canvas.width() - left - 1, canvas.height() - top - 9}));
    } else if (games_page_) {
        hints = games_page_->hints();
        games_page_->draw(canvas.part({left, top + 7, width, canvas.height() - top - (narrow ? 9 : 8)}));
    } else if (random_page_) {
        hints = random_page_->hints();
        random_page_->draw(canvas.part({left, top + 7, width, canvas.height() - top - 9}));
    } else {
        hints = {{texts_("start_arrow_keys"_msg), texts_("key_choose"_msg)},
                 {Key::Code::enter, texts_("start_key_start"_msg)}};
        if (!is_in_browser_) {
            hints.emplace_back(U'q', texts_("key_quit"_msg));
        }
        if (errors_.empty()) {
            draw_coast(canvas.part({left, top + 7, width, coast_size.height}), palette_);
        } else {
            canvas.write({left, top + 7}, error_lines({width, coast_size.height}));
        }
        draw_entries(canvas.part({left, top + 13, width, canvas.height() - top - 14}));
    }
    const Lines keys = hint_lines(hints, width);
    canvas.write_centred(canvas.height() - count_of(keys), keys);
}

int TitlePage::first_on_right() const {
    return static_cast<int>(std::ranges::find(entries_, Entry::Does::ask_for_recipe, &Entry::does) -
                            entries_.begin());
}

void TitlePage::draw_entries(const Canvas& canvas) const {
    const bool is_one_column = canvas.width() < coast_size.width;
    const int blurb_rows = is_one_column ? 3 : 2;
    constexpr int key_width = 6;
    const int half = canvas.width() / 2;
    const int above = is_one_column ? count_of(entries_) : first_on_left();
    const int right = is_one_column ? above : first_on_right();
    int rows = 0;
    for (int index = 0; index < count_of(entries_); ++index) {
        const Entry& entry = entries_[index];
        const bool chosen = index == selected_;
        const Point place = index < right ? Point{0, index} : Point{half, above + index - right};
        const int width = (index < above ? canvas.width() : half) - key_width;
        canvas.write(place, clickable({{(chosen ? " ► " : "   ") + name_of(entry.key) + "  ",
                                        chosen ? theme::selected : theme::key},
                                       {fit(entry.label, width), chosen ? theme::selected : theme::plain}},
                                      entry.key));
        rows = std::max(rows, place.y + 1);
    }
    canvas.write_centred(rows + 1,
                         text_block(entries_[selected_].blurb, theme::caution, canvas.width(), blurb_rows));
}

void TitlePage::draw_file_form(const Canvas& canvas) const {
    const int width = std::min(coast_size.width, canvas.width());
    canvas.write({0, 0}, section_rule(entries_[selected_].label, width));
    if (is_for_editing() && errors_.empty()) {
        canvas.write({0, 3}, text_block(texts_("start_edit_new"_msg), theme::caution, width));
    }
    path_.draw(canvas.part({0, 1, width, 1}), texts_("start_path"_msg));
    canvas.write({0, 3}, error_lines({canvas.width(), canvas.height() - 3}));
}

Lines TitlePage::error_lines(Size size) const {
    Lines lines;
    for (const std::string_view line : split(errors_, '\n')) {
        // A quoted line and its caret are indented, and only line up if they are not wrapped.
        if (line.starts_with(' ')) {
            lines.push_back({{shorten(line, size.width), theme::plain}});
        } else {
            append_wrapped(lines, line, {Color::bright_red}, size.width);
        }
    }
    cut_to(lines, size.height, size.width);
    return lines;
}

} // namespace frupal
