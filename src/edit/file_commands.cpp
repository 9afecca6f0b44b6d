#include "edit/commands.hpp"
#include "edit/edit_error.hpp"
#include "platform/files.hpp"
#include "platform/typed_path.hpp"

#include <fmt/format.h>

namespace frupal::edit {
namespace {

std::string full_path(std::string_view typed) {
    try {
        return absolute_path(expand_path(typed));
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot write {}: {}.", typed, failure.what()));
    }
}

Answer undo_or_redo(Editor& editor, const Arguments& arguments) {
    const bool undoes = arguments.command == "undo";
    const std::optional<std::string> label =
        undoes ? editor.buffer().undo() : editor.buffer().document().redo();
    return label ? Answer{(undoes ? "Took back: " : "Did again: ") + *label}
                 : throw EditError(fmt::format("There is nothing to {}.", arguments.command));
}

Answer save(Editor& editor, const Arguments& arguments) {
    Buffer& buffer = editor.buffer();
    DiskFile target = buffer.file();
    if (lower_case(arguments.words).starts_with("as ")) {
        target = DiskFile(full_path(trim(arguments.words.substr(3))));
        if (target.known()) {
            throw EditError(fmt::format("{} exists already. Choose another name.", target.path()));
        }
    } else if (arguments.choice({"anyway"}).empty() && target.has_changed()) {
        throw EditError(
            fmt::format("{} has changed on disk since it was read. `save anyway` replaces it, `save as FILE` "
                        "keeps both, and `reload` reads it again.",
                        target.path()));
    }
    buffer.save(std::move(target));
    return {fmt::format(
        "Saved {}.{}", buffer.file().path(),
        editor.document().loaded().world ? "" : " It cannot be played until its errors are mended.")};
}

Answer reload(Editor& editor, const Arguments& /*arguments*/) {
    editor.buffer().reload(editor.line());
    return {fmt::format("Read {} again.", editor.buffer().file().path())};
}

Answer recover(Editor& editor, const Arguments& arguments) {
    Buffer& buffer = editor.buffer();
    const std::string how = arguments.choice({"anyway", "discard"});
    const std::optional<RecoveryCopy> copy = buffer.recovery_copy();
    if (!copy) {
        throw EditError("There is no recovery copy.");
    }
    if (how == "discard") {
        copy->remove();
        return {fmt::format("Deleted {}.", copy->path)};
    }
    const bool file_is_newer = buffer.has_changed_since(*copy);
    if (how.empty() && (file_is_newer || buffer.has_unsaved_work())) {
        throw EditError(fmt::format(
            "{} lacks {}. `recover anyway` takes it up and keeps the newer text in a copy of its own, and "
            "`recover discard` deletes it.",
            copy->path,
            file_is_newer ? "the changes that have since been saved in " + buffer.file().path()
                          : "the changes that you have just made"));
    }
    const std::optional<std::string> newer = buffer.recover(editor.line(), *copy);
    editor.open_start();
    return {fmt::format("Took up {}.{}", copy->path,
                        newer ? " The text that it replaces is kept in " + *newer + "." : "")};
}

} // namespace

std::vector<Command> file_commands() {
    return {
        {undo_or_redo, "undo", "Takes back the last change."},
        {undo_or_redo, "redo", "Makes it again."},
        {save, "save [anyway], or save as FILE", "Writes the file.", true},
        {reload, "reload", "Reads the file again. Undo brings your work back."},
        {recover, "recover [anyway|discard]", "Takes up the latest recovery copy, or deletes it."},
    };
}

} // namespace frupal::edit
