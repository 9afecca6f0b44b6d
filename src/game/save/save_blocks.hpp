#pragma once

#include "game/save/save_codec.hpp"
#include "game/save/save_lines.hpp"

// `state`, `history` and `cues` are YAML block scalars that can have millions of lines. They are written and
// read here, since the YAML library would hold several copies of each.
namespace frupal {

/// The keys from `state` to `cues`.
void write_blocks(const SaveCodec& codec, const Progress& progress, std::string& text);

/// What a first reading of a save finds of its blocks.
class SaveBlocks {
public:
    /// Returns whether the line that has just been read belongs to a block.
    bool take(const SaveLines& lines);
    bool has_cues() const { return cues_.has_value(); }

    /// Reads the state and the history, of which the last so many commands are undone. Throws a SaveError.
    void read(SaveLines& lines, const SaveCodec& codec, std::size_t undone, Progress& progress) const;

private:
    enum class Block : std::uint8_t { none, state, history, cues };

    Block open_ = Block::none;
    /// Where each starts.
    std::optional<std::size_t> state_;
    std::optional<std::size_t> history_;
    /// They come after the history, and are needed while it is read.
    std::optional<std::string> cues_;
};

} // namespace frupal
