// A cross build cannot run frupal_preparse, so its program parses every file as it starts.
#include "load/yaml/preparsed.hpp"

namespace frupal {

std::span<const PreparsedNode> preparsed_nodes(std::string_view /*path*/) {
    return {};
}

} // namespace frupal
