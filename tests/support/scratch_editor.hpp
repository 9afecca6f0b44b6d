#pragma once

#include "edit/editor.hpp"
#include "support/data_folder.hpp"

namespace frupal::testing {

/// An editor on a file of its own, which holds exactly these bytes.
class ScratchEditor {
public:
    explicit ScratchEditor(const std::string& bytes);

    /// Fails the test if the command fails. Gives the answer.
    std::string operator()(std::string_view line);
    /// Fails the test unless the command fails and changes nothing. Gives the answer.
    std::string refusal(std::string_view line);

    const std::string& bytes() const { return editor.document().bytes(); }
    std::string on_disk() const;

    DataFolder folder;
    std::string path;
    edit::Editor editor;
};

} // namespace frupal::testing
