#include "import/import.hpp"
#include "cli/files.hpp"
#include "load/yaml/documents.hpp"
#include "platform/files.hpp"

#include <iostream>

namespace frupal {
namespace {

Imported import_file(const Options& options) {
    try {
        return import_game({options.world, find_source(options.world)},
                           {options.wins.begin(), options.wins.end()});
    } catch (const FileError& failure) {
        throw cannot("read", options.world, failure);
    } catch (const std::invalid_argument& failure) {
        throw CannotRun(std::string("frupal: --win: ") + failure.what() + ".");
    }
}

} // namespace

ExitStatus import_world(const Options& options) {
    const Imported imported = import_file(options);
    if (!imported.yaml) {
        throw CannotRun(imported.diagnostics.front().format());
    }
    write_output("world", options.output, unless_forced(options.force), [&] { return *imported.yaml; });
    for (const std::string& note : imported.notes) {
        (options.output == "-" ? std::cerr : std::cout) << note << '\n';
    }
    return ExitStatus::done;
}

} // namespace frupal
