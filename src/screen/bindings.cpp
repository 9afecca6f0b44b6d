#include "screen/bindings.hpp"

#include <algorithm>

namespace frupal {
namespace {

std::vector<Binding> standard_bindings() {
    return {{Key::of(U'w'), go_command(Direction::north), "north"},
            {Key::of(U'a'), go_command(Direction::west), "west"},
            {Key::of(U's'), go_command(Direction::south), "south"},
            {Key::of(U'd'), go_command(Direction::east), "east"},
            {Key::of(U'<'), go_command(Direction::up), "up"},
            {Key::of(U'>'), go_command(Direction::down), "down"},
            {Key::of(U'b'), "buy", "buy"},
            {Key::of(U'i'), "inventory", "inventory"},
            {Key::of(U'?'), "help", "help"},
            {Key::of(U'q'), "quit", "quit"},
            {Key::of(U'r'), "restart", "play again", true},
            {Key::of(U'u'), "undo", "take it back", true},
            {Key::of(U't'), std::string(title_command), "title screen", true}};
}

/// The words of a verb's first form, up to its first slot. The game guesses or asks for the rest.
std::string bare_command(const World& world, const Verb& verb) {
    Words words;
    if (!verb.forms.empty()) {
        for (const FormPart& part : world.vocabulary.forms[verb.forms.front()].parts) {
            if (part.role != FormPart::Role::word) {
                break;
            }
            if (!part.optional && !part.words.empty()) {
                words.push_back(part.words.front());
            }
        }
    }
    return join(words, " ");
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

Bindings::Bindings(const World& world) : all_(standard_bindings()) {
    if (!world.find_verb("undo")) {
        std::erase_if(all_, [](const Binding& binding) { return binding.command == "undo"; });
    }
    for (const VerbId id : world.verbs.keys()) {
        const Verb& verb = world.verbs[id];
        const Key key = Key::of(verb.hotkey);
        const bool taken = key.digit() >= 0 || verb.hotkey == U':' || find(key, Status::playing) != nullptr;
        if (verb.hotkey == 0 || verb.removed || taken) {
            continue;
        }
        if (const std::string command = bare_command(world, verb); !command.empty()) {
            all_.push_back({key, command, command, false, id});
        }
    }
}

const Binding* Bindings::find(Key key, Status status) const {
    return first_of(all_, [&](const Binding& binding) {
        return binding.key == key && (!binding.after_the_end || status != Status::playing);
    });
}

const Binding* Bindings::for_command(std::string_view command) const {
    return first_of(all_, [&](const Binding& binding) { return binding.command == command; });
}

const Binding* Bindings::for_verb(VerbId verb) const {
    return first_of(all_, [&](const Binding& binding) { return verb && binding.verb == verb; });
}

std::string Bindings::key_name(std::string_view command) const {
    const Binding* binding = for_command(command);
    return binding != nullptr ? name_of(binding->key) : "";
}

} // namespace frupal
