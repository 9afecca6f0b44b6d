#include "edit/file_text.hpp"

#include "edit/edit_error.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/strings.hpp"

#include <algorithm>

namespace frupal::edit {
namespace {

std::size_t size_of_marks(std::string_view stored) {
    std::size_t size = 0;
    while (stored.substr(size).starts_with(byte_order_mark)) {
        size += byte_order_mark.size();
    }
    return size;
}

std::string_view usual_line_end(std::string_view stored) {
    std::ptrdiff_t pairs = 0;
    std::ptrdiff_t lone_returns = 0;
    for (auto at = stored.find('\r'); at != std::string_view::npos; at = stored.find('\r', at + 1)) {
        ++(stored.substr(at).starts_with("\r\n") ? pairs : lone_returns);
    }
    const auto all = pairs + lone_returns == 0 ? 0 : std::ranges::count(stored, '\n') + lone_returns;
    return 2 * pairs > all ? "\r\n" : 2 * lone_returns > all ? "\r" : "\n";
}

/// Takes so much of the text from the front of what is stored, where a line break may be two bytes.
std::string_view take_text(std::string_view& stored, std::size_t length) {
    const auto next_pair = [&](std::size_t from) { return stored.substr(0, length + 1).find("\r\n", from); };
    for (auto at = next_pair(0); at != std::string_view::npos; at = next_pair(at + 2)) {
        ++length;
    }
    const std::string_view taken = stored.substr(0, length);
    stored.remove_prefix(taken.size());
    return taken;
}

std::string utf8_with(std::string_view stored, std::span<const Splice> splices) {
    const std::string_view line_end = usual_line_end(stored);
    constexpr std::size_t usual_growth = 4096;
    std::string result;
    result.reserve(stored.size() + usual_growth);
    result += take_text(stored, size_of_marks(stored));
    std::size_t offset = 0;
    for (const Splice& splice : splices) {
        const std::size_t begin = std::max(splice.begin, offset);
        result += take_text(stored, begin - offset);
        offset = std::max(splice.end, begin);
        take_text(stored, offset - begin);
        result += replace_all(splice.text, "\n", line_end);
    }
    result += stored;
    return result;
}

} // namespace

std::string text_of_file(std::string_view bytes) {
    std::string text = decode_source(bytes);
    if (const Encoding encoding = encoding_of(bytes);
        encoding != Encoding::utf8 && encode_source(text, encoding) != bytes) {
        throw EditError("It looks like UTF-16, but is damaged.");
    }
    text.erase(0, size_of_marks(text));
    if (text.find('\r') != std::string::npos) {
        text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
    }
    return text;
}

std::string file_with(std::string_view bytes, std::span<const Splice> splices) {
    const Encoding encoding = encoding_of(bytes);
    return encoding == Encoding::utf8 ? utf8_with(bytes, splices)
                                      : encode_source(utf8_with(decode_source(bytes), splices), encoding);
}

} // namespace frupal::edit
