#include "edit/file_text.hpp"

#include "edit/edit_error.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/strings.hpp"

#include <algorithm>

namespace frupal::edit {

FileText::FileText(std::string bytes) : bytes_(std::move(bytes)), stored_(decode_source(bytes_)) {
    if (encode_source(stored_, encoding_of(bytes_)) != bytes_) {
        throw EditError("It looks like UTF-16, but is damaged.");
    }
    while (std::string_view(stored_).substr(mark_size_).starts_with(byte_order_mark)) {
        mark_size_ += byte_order_mark.size();
    }
    text_ = replace_all(replace_all(std::string_view(stored_).substr(mark_size_), "\r\n", "\n"), "\r", "\n");
}

std::string FileText::bytes_with(std::span<const Splice> splices) const {
    const auto breaks = std::ranges::count(text_, '\n');
    const auto pairs = std::ssize(stored_) - std::ssize(text_) - static_cast<std::ptrdiff_t>(mark_size_);
    const auto lone_returns = std::ranges::count(stored_, '\r') - pairs;
    const std::string_view usual_break = 2 * pairs > breaks          ? "\r\n"
                                         : 2 * lone_returns > breaks ? "\r"
                                                                     : "\n";
    std::string result = stored_.substr(0, mark_size_);
    std::string_view rest = std::string_view(stored_).substr(mark_size_);
    // `offset` counts in text(), where every line break is one byte.
    std::size_t offset = 0;
    for (const Splice& splice : splices) {
        for (; offset < splice.end && !rest.empty(); ++offset) {
            const std::string_view next = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
            result += offset < splice.begin ? next : "";
            rest.remove_prefix(next.size());
        }
        result += replace_all(splice.text, "\n", usual_break);
    }
    return encode_source(result.append(rest), encoding_of(bytes_));
}

} // namespace frupal::edit
