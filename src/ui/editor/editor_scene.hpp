#pragma once

#include "draw/canvas.hpp"
#include "draw/floor_view.hpp"
#include "edit/editor.hpp"

namespace frupal {

/// The edited world as it starts, with nothing hidden and the solver's answer laid over it.
class EditorScene {
public:
    /// A document that could not be loaded at all gives an empty world.
    explicit EditorScene(const edit::Editor& editor);

    const World& world() const { return *world_; }
    /// Never null.
    const std::shared_ptr<const World>& draft() const { return world_; }
    View view() const { return {*world_, state_}; }
    /// In a large world, only those that the loader finds.
    std::size_t problem_count() const { return problem_count_; }
    /// Whether it still shows what the editor has.
    bool is_of(const edit::Editor& editor) const;

    /// By room, the first room of its floor.
    std::vector<RoomId> floors() const { return floors_of_rooms(*world_, knowledge()); }
    /// The nearest on the same floor, or `from` if there is none that way.
    RoomId room_towards(RoomId from, Direction direction) const;
    void draw_rooms(const Canvas& canvas, RoomId cursor, Palette palette) const;
    Cell cell(Location place, Palette palette) const;
    /// Nothing but terrain, so a mark may be drawn over it.
    bool is_bare(Location place) const;

    /// What is in a place, in words.
    Lines details(Location place, int width) const;
    /// What the marks of the solver's answer mean; empty if there are none.
    const std::string& solver_legend() const { return legend_; }

    std::string name(DefinitionId definition) const;
    /// "price 30, removes tree"
    std::string facts(DefinitionId definition) const;

private:
    const Knowledge& knowledge() const;
    const FloorView& floor(RoomId room) const;
    void trace(const std::vector<Action>& plan);
    bool is_out_of_reach(Location place) const;

    std::shared_ptr<const World> world_;
    State state_;
    /// Every room and every way between them, and the last floor that was shown. Each is made when needed.
    mutable std::optional<Knowledge> knowledge_;
    mutable FloorView floor_;
    std::size_t problem_count_ = 0;
    bool has_solution_ = false;
    /// The places of the winning game, each with an arrow for how it was last left.
    std::map<Location, char32_t> route_;
    std::string legend_;
    std::optional<Reach> reach_;
    bool reach_is_certain_ = false;
};

} // namespace frupal
