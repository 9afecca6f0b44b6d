#include "support/scratch_editor.hpp"

#include "platform/files.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::string written(const std::string& path, const std::string& bytes) {
    replace_file(path, bytes);
    return path;
}

} // namespace

ScratchEditor::ScratchEditor(const std::string& bytes)
    : path(written(folder / "world.yaml", bytes)), editor(path) {}

std::string ScratchEditor::operator()(std::string_view line) {
    const edit::Answer answer = editor.run(line);
    CHECK_MESSAGE(!answer.failed, std::string(line), ": ", answer.text);
    return answer.text;
}

std::string ScratchEditor::refusal(std::string_view line) {
    const std::string before = bytes();
    const edit::Answer answer = editor.run(line);
    CHECK_MESSAGE(answer.failed, std::string(line), ": ", answer.text);
    CHECK_EQ(bytes(), before);
    return answer.text;
}

std::string ScratchEditor::on_disk() const {
    return read_file(path, std::string::npos);
}

} // namespace frupal::testing
