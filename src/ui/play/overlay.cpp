#include "ui/play/overlay.hpp"

#include "narrate/clue_journal.hpp"
#include "narrate/panel.hpp"
#include "ui/play/help_page.hpp"
#include "ui/play/journal_page.hpp"

#include <algorithm>

namespace frupal {

void Overlay::open(Reply& reply, const Game& game, const Bindings& bindings, Palette palette) {
    const auto drop_report = [&](const std::string& report) {
        std::erase_if(reply.paragraphs, [&](const Paragraph& paragraph) { return paragraph.text == report; });
    };
    if (reply.request == Request::overview) {
        drop_report(sketch_map(game.remembered(), game.knowledge()));
        page_.emplace<OverviewPage>(game, palette);
    } else if (reply.request == Request::journal) {
        drop_report(describe_journal(game.remembered(), game.knowledge()));
        page_ = journal_page(game.view(), game.knowledge());
    } else if (reply.request == Request::help) {
        const std::vector<HelpLine> commands = help_lines(game.world());
        const std::size_t lists = std::erase_if(reply.paragraphs, [&](const Paragraph& paragraph) {
            return std::ranges::all_of(commands, [&](const HelpLine& line) {
                return paragraph.text.find(line.usage) != std::string::npos;
            });
        });
        // A reply with no list of commands is the world's own help, which goes at the top of the page.
        page_ = help_page(game.view(), game.knowledge(), bindings, palette, lists == 0 ? reply.text() : "");
    }
}

KeyResult Overlay::press(Key key, const Game& game, Size screen) {
    if (auto* text = std::get_if<TextPage>(&page_)) {
        return text->scroll(key, screen) ? KeyResult::handled : KeyResult::unhandled;
    }
    return std::get<OverviewPage>(page_).press(key, game, screen);
}

void Overlay::draw(const Canvas& canvas, const Game& game) const {
    if (const auto* text = std::get_if<TextPage>(&page_)) {
        text->draw(canvas, Texts(game.view()));
    } else {
        std::get<OverviewPage>(page_).draw(canvas, game);
    }
}

} // namespace frupal
