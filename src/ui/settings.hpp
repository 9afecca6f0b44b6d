#pragma once

#include "draw/key.hpp"
#include "draw/theme.hpp"
#include "platform/strings.hpp"

namespace frupal {

struct ChosenKey {
    Key key;
    /// Empty for a key that is to do nothing.
    std::string command;
};

/// What the player has chosen in settings.yaml.
struct Settings {
    Palette palette = Palette::color;
    bool mouse = true;
    std::vector<ChosenKey> keys;
    /// What was wrong with the file, each as "FILE:LINE:COLUMN: warning: ...". The rest of it still counts.
    Words warnings;
    /// Not from the file. A web page has no paths to type, no editor and nothing to quit to.
    bool is_in_browser = false;
};

Settings read_settings(const std::string& name, std::string_view text);

/// The user's own, or the defaults if there is no such file. It never fails.
Settings load_settings();

} // namespace frupal
