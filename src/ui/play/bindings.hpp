#pragma once

#include "ui/settings.hpp"
#include "ui/widgets/texts.hpp"
#include "world/world.hpp"

namespace frupal {

/// A hotkey, which is only a name for a typed command.
struct Binding {
    enum class Origin : std::uint8_t { standard, player, world };

    Key key;
    std::string command;
    /// It works only once the game is over.
    bool after_the_end = false;
    Origin origin = Origin::standard;
    /// The world's own verb that it stands for, if any.
    VerbId verb;
};

/// The commands that the screen answers itself, with those of cursor_command().
namespace screen_command {
inline constexpr std::string_view title = "title";
inline constexpr std::string_view palette = "palette";
inline constexpr std::string_view command_line = "command line";
inline constexpr std::string_view switch_mode = "switch mode";
inline constexpr std::string_view scroll_up = "scroll up";
inline constexpr std::string_view scroll_down = "scroll down";
} // namespace screen_command

inline constexpr std::string_view travel_command = "go to cursor";
inline constexpr std::string_view follow_command = "follow the clue";

std::string go_command(Direction direction);
std::string run_command(Direction direction);
std::string cursor_command(Direction direction);

class Bindings {
public:
    /// A key goes to the first that asks: the player, the standard keys, the world's verbs, the extra keys.
    Bindings(const World& world, const std::vector<ChosenKey>& chosen);

    const std::vector<Binding>& all() const { return all_; }
    /// These may be null.
    const Binding* find(Key key, Status status) const;
    const Binding* for_command(std::string_view command, Status status = Status::playing) const;
    const Binding* for_verb(VerbId verb) const;
    /// The name of a command's key, or nothing.
    std::string key_name(std::string_view command) const;
    /// The keys for north, west, south and east: "w a s d", "arrows", or nothing if none has one.
    std::string compass_keys(std::string (*command)(Direction), const Texts& texts) const;

private:
    /// Returns false if the key is taken.
    bool add(Binding binding);
    void add_world_keys(const World& world);
    void add_extra_keys(const World& world);

    std::vector<Binding> all_;
};

} // namespace frupal
