#include "ui/play/bindings.hpp"

#include "command/spell.hpp"
#include "narrate/own_words.hpp"
#include "world/file_verbs.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr std::array wasd_directions{Direction::north, Direction::west, Direction::south, Direction::east};
constexpr std::array<Key, 4> arrow_keys{
    {{Key::Code::up}, {Key::Code::left}, {Key::Code::down}, {Key::Code::right}}};

bool has_verb(const World& world, std::string_view id) {
    const VerbId verb = world.find_verb(id);
    return verb && !world.verbs[verb].removed;
}

/// In the spelling by which the menu looks for a command's key.
std::string usual_spelling(const std::string& command) {
    const std::string lower = lower_case(command);
    if (const std::optional<Direction> direction = direction_with_id(lower)) {
        return go_command(*direction);
    }
    // After "save" or "restore" comes a path, where letter case matters.
    return lower == "overview"                                                ? "map"
           : lower.starts_with("go ") || lower.find(' ') == std::string::npos ? lower
                                                                              : command;
}

template <class Test>
const Binding* first_of(const std::vector<Binding>& bindings, Test test) {
    const auto found = std::ranges::find_if(bindings, test);
    return found == bindings.end() ? nullptr : &*found;
}

} // namespace

std::string go_command(Direction direction) {
    return "go " + std::string(id_of(direction));
}

std::string run_command(Direction direction) {
    return "run " + std::string(id_of(direction));
}

std::string cursor_command(Direction direction) {
    return "cursor " + std::string(id_of(direction));
}

Bindings::Bindings(const World& world, const std::vector<ChosenKey>& chosen)
    : all_{{Key::of(U'r'), "restart", true}, {Key::of(U't'), std::string(screen_command::title), true}} {
    if (has_verb(world, "undo")) {
        add({Key::of(U'u'), "undo", true});
    }
    for (const ChosenKey& choice : chosen) {
        add({choice.key, usual_spelling(choice.command), false, Binding::Origin::player});
    }
    add({Key::of(U'<'), go_command(Direction::up)});
    add({Key::of(U'>'), go_command(Direction::down)});
    add({Key::of(U'b'), "buy"});
    add({Key::of(U'i'), "inventory"});
    add({Key::of(U'?'), "help"});
    add({Key::of(U'q'), "quit"});
    add({Key::of(U':'), std::string(screen_command::command_line)});
    for (std::size_t index = 0; index < wasd_directions.size(); ++index) {
        add({Key::of(U"wasd"[index]), go_command(wasd_directions[index])});
        add({arrow_keys[index], cursor_command(wasd_directions[index])});
    }
    add_world_keys(world);
    add_extra_keys(world);
    // A key that the player has unbound was listed only so that nothing else would take it.
    std::erase_if(all_, [](const Binding& binding) { return binding.command.empty(); });
}

bool Bindings::add(Binding binding) {
    if (binding.key.digit() >= 0 || find(binding.key, Status::playing) != nullptr) {
        return false;
    }
    all_.push_back(std::move(binding));
    return true;
}

void Bindings::add_world_keys(const World& world) {
    for (const VerbId id : world.verbs.keys()) {
        const Verb& verb = world.verbs[id];
        // The game guesses or asks for the rest.
        const std::string command =
            verb.hotkey == 0 || verb.removed || verb.forms.empty() ? "" : verb_words(world, id);
        // A key may save the game, but not under the guise of another verb.
        if (command.empty() || (!uses_files(verb) && may_use_files(world, command))) {
            continue;
        }
        for (Binding& binding : all_) {
            if (binding.origin == Binding::Origin::player &&
                in_own_words(world, id, binding.command) == command) {
                binding.verb = id;
            }
        }
        add({Key::of(verb.hotkey), command, false, Binding::Origin::world, id});
    }
}

void Bindings::add_extra_keys(const World& world) {
    // Each takes the first of its keys that is free.
    const auto offer = [&](std::u32string_view keys, std::string_view verb, std::string_view command) {
        for (const char32_t key : keys) {
            if ((!verb.empty() && !has_verb(world, verb)) || add({Key::of(key), std::string(command)})) {
                return;
            }
        }
    };
    for (std::size_t index = 0; index < wasd_directions.size(); ++index) {
        offer(std::u32string_view(U"WASD").substr(index, 1), "stride", run_command(wasd_directions[index]));
    }
    offer(U"gG", "travel", travel_command);
    offer(U"xX", "explore", "explore");
    if (world.maps.size() > 0 && is_of_use(world, "journal")) {
        offer(U"fF", "follow", follow_command);
    }
    offer(U"mM", "map", "map");
    offer(U"jJ", "journal", "journal");
    offer(U"uz", "undo", "undo");
    offer(U"UZ", "redo", "redo");
    offer(U"K", "save", "save");
    offer(U"L", "restore", "restore");
    offer(U"pP", "", screen_command::palette);
}

const Binding* Bindings::find(Key key, Status status) const {
    return first_of(all_, [&](const Binding& binding) {
        return binding.key == key && (!binding.after_the_end || status != Status::playing);
    });
}

const Binding* Bindings::for_command(std::string_view command, Status status) const {
    return first_of(all_, [&](const Binding& binding) {
        return binding.command == command && find(binding.key, status) == &binding;
    });
}

const Binding* Bindings::for_verb(VerbId verb) const {
    return first_of(all_, [&](const Binding& binding) { return verb && binding.verb == verb; });
}

std::string Bindings::key_name(std::string_view command) const {
    const Binding* binding = for_command(command);
    return binding != nullptr ? name_of(binding->key) : "";
}

std::string Bindings::compass_keys(std::string (*command)(Direction), const Texts& texts) const {
    Words names;
    for (const Direction direction : wasd_directions) {
        const std::string name = key_name(command(direction));
        names.push_back(name.empty() ? "-" : name);
    }
    const std::string keys = join(names, " ");
    return keys == "Up Left Down Right" ? texts("arrow_keys"_msg) : keys == "- - - -" ? "" : keys;
}

} // namespace frupal
