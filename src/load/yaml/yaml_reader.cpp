#include "load/yaml/yaml_reader.hpp"

#include "load/yaml/yaml_traps.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

namespace frupal {
namespace {

/// A file's text without the spaces and tabs at the ends of its lines. Nobody can see them, but YAML keeps
/// them in a block of text, or fails on them. Under `tiles` the spaces stay, since one may be a tile.
struct TrimmedText {
    explicit TrimmedText(std::string_view source) {
        text.reserve(source.size());
        std::size_t tiles_indent = std::string::npos;
        for (std::size_t start = 0; start < source.size();) {
            const std::size_t end = std::min(source.find('\n', start), source.size());
            const std::string_view line = source.substr(start, end - start);
            std::size_t length = line.find_last_not_of(" \t") + 1;
            if (const std::size_t indent = line.find_first_not_of(' ');
                length > 0 && (tiles_indent == std::string::npos || indent <= tiles_indent)) {
                tiles_indent = line.substr(indent).starts_with("tiles:") ? indent : std::string::npos;
            } else if (tiles_indent != std::string::npos) {
                length = std::min(line.find('\t', length), line.size());
            }
            text += line.substr(0, length);
            if (length < line.size()) {
                cuts[text.size()] = end - text.size();
            }
            text += source.substr(end, 1);
            start = end + 1;
        }
    }

    std::size_t offset_in_source(std::size_t offset) const {
        const auto later = cuts.lower_bound(offset);
        return later == cuts.begin() ? offset : offset + std::prev(later)->second;
    }

    std::string text;
    /// For each offset in `text` at which bytes were cut, how many have been cut so far.
    std::map<std::size_t, std::size_t> cuts;
};

/// Roughly the bytes that a value takes, and how deep it goes.
struct Extent {
    std::size_t bytes = 0;
    std::size_t depth = 0;
};

Extent extent_of(const Node& node) {
    Extent extent{node.text.size() + 16, 0};
    const auto include = [&](const Node& inner) {
        const Extent part = extent_of(inner);
        extent = {extent.bytes + part.bytes, std::max(extent.depth, part.depth + 1)};
    };
    std::ranges::for_each(node.items, include);
    for (const Entry& entry : node.entries) {
        include(entry.key);
        include(entry.value);
    }
    return extent;
}

/// For `\_`, the escape of a no-break space, yaml-cpp gives the byte that it has in Latin-1.
std::string with_no_break_spaces_repaired(std::string_view text) {
    std::string repaired;
    while (const std::optional<std::size_t> bad = find_invalid_utf8(text)) {
        repaired.append(text.substr(0, *bad)).append(text[*bad] == '\xA0' ? "\u00A0" : text.substr(*bad, 1));
        text.remove_prefix(*bad + 1);
    }
    return repaired.append(text);
}

/// Builds Nodes from yaml-cpp's events. Its own tree loses duplicate keys and is slow to search.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(Problems& problems, std::uint32_t file, const TrimmedText& input)
        : problems_(&problems), file_(file), input_(&input) {}

    Spot spot(const YAML::Mark& mark) const {
        if (mark.pos < 0 || static_cast<std::size_t>(mark.pos) >= input_->text.size()) {
            return problems_->spot_at(file_, problems_->text(file_).find_last_not_of(" \n") + 1);
        }
        const std::size_t offset = input_->offset_in_source(static_cast<std::size_t>(mark.pos));
        return {file_, static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(mark.line + 1)};
    }

    Node finish() {
        // YAML takes the first word of `&c. and more` for an anchor.
        for (const auto& [anchor, spot] : unused_anchors_) {
            problems_->warn(spot,
                            "YAML takes & and its word for an anchor, which no alias uses; if it is part "
                            "of the text, put it in quotes");
        }
        root_.spot.file = file_;
        return std::move(root_);
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override { finished_ = true; }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (!finished_) {
            add({.spot = spot(mark)}, anchor);
        }
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            throw LoadError(spot(mark), "this alias is inside the value that it names, which is a cycle");
        }
        unused_anchors_.erase(anchor);
        const Extent extent = extent_of(found->second);
        check_depth(spot(mark), extent.depth);
        count_copy(spot(mark), extent);
        add(found->second, 0);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Node node = start(Node::Shape::scalar, mark, tag);
        node.text = value;
        std::ranges::replace(node.text, '\t', ' ');
        const auto unusual = [](char byte) { return (byte < ' ' || byte > '~') && byte != '\n'; };
        if (std::ranges::any_of(node.text, unusual)) {
            check_characters(node);
        }
        if (tag == "?") {
            warn_if_cut_by_comment(*problems_, node);
            if (anchor != 0) {
                unused_anchors_[anchor] = node.spot;
            }
        }
        add(std::move(node), anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(start(Node::Shape::list, mark, tag), anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(start(Node::Shape::map, mark, tag), anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor = 0;
        std::optional<Node> key;
    };

    Node start(Node::Shape shape, const YAML::Mark& mark, const std::string& tag) const {
        const Spot where = spot(mark);
        if (finished_) {
            throw LoadError(where, "a second YAML document starts here, and a world is one; if that is not "
                                   "meant, look at the indentation");
        }
        const bool tagged = !tag.empty() && tag != "?" && tag != "!";
        const bool bare_tag = tag == "!" && problems_->text(file_).substr(where.offset).starts_with('!');
        if (tagged || bare_tag) {
            throw LoadError(where, "YAML takes ! for a tag; if it is text, put it in quotes");
        }
        return {.shape = shape, .spot = where};
    }

    void check_characters(Node& node) const {
        node.text = with_no_break_spaces_repaired(node.text);
        const std::u32string characters = decode_utf8(node.text);
        const auto control =
            std::ranges::find_if(characters, [](char32_t one) { return is_control(one) && one != U'\n'; });
        if (control != characters.end() || find_invalid_utf8(node.text)) {
            // It cannot be seen, so its number is the way to find it.
            const std::string code =
                control != characters.end() ? fmt::format(" (U+{:04X})", std::uint32_t{*control}) : "";
            problems_->error(node.spot, "a control character{} is not allowed in a text", code);
            node.text = printable(node.text);
        }
    }

    void check_depth(Spot where, std::size_t more) const {
        if (stack_.size() + more > limits::nesting) {
            throw LoadError(where, "this is nested deeper than the limit of {}", limits::nesting);
        }
    }

    void count_copy(Spot where, Extent extent) {
        copied_ += extent.bytes;
        if (copied_ > limits::yaml_bytes) {
            throw LoadError(where, "with its aliases written out, the world is over the limit of 16 MiB");
        }
    }

    void open(Node node, YAML::anchor_t anchor) {
        check_depth(node.spot, 1);
        stack_.push_back({std::move(node), anchor});
    }

    void close() {
        Open top = std::move(stack_.back());
        stack_.pop_back();
        rejoin_cells(problems_->text(file_), top.node);
        rejoin_calls(*problems_, top.node);
        drop_repeated_keys(top.node.entries);
        add(std::move(top.node), top.anchor);
    }

    void drop_repeated_keys(std::vector<Entry>& entries) const {
        std::map<std::string, Spot> first_seen;
        std::erase_if(entries, [&](const Entry& entry) {
            const auto [first, is_new] = first_seen.emplace(entry.key.text, entry.key.spot);
            if (!is_new) {
                problems_->error(entry.key.spot, "the key {} is here twice; the first is on line {}",
                                 in_quotes(entry.key.text), first->second.line);
            }
            return !is_new;
        });
    }

    void add(Node node, YAML::anchor_t anchor) {
        if (anchor != 0) {
            count_copy(node.spot, extent_of(node));
            anchors_[anchor] = node;
        }
        if (stack_.empty()) {
            root_ = std::move(node);
            return;
        }
        Open& top = stack_.back();
        if (top.node.is_list()) {
            top.node.items.push_back(std::move(node));
        } else if (!top.key) {
            top.key = std::move(node);
        } else {
            add_entry(top.node, std::move(*top.key), std::move(node));
            top.key.reset();
        }
    }

    void add_entry(Node& map, Node key, Node value) const {
        if (!key.is_scalar()) {
            throw LoadError(key, "YAML does not read this key as text; put it in quotes");
        }
        if (value.is_empty()) {
            value.spot = key.spot;        // Its own mark is at whatever comes next.
        } else if (key.text != "tiles") { // They have a check of their own, which knows the glyphs.
            warn_if_block_is_cut(*problems_, key, value);
        }
        map.entries.push_back({std::move(key), std::move(value)});
        problems_->correct(map.entries.back());
    }

    Problems* problems_;
    std::uint32_t file_;
    const TrimmedText* input_;
    Node root_;
    std::vector<Open> stack_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::map<YAML::anchor_t, Spot> unused_anchors_;
    std::size_t copied_ = 0;
    bool finished_ = false;
};

/// yaml-cpp scans all that is inside brackets before it reports any of it, at 200 bytes for each bracket.
/// Reading only the start lets the limit on nesting refuse a pile of them first.
void refuse_deep_brackets(Problems& problems, std::uint32_t file, const TrimmedText& trimmed) {
    constexpr int pile = 1000;
    int open = 0;
    std::size_t end = 0;
    for (; end < trimmed.text.size() && open < pile; ++end) {
        const char byte = trimmed.text[end];
        open =
            byte == ']' || byte == '}' ? std::max(open - 1, 0) : open + (byte == '[' || byte == '{' ? 1 : 0);
    }
    if (open == pile) {
        std::istringstream start(trimmed.text.substr(0, end));
        TreeBuilder builder(problems, file, trimmed);
        try {
            YAML::Parser(start).HandleNextDocument(builder);
        } catch (const YAML::Exception&) {
            return; // It is only a part, and the whole may be sound.
        }
    }
}

} // namespace

Node read_yaml(Problems& problems, std::uint32_t file) {
    check_source_text(problems, file);
    const TrimmedText trimmed(problems.text(file));
    refuse_deep_brackets(problems, file, trimmed);
    // Without a last line that is not blank, yaml-cpp lets an unclosed quote swallow the rest in silence.
    std::istringstream input(trimmed.text + "\n#");
    TreeBuilder builder(problems, file, trimmed);
    try {
        YAML::Parser parser(input);
        parser.HandleNextDocument(builder);
        // No loop: on a stray comma it finds empty documents for ever. Twice more passes over a final `---`.
        if (parser.HandleNextDocument(builder) && parser.HandleNextDocument(builder)) {
            throw LoadError(problems.spot_at(file, problems.text(file).find_last_not_of(" \n")),
                            "there is something after the end of the YAML document");
        }
    } catch (const YAML::Exception& failure) {
        throw explain_syntax_error(problems, builder.spot(failure.mark), failure.msg);
    }
    return builder.finish();
}

} // namespace frupal
