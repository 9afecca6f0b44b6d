#include "narrate/narrator.hpp"

#include "command/marks.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/clue_journal.hpp"
#include "narrate/describe.hpp"
#include "narrate/hazard_watch.hpp"
#include "narrate/memory.hpp"
#include "narrate/observer.hpp"
#include "narrate/others.hpp"
#include "narrate/rule_trace.hpp"
#include "narrate/standard_reports.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal {
namespace {

Tone tone_of(Mood mood) {
    constexpr std::array tones{Tone::plain, Tone::good, Tone::refusal, Tone::plain};
    return tones[static_cast<std::size_t>(mood)];
}

/// Why a turn was rolled back, with the file and the line.
std::string describe_fault(const Wording& wording, const Fault& fault) {
    const World& world = wording.view().world();
    const bool located = fault.source.line != 0;
    return wording.message("fault"_msg, {},
                           {{"rule", fault.rule ? world.describe(world.rules[fault.rule].source) : ""},
                            {"where", located ? world.describe(fault.source) : ""},
                            {"cause", wording.message(fault.cause)}});
}

/// Puts one turn's events into words, and notes what the player has been shown.
class Narrator : public Listener {
public:
    Narrator(View view, const Journal& journal, Knowledge& knowledge, Reply& reply, NarrationStyle style)
        : view_(view), journal_(journal), knowledge_(knowledge), reply_(reply), style_(style) {}

    Played tell(const Happening& happen, const Table<RuleId, std::string>& conditions) {
        const std::size_t paragraphs = reply_.paragraphs.size();
        const std::size_t discovered = reply_.discovered.size();
        const std::size_t known = knowledge_.log().size();
        const std::size_t showings = knowledge_.unlogged().size();
        RuleTrace trace(view_, conditions, *this);
        const StepResult result = happen(style_.traced ? static_cast<Listener&>(trace) : *this);
        if (result.fault || (result.obstacle && !style_.opens)) {
            reply_.paragraphs.resize(paragraphs);
            reply_.discovered.resize(discovered);
            knowledge_.cut_back(known);
            knowledge_.uncount_showings(showings);
            if (!result.fault) {
                return {result};
            }
            observed_ = journal_.size();
            observer_.start_over();
            add(describe_fault(wording_, *result.fault), Tone::danger);
            reply_.error = ErrorKind::world_error;
        }
        remove_silenced(paragraphs);
        if (style_.opens && view_.here() == origin_ && view_.status() == Status::playing) {
            open();
        }
        if (style_.opens || !result.fault) {
            finish();
        }
        trace.add_to(reply_);
        return {result, result.fault && !style_.opens ? News() : std::move(news_)};
    }

    void remind() {
        if (!style_.moves_texts_on) {
            wording_ = {view_, knowledge_.recital(), Wording::Use::retold};
        }
        if (view_.here().is_room() || enclosure_of_hero(view_)) {
            describe_room(style_.verbose, false);
            return;
        }
        list_contents(true);
        if (style_.without_map) {
            add(describe_surroundings(wording_, Location::nowhere(), {}));
            add(describe_stats(wording_), Tone::note);
        }
    }

    void hear(const Event& event) override {
        hazards_.hear(event);
        is_reporting_ =
            !std::holds_alternative<event::Said>(event) && !std::holds_alternative<event::Arrived>(event);
        const Overloaded on{
            [&](const event::Said& said) {
                std::string text = wording_.phrase(said.phrase);
                if (std::string words = marks::removed(text);
                    said.mood != Mood::aside && (!words.empty() || text.empty())) {
                    news_.said.push_back(std::move(words));
                    news_.speakers.push_back(running_.empty() ? RuleId() : running_.back().rule);
                }
                add(std::move(text), tone_of(said.mood));
            },
            [&](const event::Reported& report) { tell_report(report); },
            [&](const event::Moved& moved) { tell_move(moved); },
            [&](const event::Arrived& arrived) { arrive(arrived); },
            [&](const event::Bumped& bumped) { bump(bumped.direction); },
            [&](const event::Looked& looked) {
                looked.direction ? add(describe_way(wording_, knowledge_, *looked.direction)) : look_around();
            },
            [&](const event::Examined& examined) { examine(examined.thing); },
            [&](const event::LookedInside& looked) { look_inside(looked.holder); },
            [&](const event::Read& reading) { read(reading.thing); },
            [&](const event::ListedInventory&) {
                add(describe_inventory(wording_));
                reply_.request = Request::inventory;
            },
            [&](const event::Ended& ended) {
                constexpr std::array tones{Tone::plain, Tone::good, Tone::danger, Tone::plain};
                tell_ending(wording_.phrase(ended.phrase), tones[static_cast<std::size_t>(view_.status())]);
            },
            [&](const event::Exhausted& exhausted) {
                tell_ending(wording_.message("exhausted"_msg, {exhausted.obstacle}), Tone::danger);
            }};
        std::visit(on, event);
        is_reporting_ = false;
    }

    void rule_runs(RuleId rule) override {
        hazards_.rule_runs(rule);
        running_.push_back({rule, journal_.size(), news_.said.size()});
        reply_.rules.push_back(rule);
        if (view_.world().rules[rule].quiet) {
            silence_report();
        }
        reports_.rule_runs();
    }

    void rule_has_run(RuleId rule) override {
        hazards_.rule_has_run(rule);
        const Running run = running_.back();
        running_.pop_back();
        news_.hurt = news_.hurt ||
                     (news_.said.size() > run.said &&
                      std::ranges::any_of(std::span(journal_).subspan(run.changes),
                                          [&](const Change& change) { return is_a_loss(view_, change); }));
        reports_.rule_has_run();
    }

    void action_starts() override { reports_.action_starts(); }
    void action_ends() override { reports_.action_ends(); }

private:
    /// A rule, with the numbers of changes and of texts that there were as it began.
    struct Running {
        RuleId rule;
        std::size_t changes = 0;
        std::size_t said = 0;
    };

    void add(std::string text, Tone tone = Tone::plain) {
        const std::size_t paragraph = reply_.paragraphs.size();
        reply_.add(std::move(text), tone);
        knowledge_.count_showings(reply_.shown);
        if (is_reporting_ && reply_.paragraphs.size() > paragraph && view_.world().features.quiet_rules) {
            reports_.add({paragraph, reply_.shown});
        }
        reply_.shown.clear();
    }

    /// The paragraphs keep their places until the turn is over.
    void silence_report() {
        for (const StandardReports::Report& report : reports_.take()) {
            reply_.paragraphs[report.paragraph].text.clear();
            for (const VariationId id : report.shown) {
                knowledge_.uncount_showing(id);
            }
        }
    }

    void remove_silenced(std::size_t first) {
        for (std::size_t index = reply_.paragraphs.size(); index-- > first;) {
            if (reply_.paragraphs[index].text.empty()) {
                reply_.paragraphs.erase(reply_.paragraphs.begin() + static_cast<std::ptrdiff_t>(index));
                news_.arrival -= index < news_.arrival ? 1 : 0;
            }
        }
    }

    void tell_report(const event::Reported& report) {
        if (report.actor) {
            add(describe_deed(wording_, report), report.mood == Mood::refusal ? Tone::refusal : Tone::plain);
            return;
        }
        news_.found = news_.found || report.mood == Mood::gain;
        add(wording_.message(report.message, {report.noun, report.second, report.number, report.direction}),
            tone_of(report.mood));
    }

    void tell_move(const event::Moved& moved) {
        std::string text = moved.thing == ride_ ? "" : describe_move(wording_, moved);
        news_.stirred = news_.stirred || !text.empty();
        add(std::move(text));
    }

    void tell_ending(const std::string& text, Tone tone) {
        news_.ending = marks::removed(text);
        add(text, tone);
    }

    void look_inside(ThingId holder) {
        const std::string text = describe_holder(wording_, holder);
        add(text.empty() ? wording_.message("found_nothing"_msg, {holder}) : text);
    }

    void arrive(const event::Arrived& arrived) {
        const Location here = view_.here();
        news_.arrival = reply_.paragraphs.size();
        reports_.note_own_doing();
        shown_enclosure_ = enclosure_of_hero(view_);
        if (arrived.direction && knowledge_.barred(arrived.from, *arrived.direction)) {
            knowledge_.learn({Discovery::Sort::barred, arrived.from, *arrived.direction, here});
        }

        const bool stepped = arrived.from.is_cell() && arrived.direction && is_straight(*arrived.direction);
        if (arrived.direction && !stepped) {
            observer_.learn_ways(arrived.from, *arrived.direction);
        }
        if (here.is_room()) {
            reply_.rooms.push_back(here.room());
            shown_lit_ = is_lit(view_);
            news_.new_room = shown_lit_ ? !knowledge_.seen(here.room()) : !knowledge_.entered(here.room());
            if (news_.new_room || !style_.hurried) {
                describe_room(style_.verbose, true);
            }
        } else if (shown_enclosure_) {
            describe_room(false, true);
        } else {
            shown_lit_ = true;
            if (arrived.from.map() != here.map()) {
                add(wording_.message("room_name"_msg, {}, {{"name", wording_.area_name(here)}}),
                    Tone::heading);
            }
            const Exit* exit = view_.world().exit_at(here);
            const bool passing = stepped && exit != nullptr && leads_somewhere(view_, *exit);
            if (!passing && !style_.hurried && !view_.contents(here).empty()) {
                list_contents(true);
            }
        }
        observe(arrived.from);
    }

    /// A world that lists them after every line gets no other list.
    void list_contents(bool arriving) {
        add(view_.world().describe_always ? "" : describe_contents(wording_, arriving));
    }

    /// Or the inside of a shut container, which may be on a map.
    void describe_room(bool in_full, bool arriving) {
        shown_lit_ = is_lit(view_);
        shown_enclosure_ = enclosure_of_hero(view_);
        const std::string name =
            shown_lit_ ? wording_.area_name(view_.here()) : wording_.message("darkness_name"_msg);
        add(wording_.message("room_name"_msg, {}, {{"name", with_seat(wording_, name)}}), Tone::heading);
        if (shown_enclosure_) {
            add(shown_lit_ ? describe_holder(wording_, shown_enclosure_) : wording_.message("darkness"_msg));
            return;
        }
        const RoomId id = view_.here().room();
        const Room& room = view_.world().rooms[id];
        const bool brief = room.brief && !in_full && knowledge_.seen(id);
        // With `describe: always`, the end of the reply says that it is dark.
        const std::string darkness =
            shown_lit_ || view_.world().describe_always ? "" : wording_.message("darkness"_msg);
        const std::string description =
            shown_lit_ ? wording_.text(brief ? room.brief : room.description) : darkness;
        const bool is_blank = description.empty() ||
                              (description.front() == marks::opening && marks::removed(description).empty());
        // The description goes in last, so that the empty lines between its paragraphs are kept.
        const std::string layout = without_empty_lines(wording_.message(
            "room"_msg, {},
            {{"description", is_blank ? description : "\x01"},
             {"contents", view_.world().describe_always ? "" : describe_contents(wording_, arriving)},
             {"exits", describe_exits(wording_, listed_exits(view_, id))}}));
        add(replace_all(layout, "\x01", description));
    }

    void look_around() {
        const Location here = view_.here();
        looked_ = true;
        if (here.is_room() || enclosure_of_hero(view_)) {
            describe_room(true, false);
            return;
        }
        add(wording_.text(view_.world().maps[here.map()].description));
        const Terrain& terrain = view_.terrain(here);
        add(wording_.message("standing_on"_msg, {},
                             {{"name", with_seat(wording_, wording_.area_name(here))},
                              {"terrain", terrain.name},
                              {"description", wording_.text(terrain.description)}}));
        if (style_.without_map) {
            add(wording_.message(
                "standing_at"_msg, {},
                {{"x", std::to_string(here.point().x)}, {"y", std::to_string(here.point().y)}}));
        }
        list_contents(false);
        if (const Exit* exit = view_.world().exit_at(here);
            exit != nullptr && leads_somewhere(view_, *exit)) {
            add(wording_.message("exit_here"_msg));
        }
        add(describe_surroundings(wording_, Location::nowhere(), {}));
    }

    void open() {
        if (view_.here().is_room() || style_.without_map) {
            look_around();
        } else {
            list_contents(false);
        }
        observe();
    }

    void bump(Direction direction) {
        const Location cell = view_.world().neighbour(view_.here(), direction);
        const About about{.number = view_.world().hero.stamina ? bump_cost : 0, .direction = direction};
        add(cell.is_cell() ? wording_.message("bumped"_msg, about, {{"terrain", view_.terrain(cell).name}})
                           : wording_.message("bumped_edge"_msg, about),
            Tone::refusal);
    }

    void examine(ThingId thing) {
        const Definition& definition = view_.definition(thing);
        const std::string description = wording_.text(definition.description, thing);
        const std::string facts = facts_of(wording_, thing);
        const bool can_read = (view_.place_of(Location(thing)) == view_.here() || is_distant(view_, thing)) &&
                              !view_.unpaid_for(thing) &&
                              (definition.kind == Kind::clue || (definition.text && description.empty()));
        const bool can_look_inside =
            (shows_contents(view_, thing) || view_.holds_hero(thing)) &&
            ((description.empty() && !definition.has_hands) || !loose_contents(view_, thing).empty());
        if (!description.empty() || !facts.empty() || (!can_read && !can_look_inside)) {
            add(wording_.message("examined"_msg, {thing}, {{"description", description}, {"facts", facts}}));
        }
        if (can_read) {
            read(thing);
        }
        add(can_look_inside ? describe_holder(wording_, thing) : describe_parts(wording_, thing));
    }

    void read(ThingId thing) {
        const std::string text = text_of(wording_, thing);
        if (!view_.is(thing, Kind::clue)) {
            add(text);
            return;
        }
        const bool is_old = knowledge_.has_read(thing);
        knowledge_.learn({.sort = Discovery::Sort::clue, .subject = Location(thing), .detail = view_.here()});
        if (is_old && style_.hurried) {
            return;
        }
        news_.read = is_old ? news_.read : thing;
        add(wording_.message("clue"_msg, {thing}, {{"text", text}}), Tone::clue);
        const std::optional<ClueClaims> claims = claims_of(view_, thing);
        if (const std::string lie = claims ? contradiction(view_, knowledge_, thing, *claims) : "";
            !lie.empty()) {
            add(wording_.message("log_false_clue"_msg, {}, {{"text", lie}}), Tone::note);
        }
    }

    /// For when the light has come or gone, or the lid over the hero has been opened.
    void tell_change_of_view() {
        const bool lit = is_lit(view_);
        const ThingId enclosure = enclosure_of_hero(view_);
        if (shown_lit_ && !lit) {
            add(wording_.message("gone_dark"_msg));
        } else if (lit && (!shown_lit_ || (shown_enclosure_ && !enclosure))) {
            view_.here().is_room() || enclosure ? describe_room(false, false) : look_around();
        }
    }

    void observe(Location came_from = {}) {
        const auto changes = std::span(journal_).subspan(std::exchange(observed_, journal_.size()));
        update_memory(view_, changes, came_from, knowledge_);
        observer_.look_around(changes, news_.things);
    }

    /// What has to be said once the turn is over: a change of light, a warning, the ending.
    void finish() {
        if (view_.status() != Status::playing) {
            // The map is still shown after the end, so it has to be up to date.
            update_memory(view_, std::span(journal_).subspan(observed_), {}, knowledge_);
            finish_game();
            return;
        }
        hazards_.teach(knowledge_);
        news_.diverted = hazards_.was_diverted();
        tell_change_of_view();
        observe();
        const Value stamina = stamina_of(view_);
        if (style_.without_map && !style_.hurried && view_.here().is_cell()) {
            const bool sees_further = sight_range(view_) > sight_before_;
            if (!looked_ && (view_.here() != origin_ || sees_further)) {
                add(describe_surroundings(wording_, sees_further ? Location::nowhere() : origin_,
                                          news_.things));
            }
            add(describe_stats(wording_), Tone::note);
        }
        if (is_low(view_, stamina) && !is_low(view_, stamina_before_)) {
            add(wording_.message("stamina_low"_msg, {.number = stamina}), Tone::danger);
        }
    }

    void finish_game() {
        const MessageId loss = view_.status() == Status::lost ? "lost"_msg : "ended"_msg;
        const ThingId treasure = view_.winning_treasure();
        const std::string fortune = treasure ? wording_.text(view_.definition(treasure).fortune) : "";
        if (news_.ending.find(marks::removed(fortune)) == std::string::npos) {
            add(wording_.message("ending_fortune"_msg, {}, {{"fortune", fortune}}), Tone::good);
        }
        add(wording_.message(view_.status() == Status::won ? "won"_msg : loss, {.number = view_.turn()}),
            Tone::heading);
        add(wording_.message("game_over"_msg), Tone::note);
    }

    View view_;
    const Journal& journal_;
    Knowledge& knowledge_;
    Reply& reply_;
    NarrationStyle style_;
    Wording wording_{view_, knowledge_.recital(), Wording::Use::told};
    Observer observer_{view_, knowledge_, reply_, !style_.opens};
    StandardReports reports_;
    /// The event in hand is one that a `quiet` rule may leave untold.
    bool is_reporting_ = false;
    /// Its moves are the hero's own.
    ThingId ride_ = ride_of(view_);
    HazardWatch hazards_{view_, journal_};
    /// The changes before this one have been observed.
    std::size_t observed_ = journal_.size();
    Location origin_ = view_.here();
    Value stamina_before_ = stamina_of(view_);
    int sight_before_ = sight_range(view_);
    /// Whether the player was last told of light or of darkness.
    bool shown_lit_ = is_lit(view_);
    ThingId shown_enclosure_ = enclosure_of_hero(view_);
    bool looked_ = false;
    std::vector<Running> running_;
    News news_;
};

} // namespace

Played narrate(View view, const Journal& journal, Knowledge& knowledge, Reply& reply, NarrationStyle style,
               const Table<RuleId, std::string>& conditions, const Happening& happen) {
    return Narrator(view, journal, knowledge, reply, style).tell(happen, conditions);
}

void describe_place(View view, Knowledge& knowledge, Reply& reply, NarrationStyle style) {
    Narrator(view, {}, knowledge, reply, style).remind();
}

} // namespace frupal
