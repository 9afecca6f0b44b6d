#include "game/save/save_file.hpp"

#include "engine/state/perception.hpp"
#include "game/save/save_blocks.hpp"
#include "game/save/save_updates.hpp"
#include "load/load.hpp"
#include "load/provenance.hpp"
#include "platform/unicode.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>

namespace frupal {
namespace {

constexpr std::string_view format_key = "frupal_save: ";
constexpr std::string_view checksum_key = "checksum: ";
/// The summary is the lines before this one.
constexpr std::string_view seed_key = "\nseed: ";

/// Line breaks are kept; nothing else in a stranger's save may steer the terminal.
std::string safe_text(const YAML::Node& node) {
    Words lines;
    const auto text = node.as<std::string>();
    for (const std::string_view line : split(text, '\n')) {
        lines.push_back(printable(line));
    }
    return join(lines, "\n");
}

std::vector<std::uint32_t> numbers_of(const Things& things) {
    std::vector<std::uint32_t> numbers;
    for (const ThingId thing : things) {
        if (thing) {
            numbers.push_back(thing.index());
        }
    }
    return numbers;
}

void write_conversation(YAML::Emitter& out, const Conversation& conversation) {
    const Referents& referents = conversation.referents;
    out << YAML::Key << "it" << YAML::Flow << numbers_of({referents.it});
    out << YAML::Key << "them" << YAML::Flow << numbers_of(referents.them);
    out << YAML::Key << "person" << YAML::Flow << numbers_of({referents.person});
    out << YAML::Key << "again" << YAML::DoubleQuoted << conversation.last_sentence;
    out << YAML::Key << "answers" << YAML::Flow << YAML::BeginMap;
    for (const auto& [key, things] : conversation.last_answers) {
        out << YAML::Key << key << numbers_of(things);
    }
    out << YAML::EndMap << YAML::Key << "verbose" << conversation.verbose;
    out << YAML::Key << "said" << YAML::Flow << YAML::BeginSeq;
    for (const std::string& text : conversation.last_said) {
        out << YAML::DoubleQuoted << text;
    }
    out << YAML::EndSeq;
}

void write_showings(YAML::Emitter& out, const std::vector<VariationId>& shown) {
    if (!shown.empty()) {
        out << YAML::Key << "shown" << YAML::Flow << YAML::BeginSeq;
        for (const VariationId id : shown) {
            out << id.index();
        }
        out << YAML::EndSeq;
    }
}

void read_showings(const YAML::Node& root, const World& world, Knowledge& knowledge) {
    for (const auto number :
         root["shown"] ? root["shown"].as<std::vector<std::size_t>>() : std::vector<std::size_t>()) {
        require(number < world.variations.size(), "cause_impossible_game"_msg);
        knowledge.count_showings({VariationId(number)});
    }
}

Conversation read_conversation(const YAML::Node& root, View view) {
    const auto things_in = [&](const YAML::Node& node) {
        Things things;
        for (const std::size_t number : node.as<std::vector<std::size_t>>()) {
            if (number < view.thing_count()) {
                things.emplace_back(number);
            }
        }
        return things;
    };
    const auto thing_in = [&](const YAML::Node& node) {
        return things_in(node).empty() ? ThingId() : things_in(node).front();
    };
    Conversation conversation{{thing_in(root["it"]), things_in(root["them"]), thing_in(root["person"])},
                              printable(root["again"].as<std::string>())};
    for (const auto& answer : root["answers"]) {
        if (Things things = things_in(answer.second); !things.empty()) {
            conversation.last_answers[answer.first.as<std::size_t>()] = std::move(things);
        }
    }
    conversation.verbose = root["verbose"].as<bool>();
    conversation.last_said = root["said"].as<Words>();
    return conversation;
}

/// No save has aliases, and with them a short file could hold any amount.
void refuse_aliases(const YAML::Node& node, std::size_t depth, std::size_t& bytes_left) {
    constexpr std::size_t deepest = 8;
    const std::size_t bytes = 1 + (node.IsScalar() ? node.Scalar().size() : 0);
    require(bytes <= bytes_left && depth <= deepest, "cause_too_large"_msg);
    bytes_left -= bytes;
    for (const auto& child : node) {
        if (node.IsMap()) {
            refuse_aliases(child.first, depth + 1, bytes_left);
            refuse_aliases(child.second, depth + 1, bytes_left);
        } else {
            refuse_aliases(child, depth + 1, bytes_left);
        }
    }
}

YAML::Node parsed(std::string_view text) {
    YAML::Node root = YAML::Load(std::string(text));
    std::size_t bytes_left = 2 * text.size();
    refuse_aliases(root, 0, bytes_left);
    return root;
}

/// A text editor, or a copy between systems, may have added a byte order mark and changed the line ends.
std::string as_written(std::string_view text) {
    return replace_all(without_byte_order_mark(text), "\r\n", "\n");
}

std::optional<Value> checked_format(std::string_view text) {
    require(looks_like_save(text),
            format_key.starts_with(text) ? "cause_cut_off"_msg : "cause_not_a_save"_msg);
    const std::optional<Value> format =
        parse_integer(text.substr(format_key.size(), text.find('\n') - format_key.size()));
    if (format > save_format) {
        throw SaveError("cause_newer_format"_msg, std::to_string(*format));
    }
    return format;
}

std::string hexadecimal(const boost::crc_32_type& crc) {
    return fmt::format("\"{:08x}\"", crc.checksum());
}

/// Reads up to the checksum, and checks it. Gives the lines that are not in blocks.
std::string read_document(SaveLines& lines, SaveBlocks& blocks) {
    std::string document;
    boost::crc_32_type crc;
    for (bool is_first = true;; is_first = false) {
        require(lines.next(), "cause_cut_off"_msg);
        const std::string_view line = is_first ? without_byte_order_mark(lines.line()) : lines.line();
        if (line.starts_with(checksum_key)) {
            const std::string_view checksum = trim(line.substr(checksum_key.size()));
            require(checksum.size() >= hexadecimal(crc).size(), "cause_cut_off"_msg);
            require(checksum == hexadecimal(crc), "cause_bad_checksum"_msg);
            return document;
        }
        if (!is_first) {
            crc.process_byte('\n');
        }
        crc.process_bytes(line.data(), line.size());
        if (!blocks.take(lines)) {
            document.append(line).push_back('\n');
        }
    }
}

/// How far the varying texts had come when the oldest command that can be undone was played.
void write_forgotten(YAML::Emitter& out, const Progress& progress) {
    if (progress.history.forgotten == 0) {
        return;
    }
    std::vector<std::size_t> counts = progress.knowledge.recital().counts;
    for (const VariationId id : progress.knowledge.unlogged()) {
        --counts[id.index()];
    }
    for (const Discovery& discovery : progress.knowledge.log()) {
        if (discovery.sort == Discovery::Sort::shown) {
            --counts[static_cast<std::size_t>(discovery.value)];
        }
    }
    out << YAML::Key << "forgotten" << progress.history.forgotten;
    out << YAML::Key << "recited" << YAML::Flow << counts;
}

void read_forgotten(const YAML::Node& root, const World& world, Progress& progress) {
    if (!root["forgotten"]) {
        return;
    }
    progress.history.forgotten = root["forgotten"].as<std::uint32_t>();
    const auto counts = root["recited"].as<std::vector<std::uint32_t>>();
    require(counts.size() == world.variations.size(), "cause_impossible_game"_msg);
    for (const VariationId id : world.variations.keys()) {
        progress.knowledge.add_showings(id, counts[id.index()]);
    }
}

std::string sources_key(const World& world) {
    YAML::Emitter out;
    out << YAML::BeginMap << YAML::Key << "sources" << YAML::BeginSeq;
    for (const Source& source : world.own_sources()) {
        out << YAML::BeginMap << YAML::Key << "name" << YAML::DoubleQuoted << source.name;
        out << YAML::Key << "text" << YAML::DoubleQuoted << source.text << YAML::EndMap;
    }
    out << YAML::EndSeq << YAML::EndMap;
    return {out.c_str(), out.size()};
}

std::shared_ptr<const World> world_inside(const YAML::Node& root,
                                          const std::shared_ptr<const World>& at_hand) {
    std::vector<Source> sources;
    for (const YAML::Node& source : root["sources"]) {
        sources.push_back({printable(source["name"].as<std::string>()), source["text"].as<std::string>()});
    }
    const auto same = [](const Source& one, const Source& other) {
        return one.name == other.name && one.text == other.text;
    };
    if (at_hand && std::ranges::equal(sources, at_hand->own_sources(), same)) {
        return at_hand;
    }
    const LoadResult loaded = sources.empty() ? LoadResult() : load_world_sources(sources);
    if (!loaded.world) {
        throw SaveError("cause_bad_world"_msg, loaded.errors());
    }
    return loaded.world;
}

SavedGame read_stream(std::istream& stream, const std::shared_ptr<const World>& at_hand) {
    std::array<char, 64> start{};
    const auto length = static_cast<std::size_t>(stream.read(start.data(), start.size()).gcount());
    const bool is_current = checked_format(as_written({start.data(), length})) == save_format;
    SaveLines lines(stream);
    SaveBlocks blocks;
    lines.seek(0);
    const YAML::Node root = parsed(read_document(lines, blocks));
    const std::size_t updates_start = lines.offset();
    const bool ends_its_line = lines.is_whole();
    const std::shared_ptr<const World> inside = world_inside(root, at_hand);
    const World& world = *inside;
    const SaveCodec codec(world);
    const auto seed = root["seed"].as<std::uint64_t>();
    Progress progress{seed, State(), Knowledge(world, seed)};
    read_forgotten(root, world, progress);
    blocks.read(lines, codec, root["undone"].as<std::size_t>(), progress);
    // Format 1 allows a save with neither `cues` nor `file`.
    progress.file = blocks.has_cues()      ? printable(root["file"].as<std::string>())
                    : provenance_of(world) ? ""
                                           : world_file(world);
    lines.seek(updates_start);
    const AppliedUpdates applied = apply_updates(lines, codec, progress);
    check_progress(world, progress);
    const YAML::Node closing = applied.closing.empty() ? root : parsed(applied.closing);
    progress.ending = safe_text(closing["ending"]);
    read_showings(closing, world, progress.knowledge);
    Conversation conversation = read_conversation(closing, View(world, progress.state));
    const bool may_grow = is_current && (applied.count == 0 ? ends_its_line : lines.is_whole());
    using enum SavedGame::Source;
    const SavedGame::Source source = !applied.is_whole ? partly_damaged
                                     : may_grow        ? can_grow
                                                       : needs_rewriting;
    return {inside,         std::move(progress), std::move(conversation), source,
            lines.offset(), applied.count,       applied.weight};
}

} // namespace

std::string checksum_of(std::string_view text) {
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return hexadecimal(crc);
}

SaveSummary summarize(View view) {
    const Wording wording(view);
    const Location here = view.here();
    std::string place = is_lit(view) ? wording.area_name(here) : wording.message("darkness_name"_msg);
    if (here.is_cell()) {
        place += fmt::format(" {},{}", here.point().x, here.point().y);
    }
    return {clip(view.world().title, 200), view.turn(), view.status(), clip(printable(trim(place)), 200)};
}

std::string write_closing(const std::string& ending, const Conversation& conversation,
                          const std::vector<VariationId>& shown) {
    YAML::Emitter out;
    out << YAML::Flow << YAML::BeginMap << YAML::Key << "ending" << YAML::DoubleQuoted << ending;
    write_conversation(out, conversation);
    write_showings(out, shown);
    out << YAML::EndMap;
    return out.c_str();
}

std::string write_save(const World& world, const Progress& progress, const Conversation& conversation) {
    const SaveCodec codec(world);
    const SaveSummary summary = summarize(View(world, progress.state));
    YAML::Emitter out;
    out << YAML::BeginMap << YAML::Key << "frupal_save" << save_format;
    out << YAML::Key << "title" << YAML::DoubleQuoted << summary.title;
    out << YAML::Key << "turn" << summary.turn;
    out << YAML::Key << "status" << std::string(status_ids[static_cast<std::size_t>(summary.status)]);
    out << YAML::Key << "place" << YAML::DoubleQuoted << summary.place;
    out << YAML::Key << "file" << YAML::DoubleQuoted << progress.file;
    out << YAML::Key << "seed" << progress.seed;
    out << YAML::Key << "ending" << YAML::DoubleQuoted << progress.ending;
    write_conversation(out, conversation);
    write_showings(out, progress.knowledge.unlogged());
    write_forgotten(out, progress);
    out << YAML::EndMap;
    std::string text = fmt::format("{}\n", out.c_str());
    write_blocks(codec, progress, text);
    text += sources_key(world);
    text += fmt::format("\n{}{}\n", checksum_key, checksum_of(text));
    return text;
}

SavedGame read_save(std::string_view text, const std::shared_ptr<const World>& at_hand) {
    std::istringstream stream{std::string(text)};
    return read_save(stream, at_hand);
}

SavedGame read_save(std::istream& stream, const std::shared_ptr<const World>& at_hand) {
    try {
        return read_stream(stream, at_hand);
    } catch (const YAML::Exception& failure) {
        throw SaveError("cause_damaged"_msg, printable(failure.msg));
    }
}

bool looks_like_save(std::string_view start) {
    return without_byte_order_mark(start).starts_with(format_key);
}

SaveSummary summarize_save(std::string_view start, std::string_view end) {
    const std::string plain = as_written(start);
    checked_format(plain);
    require(plain.find(seed_key) != std::string::npos, "cause_cut_off_or_damaged"_msg);
    try {
        const YAML::Node root = YAML::Load(plain.substr(0, plain.find(seed_key)));
        const auto text = [&](const char* key) { return printable(root[key].as<std::string>("")); };
        SaveSummary summary{printable(root["title"].as<std::string>()), root["turn"].as<Value>(),
                            status_with_id(text("status")), text("place"), text("file")};
        update_summary(as_written(end), summary);
        return summary;
    } catch (const YAML::Exception&) {
        throw SaveError("cause_bad_first_lines"_msg);
    }
}

} // namespace frupal
