#pragma once

#include "command/wording.hpp"
#include "game/save/autosave.hpp"
#include "narrate/narrator.hpp"

#include <memory>

namespace frupal {

/// A game's state and the player's knowledge, moved forward by actions and back by undo.
class Timeline {
public:
    /// Opens a game, and says so in `reply`.
    Timeline(const std::shared_ptr<const World>& world, std::uint64_t seed, NarrationStyle style,
             Reply& reply, std::string file = {});
    /// Goes on from a save.
    Timeline(std::shared_ptr<const World> world, Progress progress);

    const std::shared_ptr<const World>& world() const { return world_; }
    const Progress& progress() const { return *progress_; }
    View view() const { return {*world_, progress_->state, showing_.get()}; }
    /// Renews the allowance of work that the texts of one line share.
    void reset_work() { *showing_ = WorkCounter(); }
    const Knowledge& knowledge() const { return progress_->knowledge; }

    /// The game as the player last saw each part of it. It lasts until the game changes.
    View remembered() const;

    /// Plays and narrates one action. A turn that is rolled back leaves nothing in `reply` but its fault.
    Played play(const Action& action, NarrationStyle style, Reply& reply);

    /// Runs an effect as a rule would, in no time. Returns false if it went wrong and was rolled back.
    bool intervene(const Effect& effect, NarrationStyle style, Reply& reply);

    /// Runs only an action's `before` rules, in no time.
    void prepare(const Action& action, NarrationStyle style, Reply& reply);
    /// Notes that a journey will not go that way from here.
    void bar(Direction direction);

    struct Forecast {
        Status status = Status::playing;
        bool exhausted = false;
        Value stamina_spent = 0;
        bool spends_money = false;
        /// A place that it enters and that does harm, or nowhere.
        Location hazard;
        /// It gets past the `before` and `instead` rules, and finds nothing to do.
        bool unhandled = false;
    };

    /// What an action would come to. It leaves everything as it was.
    Forecast forecast(const Action& action);

    /// Makes all that was played since the last call one step of undo.
    void commit(std::string_view command, ReplayContext context = {});
    /// The same, even if nothing has changed.
    void keep(std::string_view command, ReplayContext context);
    /// Forgets the oldest steps of undo if they take more memory than this.
    void limit_history(std::size_t bytes);
    /// The actions played since the last commit.
    const std::vector<Action>& uncommitted() const { return fresh_actions_; }

    /// Each gives the command that it took back or played again; none if there is none.
    std::optional<std::string> undo();
    std::optional<std::string> redo(Reply& reply);

    /// For texts that go into a reply, and nowhere else.
    Wording telling() const { return {view(), knowledge().recital(), Wording::Use::told}; }
    /// Moves on the varying texts that have gone into the reply.
    void count_showings(Reply& reply);

    /// Reminds the player of where the hero is, at no cost.
    void describe_place(NarrationStyle style, Reply& reply);

    /// Each commit, undo and redo is passed to it.
    std::optional<Autosave> autosave;

private:
    Played narrate(const Happening& happen, NarrationStyle style, Reply& reply);

    std::shared_ptr<const World> world_;
    /// On the heap, so that a View outlives a move of the Timeline.
    std::unique_ptr<Progress> progress_;
    std::unique_ptr<WorkCounter> showing_ = std::make_unique<WorkCounter>();
    /// Made when it is asked for, and only if something has changed out of sight.
    mutable std::optional<State> remembered_;
    /// The changes since the last commit.
    Journal fresh_;
    std::vector<Action> fresh_actions_;
    /// Empty until a trace needs them.
    Table<RuleId, std::string> conditions_;
};

} // namespace frupal
