#include "narrate/narrator.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/describe.hpp"
#include "narrate/hazard_watch.hpp"
#include "narrate/memory.hpp"
#include "narrate/rule_trace.hpp"
#include "platform/overloaded.hpp"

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
        RuleTrace trace(view_, conditions, *this);
        const StepResult result = happen(style_.traced ? static_cast<Listener&>(trace) : *this);
        if (result.fault || (result.obstacle && !style_.opens)) {
            reply_.paragraphs.resize(paragraphs);
            reply_.discovered.resize(discovered);
            knowledge_.cut_back(known);
            if (!result.fault) {
                return {result};
            }
            observed_ = journal_.size();
            reply_.add(describe_fault(wording_, *result.fault), Tone::danger);
            reply_.error = ErrorKind::world_error;
        }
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
        if (view_.here().is_room()) {
            describe_room(style_.verbose, false);
            return;
        }
        list_contents(true);
        if (style_.without_map) {
            reply_.add(describe_surroundings(wording_, Location::nowhere(), {}));
            reply_.add(describe_stats(wording_), Tone::note);
        }
    }

    void hear(const Event& event) override {
        hazards_.hear(event);
        const Overloaded on{
            [&](const event::Said& said) {
                reply_.add(news_.said.emplace_back(wording_.phrase(said.phrase)), tone_of(said.mood));
            },
            [&](const event::Reported& report) {
                news_.found = news_.found || report.mood == Mood::gain;
                const About about{report.noun, report.second, report.number, report.direction};
                reply_.add(wording_.message(report.message, about), tone_of(report.mood));
            },
            [&](const event::Moved&) {},
            [&](const event::Arrived& arrived) { arrive(arrived); },
            [&](const event::Bumped& bumped) { bump(bumped.direction); },
            [&](const event::Looked& looked) {
                looked.direction ? reply_.add(describe_way(wording_, knowledge_, *looked.direction))
                                 : look_around();
            },
            [&](const event::Examined& examined) { examine(examined.thing); },
            [&](const event::LookedInside& looked) { reply_.add(describe_holder(wording_, looked.holder)); },
            [&](const event::Read& reading) { read(reading.thing); },
            [&](const event::ListedInventory&) {
                reply_.add(describe_inventory(wording_));
                reply_.request = Request::inventory;
            },
            [&](const event::Ended& ended) {
                news_.ending = wording_.phrase(ended.phrase);
                reply_.add(news_.ending, view_.status() == Status::won ? Tone::good : Tone::danger);
            },
            [&](const event::Exhausted& exhausted) {
                news_.ending = wording_.message("exhausted"_msg, {exhausted.obstacle});
                reply_.add(news_.ending, Tone::danger);
            }};
        std::visit(on, event);
    }

    void rule_runs(RuleId rule) override {
        hazards_.rule_runs(rule);
        reply_.rules.push_back(rule);
    }

    void rule_has_run(RuleId rule) override { hazards_.rule_has_run(rule); }

private:
    void arrive(const event::Arrived& arrived) {
        const Location here = view_.here();
        news_.arrival = reply_.paragraphs.size();
        if (arrived.direction && knowledge_.barred(arrived.from, *arrived.direction)) {
            knowledge_.learn({Discovery::Sort::barred, arrived.from, *arrived.direction, here});
        }

        const bool stepped = arrived.from.is_cell() && arrived.direction && is_straight(*arrived.direction);
        if (arrived.direction && !stepped) {
            learn_ways(arrived.from, *arrived.direction);
        }
        if (here.is_room()) {
            reply_.rooms.push_back(here.room());
            shown_lit_ = is_lit(view_);
            news_.new_room = shown_lit_ ? !knowledge_.seen(here.room()) : !knowledge_.entered(here.room());
            if (news_.new_room || !style_.hurried) {
                describe_room(style_.verbose, true);
            }
        } else {
            shown_lit_ = true;
            if (arrived.from.map() != here.map()) {
                reply_.add(wording_.message("room_name"_msg, {}, {{"name", wording_.area_name(here)}}),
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

    /// Having come through, the player can tell which exits lead straight back, or the same way.
    void learn_ways(Location from, Direction taken) {
        const Location here = view_.here();
        knowledge_.learn({Discovery::Sort::way, from, taken, here});
        for (const Direction direction : all_directions) {
            const auto learn_if_it_joins = [&](Location start, Location end) {
                const Exit* exit = exit_from(view_.world(), start, direction);
                if (exit != nullptr && exit->to == end && leads_somewhere(view_, *exit)) {
                    knowledge_.learn({Discovery::Sort::way, start, direction, end});
                }
            };
            // On coming in from a map, the player can tell which exits lead to discovered cells.
            const Exit* out = exit_from(view_.world(), here, direction);
            if (from.is_cell() && out != nullptr && knowledge_.discovered(out->to)) {
                learn_if_it_joins(here, out->to);
            }
            if (direction == Direction::in || direction == Direction::out) {
                learn_if_it_joins(from, here);
                learn_if_it_joins(here, from);
            } else if (direction == opposite(taken)) {
                learn_if_it_joins(here, from);
            }
        }
    }

    /// A world that lists them after every line gets no other list.
    void list_contents(bool arriving) {
        reply_.add(view_.world().describe_always ? "" : describe_contents(wording_, arriving));
    }

    void describe_room(bool in_full, bool arriving) {
        const RoomId id = view_.here().room();
        const Room& room = view_.world().rooms[id];
        shown_lit_ = is_lit(view_);
        const std::string name =
            shown_lit_ ? wording_.area_name(view_.here()) : wording_.message("darkness_name"_msg);
        reply_.add(wording_.message("room_name"_msg, {}, {{"name", name}}), Tone::heading);
        const bool brief = room.brief && !in_full && knowledge_.seen(id);
        // With `describe: always`, the end of the reply says that it is dark.
        const std::string darkness =
            shown_lit_ || view_.world().describe_always ? "" : wording_.message("darkness"_msg);
        const std::string description =
            shown_lit_ ? wording_.text(brief ? room.brief : room.description) : darkness;
        // The description goes in last, so that the empty lines between its paragraphs are kept.
        const std::string layout = without_empty_lines(wording_.message(
            "room"_msg, {},
            {{"description", description.empty() ? "" : "\x01"},
             {"contents", view_.world().describe_always ? "" : describe_contents(wording_, arriving)},
             {"exits", describe_exits(wording_, listed_exits(view_, id))}}));
        reply_.add(replace_all(layout, "\x01", description));
    }

    void look_around() {
        const Location here = view_.here();
        looked_ = true;
        if (here.is_room()) {
            describe_room(true, false);
            return;
        }
        const Terrain& terrain = view_.terrain(here);
        reply_.add(wording_.message("standing_on"_msg, {},
                                    {{"name", wording_.area_name(here)},
                                     {"terrain", terrain.name},
                                     {"description", wording_.text(terrain.description)}}));
        list_contents(false);
        if (const Exit* exit = view_.world().exit_at(here);
            exit != nullptr && leads_somewhere(view_, *exit)) {
            reply_.add(wording_.message("exit_here"_msg));
        }
        reply_.add(describe_surroundings(wording_, Location::nowhere(), {}));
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
        reply_.add(cell.is_cell()
                       ? wording_.message("bumped"_msg, about, {{"terrain", view_.terrain(cell).name}})
                       : wording_.message("bumped_edge"_msg, about),
                   Tone::refusal);
    }

    void examine(ThingId thing) {
        const Definition& definition = view_.definition(thing);
        const std::string description = wording_.text(definition.description, thing);
        const std::string facts = facts_of(wording_, thing);
        const bool can_read = view_.place_of(Location(thing)) == view_.here() && !view_.unpaid_for(thing) &&
                              (definition.kind == Kind::clue || (definition.text && description.empty()));
        const bool can_look_inside =
            shows_contents(view_, thing) && (description.empty() || !view_.contents(Location(thing)).empty());
        if (!description.empty() || !facts.empty() || (!can_read && !can_look_inside)) {
            reply_.add(
                wording_.message("examined"_msg, {thing}, {{"description", description}, {"facts", facts}}));
        }
        if (can_read) {
            read(thing);
        }
        if (can_look_inside) {
            reply_.add(describe_holder(wording_, thing));
        }
    }

    void read(ThingId thing) {
        const std::string text = text_of(wording_, thing);
        if (!view_.is(thing, Kind::clue)) {
            reply_.add(text);
            return;
        }
        if (knowledge_.learn(
                {.sort = Discovery::Sort::clue, .subject = Location(thing), .detail = view_.here()})) {
            news_.found = true;
        } else if (style_.hurried) {
            return;
        }
        reply_.add(wording_.message("clue"_msg, {thing}, {{"text", text}}), Tone::clue);
    }

    void note_things(const Things& things) {
        constexpr Work work_of_noting_a_thing = 50;
        reply_.work += things.size() * work_of_noting_a_thing;
        for (const ThingId thing : things) {
            if (!knowledge_.seen(thing)) {
                news_.things.push_back(thing);
            }
            const Location where = view_.carried(thing) ? Location::hero() : view_.place_of(Location(thing));
            knowledge_.learn({.sort = Discovery::Sort::thing, .subject = Location(thing), .detail = where});
        }
    }

    void observe(Location came_from = {}) {
        update_memory(view_, std::span(journal_).subspan(std::exchange(observed_, journal_.size())),
                      came_from, knowledge_);
        const Location here = view_.here();
        if (here.is_room()) {
            knowledge_.learn({Discovery::Sort::room, here});
            if (is_lit(view_)) {
                knowledge_.learn({Discovery::Sort::room_seen, here});
            }
        } else {
            const auto [first, last] = sight_square(view_);
            reply_.work += knowledge_.discover(here.map(), first, last, reply_.discovered);
            note_things(things_in_the_distance(view_));
        }
        note_things(visible_here(view_));
        note_things(visible_in(view_, Location::hero()));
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
        if (is_lit(view_) != shown_lit_) {
            if (shown_lit_) {
                reply_.add(wording_.message("gone_dark"_msg));
            } else {
                describe_room(false, false);
            }
        }
        observe();
        const Value stamina = stamina_of(view_);
        if (style_.without_map && !style_.hurried && view_.here().is_cell()) {
            const bool sees_further = sight_range(view_) > sight_before_;
            if (!looked_ && (view_.here() != origin_ || sees_further)) {
                reply_.add(describe_surroundings(wording_, sees_further ? Location::nowhere() : origin_,
                                                 news_.things));
            }
            reply_.add(describe_stats(wording_), Tone::note);
        }
        if (is_low(view_, stamina) && !is_low(view_, stamina_before_)) {
            reply_.add(wording_.message("stamina_low"_msg, {.number = stamina}), Tone::danger);
        }
    }

    void finish_game() {
        const bool won = view_.status() == Status::won;
        const ThingId treasure = view_.winning_treasure();
        const std::string fortune = treasure ? wording_.text(view_.definition(treasure).fortune) : "";
        if (news_.ending.find(fortune) == std::string::npos) {
            reply_.add(wording_.message("ending_fortune"_msg, {}, {{"fortune", fortune}}), Tone::good);
        }
        reply_.add(wording_.message(won ? "won"_msg : "lost"_msg, {.number = view_.turn()}), Tone::heading);
        reply_.add(wording_.message("game_over"_msg), Tone::note);
    }

    View view_;
    const Journal& journal_;
    Knowledge& knowledge_;
    Reply& reply_;
    NarrationStyle style_;
    Wording wording_{view_};
    HazardWatch hazards_{view_, journal_};
    /// The changes before this one have been observed.
    std::size_t observed_ = journal_.size();
    Location origin_ = view_.here();
    Value stamina_before_ = stamina_of(view_);
    int sight_before_ = sight_range(view_);
    /// Whether the player was last told of light or of darkness.
    bool shown_lit_ = is_lit(view_);
    bool looked_ = false;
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
