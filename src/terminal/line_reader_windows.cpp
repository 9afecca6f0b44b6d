#include "terminal/line_reader.hpp"

namespace frupal {

std::unique_ptr<LineReader> LineReader::open(Console& /*console*/) {
    // The console has editing keys and a history of its own.
    return nullptr;
}

std::size_t LineReader::system_limit() {
    // What os::read() asks the console for, less the line's ending.
    return 8190;
}

} // namespace frupal
