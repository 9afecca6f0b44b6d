#include "load/compile/compile.hpp"
#include "load/passes.hpp"

#include <fmt/format.h>

namespace frupal {

void read_messages(Loader& loader, Documents standard, Documents documents) {
    World& world = loader.world;
    std::map<std::string, std::set<std::string>> parameters;
    for (const Node& file : standard) {
        loader.each_entry(&file, [&](const Entry& entry) {
            std::set<std::string>& names = parameters[entry.key.text] = {"money", "stamina", "distance"};
            world.messages[entry.key.text] = world.texts.add(
                compile_text(loader, entry.value, {.parameters = &names, .declares_parameters = true}));
        });
    }
    for (const Node& document : documents) {
        loader.each_entry(document.find("messages"), [&](const Entry& entry) {
            const std::string id = as_id(entry.key);
            if (!parameters.contains(id)) {
                Words known;
                for (const auto& [other, names] : parameters) {
                    known.push_back(other);
                }
                throw LoadError(
                    entry.key, fmt::format("there is no message called '{}'{}", id, did_you_mean(id, known)));
            }
            world.texts[world.messages[id]] =
                compile_text(loader, entry.value, {.parameters = &parameters[id]});
        });
    }
}

} // namespace frupal
