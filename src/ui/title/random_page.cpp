#include "ui/title/random_page.hpp"

#include "platform/unicode.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

/// The keys of the unfinished games.
constexpr std::u32string_view resume_keys = U"cvbm";

Key key_of(std::string_view difficulty) {
    return Key::of(static_cast<char32_t>(difficulty.front()));
}

} // namespace

RandomPage::RandomPage(const RandomKind& kind, std::uint64_t seed, const std::vector<ListedSave>& saves)
    : kind_(&kind), random_(RandomGenerator::seeded(seed)), seed_(seed) {
    Words played;
    for (const ListedSave& save : saves) {
        if (const auto made = save.file.made(); made && made->kind == kind.id && save.damage.empty()) {
            played.push_back(made->seed);
            if (save.summary.status == Status::playing) {
                unfinished_.push_back(save);
            }
        }
    }
    while (std::ranges::count(played, std::to_string(seed_.value_or(0))) != 0) {
        roll();
    }
}

void RandomPage::roll() {
    seed_ = random_.between(0, fresh_seed_limit - 1);
    typed_ = false;
}

std::optional<RandomPage::Choice> RandomPage::press(Key key) {
    error_.reset();
    const auto named = std::ranges::find(difficulty_ids, key, key_of);
    const std::size_t game =
        key.code == Key::Code::character ? resume_keys.find(key.character) : std::u32string_view::npos;
    if (key.code == Key::Code::enter) {
        if (seed_) {
            return Recipe{*seed_, difficulty_};
        }
        error_ = "random_seed_missing"_msg;
    } else if (game < unfinished_.size()) {
        return unfinished_[game].file;
    } else if (key.is_text() && key.character >= U'0' && key.character <= U'9') {
        const auto longer =
            parse_seed(std::to_string(typed_ ? seed_.value_or(0) : 0) + encode_utf8(key.character));
        error_ = longer ? std::nullopt : std::optional("random_seed_too_large"_msg);
        seed_ = longer ? longer : seed_;
        typed_ = true;
    } else if (key.code == Key::Code::backspace) {
        seed_ = seed_ && *seed_ >= 10 ? std::optional(*seed_ / 10) : std::nullopt;
        typed_ = true;
    } else if (key == Key::of(U'r')) {
        roll();
    } else if (key.horizontal_step() != 0) {
        const int next = static_cast<int>(difficulty_) + key.horizontal_step();
        difficulty_ = static_cast<Difficulty>(std::clamp(next, 0, count_of(difficulty_ids) - 1));
    } else if (named != difficulty_ids.end()) {
        difficulty_ = static_cast<Difficulty>(named - difficulty_ids.begin());
    } else if (key.is_text()) {
        error_ = "random_seed_not_digits"_msg;
    }
    return std::nullopt;
}

Lines RandomPage::unfinished_lines(Size size) const {
    if (unfinished_.empty()) {
        return {};
    }
    const std::size_t shown = std::min(unfinished_.size(), resume_keys.size());
    const std::size_t older = unfinished_.size() - shown;
    Lines lines{section_rule(texts_("random_unfinished"_msg), size.width,
                             older > 0 ? texts_("random_older"_msg, static_cast<Value>(older)) : "")};
    for (std::size_t index = 0; index < shown; ++index) {
        const ListedSave& save = unfinished_[index];
        const Provenance made = save.file.made().value_or(Provenance());
        const Key key = Key::of(resume_keys[index]);
        const Line name{{name_of(key) + "  ", theme::key}, {printable(save.summary.title), theme::plain}};
        const std::string facts = texts_("random_game"_msg, save.summary.turn,
                                         {{"difficulty", made.difficulty}, {"seed", made.seed}});
        lines.push_back(clickable(spread(name, {{facts, theme::plain}}, size.width), key));
    }
    cut_to(lines, size.height, size.width);
    return lines;
}

void RandomPage::draw(const Canvas& canvas) const {
    const Parameter name{"name", std::string(kind_->id)};
    canvas.write({0, 0}, section_rule(texts_("random_title"_msg, {name}), canvas.width()));
    Line difficulties{{fit(texts_("random_difficulty"_msg), 11), theme::plain}};
    for (const std::string_view id : difficulty_ids) {
        const bool chosen = id == difficulty_ids.at(static_cast<std::size_t>(difficulty_));
        difficulties.push_back({fmt::format(" {} {} ", chosen ? "►" : " ", id),
                                chosen ? theme::selected : theme::plain, key_of(id)});
    }
    canvas.write({0, 2}, difficulties);
    const int end = canvas.write({0, 4}, Line{{fit(texts_("random_seed"_msg), 14), theme::plain},
                                              {seed_ ? std::to_string(*seed_) : "", theme::heading}});
    canvas.set_caret({end, 4});
    Lines notes = text_block(texts_(kind_->difficulties.at(static_cast<std::size_t>(difficulty_))),
                             theme::caution, canvas.width());
    append_wrapped(notes, texts_(error_.value_or("random_share"_msg), {name}),
                   error_ ? theme::danger : theme::faint, canvas.width());
    canvas.write({0, 6}, notes);
    const int below = 7 + count_of(notes);
    canvas.write({0, below}, unfinished_lines({canvas.width(), canvas.height() - below}));
}

KeyHints RandomPage::hints() const {
    return {{"Left Right", texts_("random_key_difficulty"_msg)},
            {"0-9", texts_("random_key_seed"_msg)},
            {U'r', texts_("random_key_roll"_msg)},
            {Key::Code::enter, texts_("start_key_start"_msg)},
            {Key::Code::escape, texts_("key_back"_msg)}};
}

} // namespace frupal
