#include "save/save_store.hpp"

#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr std::string_view extension = ".save";
constexpr std::string_view autosave_prefix = "autosave-";
constexpr std::size_t largest_save = std::size_t{1} << 30;
constexpr std::size_t most_in_memory = std::size_t{256} << 20;
constexpr std::size_t summary_bytes = 4096;

bool is_slot(std::string_view name) {
    return !name.empty() && std::ranges::all_of(decode_utf8(name), [](char32_t one) {
        return is_letter_or_digit(one) || one == U'_' || one == U'-';
    });
}

std::string saves_folder() {
    return data_folder() + "/saves";
}

std::string path_of(const std::string& name) {
    // Slots ignore letter case, as some file systems do.
    return is_slot(name) ? saves_folder() + "/" + lower_case(name) + std::string(extension) : name;
}

/// What autosave_slot() put at the end of a random world's slot.
std::optional<Provenance> provenance_in(const std::string& slot) {
    const std::vector<std::string_view> parts = split(slot, '-');
    if (parts.size() < 6 || !parse_integer(parts[parts.size() - 3])) {
        return std::nullopt;
    }
    const Words last(parts.end() - 4, parts.end());
    return Provenance{.kind = last[0], .seed = last[3], .size = last[1], .difficulty = last[2]};
}

template <class Work>
auto giving_cause(Work work) {
    try {
        return work();
    } catch (const FileError& failure) {
        const std::string cause = failure.what();
        throw SaveError(lower_case(cause.substr(0, 1)) + cause.substr(1));
    }
}

} // namespace

void SaveStore::write(const std::string& name, const std::string& text) {
    if (in_memory_) {
        std::size_t bytes = text.size();
        for (const auto& [other, kept] : memory_) {
            bytes += other == name ? 0 : kept.size();
        }
        if (bytes > most_in_memory) {
            throw SaveError("a test's saves may take up 256 MiB in all");
        }
        memory_[name] = text;
        return;
    }
    giving_cause([&] {
        const std::string path = path_of(name);
        if (is_slot(name)) {
            create_folders(saves_folder());
        } else if (file_exists(path) && !looks_like_save(read_file(path, summary_bytes))) {
            throw SaveError("a file that is not a saved game is there already");
        }
        replace_file(path, text);
    });
}

void SaveStore::write_autosave(const std::string& slot, const std::string& text, SaveMark origin) {
    // Logging out ends every open game at the same moment.
    std::optional<FileLock> one_at_a_time;
    if (!in_memory_) {
        giving_cause([&] {
            create_folders(saves_folder());
            one_at_a_time.emplace(data_folder() + "/autosave.lock");
        });
    }
    if (has(slot)) {
        const std::string there = read(slot);
        const std::string earlier = "earlier-" + slot;
        // A damaged file must not take the place of a game that can be played.
        if (SaveMark(there) != origin && (is_whole_save(there) || !has(earlier))) {
            write(earlier, there);
        }
    }
    write(slot, text);
}

std::string SaveStore::read(const std::string& name) const {
    if (!has(name)) {
        throw SaveError("there is no such save");
    }
    if (in_memory_) {
        return memory_.at(name);
    }
    return giving_cause([&] {
        const std::string start = read_file(path_of(name), summary_bytes);
        return looks_like_save(start) ? read_file(path_of(name), largest_save) : start;
    });
}

bool SaveStore::has(const std::string& name) const {
    return in_memory_ ? memory_.contains(name) : giving_cause([&] { return file_exists(path_of(name)); });
}

Words SaveStore::slots() const {
    Words names;
    for (const auto& [name, text] : memory_) {
        names.push_back(name);
    }
    try {
        for (const std::string& file : in_memory_ ? Words() : files_by_age(saves_folder())) {
            const std::string name = file.substr(0, file.rfind('.'));
            if (file.ends_with(extension) && is_slot(name)) {
                names.push_back(name);
            }
        }
    } catch (const FileError&) {
        return {}; // With no home there are no slots.
    }
    return names;
}

std::string autosave_slot(const World& world) {
    const std::string slot = std::string(autosave_prefix) + clip(join(words_of(world.title), "-"), 40);
    // Random worlds share their titles.
    const std::optional<Provenance> made = provenance_of(world);
    return slot + (made ? "-" + join(Words{made->kind, made->size, made->difficulty, made->seed}, "-") : "");
}

Autosaves find_autosaves() {
    Autosaves found;
    for (const std::string& slot : SaveStore().slots()) {
        if (!slot.starts_with(autosave_prefix)) {
            continue;
        }
        try {
            const std::string start = giving_cause([&] { return read_file(path_of(slot), summary_bytes); });
            found.sound.push_back({slot, summarize_save(start), provenance_in(slot)});
        } catch (const SaveError& failure) {
            found.damaged.push_back(fmt::format("The save {} cannot be opened: {}. Its file is {}", slot,
                                                failure.what(), printable(path_of(slot))));
        }
    }
    return found;
}

} // namespace frupal
