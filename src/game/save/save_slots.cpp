#include "game/save/save_slots.hpp"

#include "platform/typed_path.hpp"

#include <algorithm>

namespace frupal {

OpenedSave open_save(const StoredSave& file, std::string text, bool autosaves,
                     const std::shared_ptr<const World>& at_hand) {
    OpenedSave save{read_save(text, at_hand)};
    if (autosaves) {
        save.autosave = file.is_autosave ? Autosave(file.path, text.size(), save.game) : Autosave();
    }
    save.autosave_text = file.is_autosave ? std::move(text) : "";
    return save;
}

void SaveSlots::store(const std::string& name, const WorldKey& world, std::string text) {
    if (!in_memory_) {
        store_save(name, world, text);
        return;
    }
    constexpr std::size_t most_in_memory = std::size_t{256} << 20;
    std::size_t bytes = text.size();
    for (const auto& [other, kept] : texts_) {
        bytes += other == name ? 0 : kept.size();
    }
    if (bytes > most_in_memory) {
        throw SaveError("cause_test_saves_too_large"_msg);
    }
    texts_[name] = std::move(text);
}

std::pair<StoredSave, std::string> SaveSlots::fetch(const std::string& name, const WorldKey& world,
                                                    const std::string& passed_over) const {
    if (in_memory_) {
        return {{}, texts_.contains(name) ? texts_.at(name) : throw SaveError("cause_no_such_save"_msg)};
    }
    const StoredSave file = find_save(name, &world, passed_over);
    return {file, read_save_file(file.path)};
}

bool SaveSlots::means_last_game(const std::string& name) const {
    return lower_case(name) == "autosave" && !texts_.contains(name);
}

Words SaveSlots::suggestions(const std::string& name, const WorldKey& world) const {
    constexpr std::size_t most_suggested = 12;
    Words slots = in_memory_ || looks_like_path(name) ? Words() : slots_of(world);
    for (const auto& [slot, text] : texts_) {
        slots.push_back(slot);
    }
    slots.resize(std::ranges::count(slots, as_file_name(name)) != 0 ? 0
                                                                    : std::min(slots.size(), most_suggested));
    return slots;
}

std::string SaveSlots::shown(const std::string& name) const {
    return in_memory_ ? name : shown_in_full(name);
}

} // namespace frupal
