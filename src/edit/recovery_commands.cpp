// The part of Editor that keeps unsaved work on the disk, and takes it up again.
#include "edit/edit_error.hpp"
#include "edit/editor.hpp"

#include <fmt/format.h>

#include <utility>

namespace frupal::edit {

UnsavedWork Editor::unsaved_work() const {
    return {document_.bytes(), file_.checksum()};
}

std::string Editor::update_recovery_copy() {
    if (!has_unsaved_work()) {
        drop_recovery_copy();
        return {};
    }
    try {
        own_copy_ = write_recovery_copy(file_.path(), unsaved_work(), Sync::no, own_copy_);
        cannot_keep_copy_ = false;
        return {};
    } catch (const EditError& error) {
        return std::exchange(cannot_keep_copy_, true) ? "" : error.what();
    }
}

void Editor::drop_recovery_copy() {
    if (const std::optional<RecoveryCopy> copy = std::exchange(own_copy_, std::nullopt)) {
        copy->remove();
    }
}

void Editor::put_back_recovered(std::size_t steps_kept) {
    for (; !recovered_.empty() && recovered_.back().steps > steps_kept; recovered_.pop_back()) {
        write_recovery_copy(file_.path(), recovered_.back().work, Sync::yes);
    }
}

std::string Editor::abandon() {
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

std::optional<RecoveryCopy> Editor::recovery_copy() const {
    return latest_recovery_copy(file_.path(), saved_, own_copy_);
}

bool Editor::has_changed_since(const RecoveryCopy& copy) const {
    const std::string base = copy.work().base;
    return !file_.is_new() &&
           (base.empty() ? is_older_than_file(copy, file_.path()) : base != file_.checksum());
}

Answer Editor::recover(const Arguments& arguments) {
    const std::string how = lower_case(arguments.words);
    if (!how.empty() && how != "anyway" && how != "discard") {
        arguments.fail();
    }
    const std::optional<RecoveryCopy> copy = recovery_copy();
    if (!copy) {
        throw EditError("There is no recovery copy.");
    }
    if (how == "discard") {
        copy->remove();
        return {fmt::format("Deleted {}.", copy->path)};
    }
    const bool file_is_newer = has_changed_since(*copy);
    if (how.empty() && (file_is_newer || has_unsaved_work())) {
        throw EditError(fmt::format(
            "{} lacks {}. `recover anyway` takes it up and keeps the newer text in a copy of its own, and "
            "`recover discard` deletes it.",
            copy->path,
            file_is_newer ? "the changes that have since been saved in " + file_.path()
                          : "the changes that you have just made"));
    }
    std::string done = fmt::format("Took up {}.", copy->path);
    if (file_is_newer || has_unsaved_work()) {
        const RecoveryCopy newer = write_recovery_copy(file_.path(), unsaved_work(), Sync::yes, own_copy_);
        done += fmt::format(" The text that it replaces is kept in {}.", newer.path);
    }
    document_.replace(line_, copy->work().bytes);
    recovered_.push_back({copy->work(), document_.steps()});
    own_copy_ = copy;
    solution_.reset();
    open_start();
    return {done};
}

} // namespace frupal::edit
