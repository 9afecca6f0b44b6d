#include "load/compile/compile.hpp"
#include "load/passes.hpp"

namespace frupal {

namespace {

Words standard_ids(Documents standard) {
    Words ids;
    for (const Node& file : standard) {
        for (const Entry& entry : file.entries) {
            ids.push_back(entry.key.text);
        }
    }
    return ids;
}

} // namespace

void read_messages(Loader& loader, Documents standard, Documents documents) {
    World& world = loader.world;
    const std::size_t first_text = world.texts.size();
    // For each message, those that its standard text uses.
    std::vector<Words> parameters;
    for (const Node& file : standard) {
        loader.each_entry(&file, [&](const Entry& entry) {
            Words used;
            world.messages[stable_hash(entry.key.text)] = world.texts.add(
                compile_text(loader, entry.value, {.parameters = &used, .declares_parameters = true}));
            parameters.push_back(std::move(used));
        });
    }
    for (const Node& document : documents) {
        loader.each_entry(document.find("messages"), [&](const Entry& entry) {
            const std::string id = as_id(entry.key);
            const auto found = world.messages.find(stable_hash(id));
            if (found == world.messages.end()) {
                throw LoadError(entry.key, "there is no message called '{}'{}", id,
                                did_you_mean(id, standard_ids(standard)));
            }
            Words allowed = parameters[found->second.index() - first_text];
            allowed.insert(allowed.end(), {"money", "stamina", "distance"});
            world.texts[found->second] = compile_text(loader, entry.value, {.parameters = &allowed});
        });
    }
}

} // namespace frupal
