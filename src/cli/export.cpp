#include "cli/files.hpp"
#include "platform/files.hpp"
#include "web/exported_page.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace frupal {
namespace {

std::string read_player() {
    constexpr std::size_t largest_player = std::size_t{64} << 20;
    const std::u8string program = boost::dll::program_location().generic_u8string();
    // As the Windows zip, the Unix packages and a checkout have it.
    for (const char* folder : {"", "../share/frupal/", "../build-web/"}) {
        const std::string path =
            path_beside({program.begin(), program.end()}, std::string(folder) + "player.html");
        if (file_exists(path)) {
            return read_file(path, largest_player);
        }
    }
    throw CannotRun("frupal: cannot export, since player.html is missing. It comes with the packages, and in "
                    "a checkout `tools/web` builds it.");
}

} // namespace

ExitStatus export_page(const Options& options) {
    const std::shared_ptr<const World> world =
        options.world.empty() ? nullptr : required_world(options.world);
    const auto objection = [&] {
        constexpr std::size_t bytes_to_recognise = 1024;
        return options.force || web::is_exported_page(read_file(options.output, bytes_to_recognise))
                   ? ""
                   : "It exists and is not an exported page, so only --force replaces it";
    };
    write_output("page", options.output, objection,
                 [&] { return web::exported_page(read_player(), world.get()); });
    return ExitStatus::done;
}

} // namespace frupal
