#include "game/save/save_store.hpp"

#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/typed_path.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace frupal {
namespace {

constexpr std::string_view save_extension = ".save";
/// With it, no slot is one of Windows' devices, such as "con".
constexpr std::string_view slot_prefix = "slot-";
constexpr std::size_t largest_save = std::size_t{1} << 30;
constexpr std::size_t summary_bytes = 8192;

std::string saves_folder() {
    return data_folder() + "/saves/";
}

template <class Work>
auto giving_cause(Work work) {
    try {
        return work();
    } catch (const FileError& failure) {
        throw SaveError("cause_from_system"_msg, as_cause(failure.what()));
    }
}

std::string hyphenated(std::string_view text) {
    return clip(join(words_of(text), "-"), 40);
}

std::string through_links(const std::string& file) {
    try {
        return real_path(file);
    } catch (const FileError&) {
        return file; // It may come from a save that was made on another machine.
    }
}

/// Whether the name is "autosave", or that of an autosave. No slot can have it.
bool names_an_autosave(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower == "autosave" || lower.starts_with("autosave-") || lower.starts_with("earlier-autosave-");
}

bool is_saved_from(const StoredSave& save, const WorldKey& world) {
    try {
        return save.folder.empty() ? save.summary().title == world.title : save.folder == world.folder;
    } catch (const SaveError&) {
        return true; // Opening it gives the reason.
    }
}

/// A save of format 1, or one whose world has been moved or deleted, may be asked for by name in any world.
/// The quick one, which a key restores, has to have the same title.
bool has_no_world(const StoredSave& save, const WorldKey& world) {
    try {
        const SaveSummary summary = save.summary();
        const bool is_stray = save.folder.empty() || (!summary.file.empty() && !file_exists(summary.file));
        return is_stray && (save.name != quick_slot || summary.title == world.title);
    } catch (const SaveError&) {
        return false;
    }
}

} // namespace

std::string as_cause(std::string_view error) {
    return lower_case(error.substr(0, 1)).append(error.substr(std::min<std::size_t>(error.size(), 1)));
}

WorldKey::WorldKey(const World& world, const std::string& file) : title(printable(clip(world.title, 200))) {
    const std::optional<Provenance> made = provenance_of(world);
    const std::string recipe =
        made ? "-" + join(Words{made->kind, made->size, made->difficulty, made->seed}, "-") : "";
    const std::string source = file.empty() ? world.own_sources().front().name : through_links(file);
    const std::string name = source.substr(source.rfind('/') + 1);
    const std::string checksum = checksum_of(source + recipe + (file.empty() ? title : ""));
    folder = hyphenated(name.substr(0, name.rfind('.'))) + "-" + replace_all(checksum, "\"", "");
    autosave_name = "autosave-" + hyphenated(world.title) + recipe;
}

SaveSummary StoredSave::summary() const {
    return giving_cause(
        [&] { return summarize_save(read_file(path, summary_bytes), read_file_end(path, summary_bytes)); });
}

std::optional<Provenance> StoredSave::made() const {
    const std::vector<std::string_view> parts = split(name, '-');
    if (!is_autosave || parts.size() < 6 || !parse_integer(parts[parts.size() - 3])) {
        return std::nullopt;
    }
    const Words last(parts.end() - 4, parts.end());
    return Provenance{.kind = last[0], .seed = last[3], .size = last[1], .difficulty = last[2]};
}

std::vector<StoredSave> stored_saves() {
    std::vector<StoredSave> saves;
    try {
        for (const std::string& file : files_by_age(saves_folder())) {
            if (!file.ends_with(save_extension)) {
                continue;
            }
            const std::size_t slash = file.rfind('/');
            std::string name = file.substr(slash + 1, file.size() - save_extension.size() - (slash + 1));
            const bool has_folder = slash != std::string::npos;
            // In a world's folder, a name comes after "slot-" or after a game's number.
            name.erase(0, has_folder ? name.find('-') + 1 : 0);
            saves.push_back({saves_folder() + file, has_folder ? file.substr(0, slash) : "", name,
                             names_an_autosave(name) && name != "autosave"});
        }
    } catch (const FileError&) {
        return {}; // With no home there are none.
    }
    return saves;
}

void store_save(const std::string& name, const WorldKey& world, const std::string& text) {
    giving_cause([&] {
        if (looks_like_path(name)) {
            const std::string path = expand_path(name);
            require(!file_exists(path) || looks_like_save(read_file(path, summary_bytes)),
                    "cause_not_a_save_to_replace"_msg);
            replace_file(path, text);
        } else {
            const std::string slot = as_file_name(name);
            require(!names_an_autosave(slot), "cause_reserved_name"_msg);
            const std::string folder = saves_folder() + world.folder;
            create_folders(folder);
            replace_file(fmt::format("{}/{}{}{}", folder, slot_prefix, slot, save_extension), text);
        }
    });
}

std::string new_autosave_path(const WorldKey& world) {
    std::random_device random;
    return giving_cause([&] {
        return fmt::format("{}{}/{:08x}{:04x}-{}{}", saves_folder(), world.folder, random(),
                           random() & 0xFFFFU, world.autosave_name, save_extension);
    });
}

StoredSave save_at(const std::string& path) {
    for (const StoredSave& save : stored_saves()) {
        if (absolute_path(save.path) == path) {
            return save;
        }
    }
    return {path};
}

StoredSave find_save(const std::string& name, const WorldKey* world, const std::string& passed_over) {
    const std::string path = expand_path(name);
    if (looks_like_path(name)) {
        return giving_cause([&] { return save_at(absolute_path(path)); });
    }
    std::vector<StoredSave> saves = stored_saves();
    const std::string wanted = as_file_name(name);
    std::erase_if(saves, [&](const StoredSave& save) {
        return save.path == passed_over ||
               (fold_case(save.name) != wanted && !(wanted == "autosave" && save.is_autosave));
    });
    std::ranges::stable_partition(saves, &StoredSave::is_autosave);
    auto found = std::ranges::find_if(
        saves, [&](const StoredSave& save) { return world == nullptr || is_saved_from(save, *world); });
    if (found == saves.end() && wanted != "autosave") {
        found = std::ranges::find_if(
            saves, [&](const StoredSave& save) { return save.is_autosave || has_no_world(save, *world); });
    }
    if (found != saves.end()) {
        return *found;
    }
    if (is_save_file(path)) {
        return {path};
    }
    throw saves.empty() || wanted == "autosave" || wanted == quick_slot
        ? SaveError("cause_no_such_save"_msg)
        : SaveError("cause_other_world"_msg, saves.front().path);
}

Words slots_of(const WorldKey& world) {
    Words names;
    for (const StoredSave& save : stored_saves()) {
        if (!save.is_autosave && is_saved_from(save, world) && std::ranges::count(names, save.name) == 0) {
            names.push_back(printable(save.name));
        }
    }
    return names;
}

SavedGame read_save_file(const std::string& path, const std::shared_ptr<const World>& at_hand) {
    return giving_cause([&] {
        require(file_exists(path), "cause_no_such_save"_msg);
        std::ifstream file = open_file(path);
        require(file_size(path) <= largest_save || !is_save_file(path), "cause_too_large"_msg);
        return read_save(file, at_hand);
    });
}

bool is_save_file(const std::string& path) {
    try {
        return looks_like_save(read_file(path, summary_bytes));
    } catch (const FileError&) {
        return false;
    }
}

void prune_finished_games(const WorldKey& world) {
    constexpr int most_kept = 10;
    int finished = 0;
    for (const StoredSave& save : stored_saves()) {
        try {
            if (save.is_autosave && save.folder == world.folder && save.summary().status != Status::playing &&
                ++finished > most_kept) {
                remove_file(save.path);
            }
        } catch (const std::runtime_error&) {
            continue; // One that cannot be read or deleted is left for the player.
        }
    }
}

} // namespace frupal
