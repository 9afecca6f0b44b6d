#pragma once

#include <istream>
#include <string>

namespace frupal {

/// Reads a save a line at a time, so that a long one is never in memory whole.
class SaveLines {
public:
    explicit SaveLines(std::istream& stream) : stream_(&stream) {}

    /// Returns false at the end. A copy between systems may have changed the line ends.
    bool next() {
        if (!std::getline(*stream_, line_)) {
            return false;
        }
        is_whole_ = !stream_->eof();
        offset_ += line_.size() + (is_whole_ ? 1 : 0);
        if (line_.ends_with('\r')) {
            line_.pop_back();
        }
        return true;
    }

    std::string_view line() const { return line_; }
    /// Whether the last line that was read has its line end.
    bool is_whole() const { return is_whole_; }

    /// Of the line that is read next.
    std::size_t offset() const { return offset_; }
    void seek(std::size_t offset) {
        stream_->clear();
        stream_->seekg(static_cast<std::streamoff>(offset));
        offset_ = offset;
    }

private:
    std::istream* stream_;
    std::string line_;
    std::size_t offset_ = 0;
    bool is_whole_ = true;
};

} // namespace frupal
