#pragma once

#include "draw/canvas.hpp"
#include "game/save/save_store.hpp"
#include "ui/widgets/key_hints.hpp"
#include "ui/widgets/texts.hpp"

namespace frupal {

struct ListedSave {
    StoredSave file;
    SaveSummary summary;
    /// Why it cannot be opened; empty if its summary can be read.
    std::string damage;

    /// When it was written, in local time.
    std::string date() const;
};

/// The most recently written first.
std::vector<ListedSave> list_saves();

/// The part of the title screen that lists every autosave and slot by world, to go on with or to delete.
class GamesPage {
public:
    explicit GamesPage(std::vector<ListedSave> saves);

    /// Returns the save to open, once one is chosen.
    std::optional<StoredSave> press(Key key);
    void draw(const Canvas& canvas) const;
    KeyHints hints() const;

    bool wants_to_close = false;
    /// Shown until the next key.
    std::string error;

private:
    void delete_selected();

    Texts texts_;
    /// Those of one world stand together, and the world that was played last comes first.
    std::vector<ListedSave> saves_;
    int selected_ = 0;
    bool is_asking_to_delete_ = false;
};

} // namespace frupal
