#include "edit/buffer.hpp"

#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "load/keys.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::edit {
namespace {

std::string blank_world(const std::string& path) {
    constexpr std::size_t width = 40;
    constexpr std::size_t height = 16;
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const std::string title = capitalize(join(words_of(file.substr(0, file.rfind('.'))), " "));
    std::string text = fmt::format(
        "format: 1\ntitle: {}\nuse: frupal\nhero: {{start: land 0 0}}\n\nmaps:\n  land:\n    tiles: |\n",
        emit_inline(scalar(title.empty() ? "Untitled" : title), false));
    for (std::size_t row = 0; row < height; ++row) {
        text += "      " + std::string(width, '.') + "\n";
    }
    return text;
}

/// A library, or a world with mistakes, may lack a `format`. All sorts of YAML have a `version`.
bool looks_like_a_world(const Node& root) {
    const auto known = std::ranges::count_if(root.entries, [](const Entry& entry) {
        return entry.key.text != "version" && key_named(world_keys, entry.key.text) != nullptr;
    });
    return root.find("frupal_save") == nullptr &&
           (root.find("format") != nullptr || 2 * known >= std::ssize(root.entries));
}

} // namespace

Buffer::Buffer(const std::string& path)
    : file_(path), document_(path, file_.is_new() ? blank_world(path) : *file_.known()),
      saved_(document_.bytes()) {
    if (!looks_like_a_world(document_.tree())) {
        throw EditError(fmt::format("{} is not a world: expected keys such as `format` and `rooms`.", path));
    }
}

std::optional<std::string> Buffer::undo() {
    put_back_recovered(std::max<std::size_t>(document_.steps(), 1) - 1);
    return document_.undo();
}

void Buffer::save(DiskFile target) {
    if (target.path() == document_.name()) {
        target.write(document_.bytes());
    } else {
        Document moved = document_;
        moved.rename(target.path());
        target.write(moved.bytes());
        document_ = std::move(moved);
    }
    file_ = std::move(target);
    saved_ = document_.bytes();
    has_unsaved_work_ = false;
    recovered_.clear();
    drop_recovery_copy();
}

void Buffer::reload(const std::string& label) {
    DiskFile now(file_.path());
    if (!now.known()) {
        throw EditError(fmt::format("There is no {} to read.", file_.path()));
    }
    put_back_recovered(0);
    document_.replace(label, *now.known());
    file_ = std::move(now);
    saved_ = document_.bytes();
}

void Buffer::close() {
    put_back_recovered(0);
    drop_recovery_copy();
}

std::string Buffer::note_change() {
    has_unsaved_work_ = document_.bytes() != saved_;
    if (!has_unsaved_work()) {
        drop_recovery_copy();
        return {};
    }
    try {
        own_copy_ = write_recovery_copy(file_.path(), unsaved_work(), Sync::no, own_copy_);
        cannot_keep_copy_ = false;
        return {};
    } catch (const EditError& error) {
        return std::exchange(cannot_keep_copy_, true) ? "" : std::string(" ") + error.what();
    }
}

void Buffer::drop_recovery_copy() {
    if (const std::optional<RecoveryCopy> copy = std::exchange(own_copy_, std::nullopt)) {
        copy->remove();
    }
}

void Buffer::put_back_recovered(std::size_t steps_kept) {
    for (; !recovered_.empty() && recovered_.back().steps > steps_kept; recovered_.pop_back()) {
        write_recovery_copy(file_.path(), recovered_.back().work, Sync::yes);
    }
}

std::string Buffer::abandon() {
    if (!has_unsaved_work()) {
        return {};
    }
    try {
        const RecoveryCopy copy = write_recovery_copy(file_.path(), unsaved_work(), Sync::yes, own_copy_);
        own_copy_.reset();
        cannot_keep_copy_ = false;
        return fmt::format("The unsaved work is in {}.", copy.path);
    } catch (const EditError& error) {
        cannot_keep_copy_ = true;
        return error.what();
    }
}

std::optional<RecoveryCopy> Buffer::recovery_copy() const {
    return latest_recovery_copy(file_.path(), saved_, own_copy_);
}

bool Buffer::has_changed_since(const RecoveryCopy& copy) const {
    const std::string base = copy.work().base;
    return !file_.is_new() &&
           (base.empty() ? time_written(copy.path) <= time_written(file_.path()) : base != file_.checksum());
}

std::optional<std::string> Buffer::recover(const std::string& label, const RecoveryCopy& copy) {
    std::optional<std::string> newer;
    if (has_changed_since(copy) || has_unsaved_work()) {
        newer = write_recovery_copy(file_.path(), unsaved_work(), Sync::yes, own_copy_).path;
    }
    document_.replace(label, copy.work().bytes);
    recovered_.push_back({copy.work(), document_.steps()});
    own_copy_ = copy;
    return newer;
}

} // namespace frupal::edit
