#include "edit/file_text.hpp"

#include "edit/edit_error.hpp"
#include "platform/strings.hpp"

#include <algorithm>

namespace frupal::edit {

FileText::FileText(std::string bytes)
    : bytes_(std::move(bytes)), encoding_(encoding_of(bytes_)), stored_(decode_source(bytes_)) {
    if (encode_source(stored_, encoding_) != bytes_) {
        throw EditError("It looks like UTF-16, but is damaged.");
    }
    while (std::string_view(stored_).substr(mark_size_).starts_with(byte_order_mark)) {
        mark_size_ += byte_order_mark.size();
    }
    std::size_t returns = 0;
    text_.reserve(stored_.size());
    for (std::size_t index = mark_size_; index < stored_.size(); ++index) {
        if (stored_[index] == '\r' && stored_[index + 1] == '\n') {
            long_breaks_.push_back(text_.size());
            ++index;
        }
        returns += stored_[index] == '\r' ? 1 : 0;
        text_ += stored_[index] == '\r' ? '\n' : stored_[index];
    }
    const auto breaks = static_cast<std::size_t>(std::ranges::count(text_, '\n'));
    if (2 * long_breaks_.size() > breaks) {
        usual_break_ = "\r\n";
    } else if (2 * returns > breaks) {
        usual_break_ = "\r";
    }
}

std::size_t FileText::stored_offset(std::size_t offset) const {
    return mark_size_ + offset +
           static_cast<std::size_t>(std::ranges::lower_bound(long_breaks_, offset) - long_breaks_.begin());
}

std::string FileText::bytes_with(std::span<const Splice> splices) const {
    std::string stored;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        const std::size_t begin = std::max(copied, stored_offset(splice.begin));
        stored.append(stored_, copied, begin - copied);
        stored += replace_all(splice.text, "\n", usual_break_);
        copied = std::max(begin, stored_offset(splice.end));
    }
    return encode_source(stored.append(stored_, copied), encoding_);
}

} // namespace frupal::edit
