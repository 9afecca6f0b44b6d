#include "game/about.hpp"

namespace frupal {

Words about_world(const Wording& wording) {
    const World& world = wording.view().world();
    const std::string title =
        wording.message("title"_msg, {}, {{"title", world.title}, {"author", world.author}});
    Words paragraphs{
        wording.message("version"_msg, {},
                        {{"title", title}, {"release", world.version}, {"version", FRUPAL_VERSION}}),
        world.blurb, world.credits};
    std::erase(paragraphs, "");
    return paragraphs;
}

} // namespace frupal
