#include "load/passes.hpp"
#include "world/limits.hpp"

namespace frupal {
namespace {

void declare_kinds(Loader& loader) {
    constexpr std::u32string_view glyphs = U"*,&=+%PF!T$?S";
    static_assert(glyphs.size() == kind_ids.size());
    for (std::size_t index = 0; index < kind_ids.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        Definition definition{.id = std::string(kind_ids[index]), .kind = kind, .glyph = glyphs[index]};
        definition.parent = kind == Kind::thing ? DefinitionId() : DefinitionId(0);
        definition.name = loader.name_from(definition.id);
        definition.openable = kind == Kind::door;
        if (kind == Kind::container) {
            definition.properties.set(property::open, 1);
        }
        if (kind == Kind::scenery || kind == Kind::door || kind == Kind::person || kind == Kind::obstacle ||
            kind == Kind::clue) {
            definition.properties.set(property::fixed, 1);
        }
        loader.drafts.add({.read = true});
        loader.names.declare(definition.id, {loader.world.definitions.add(definition)});
    }
    for (const std::string_view name : property::ids) {
        const PropertyId id = loader.world.property_ids.add(std::string(name));
        loader.world.property_types.add(id == property::price || id == property::position ? Type::number
                                                                                          : Type::truth);
        loader.properties_by_name.emplace(name, id);
    }
}

std::string free_id(Loader& loader, const Entry& entry) {
    try {
        std::string id = as_id(entry.key);
        loader.names.check_free(id, entry.key.spot);
        return id;
    } catch (const LoadError&) {
        loader.names.mark_broken(entry.key.text);
        throw;
    }
}

void declare_definition(Loader& loader, const Entry& entry) {
    const std::string id = free_id(loader, entry);
    const Node* parent = entry.value.find("is");
    if (meaning_as<DefinitionId>(loader.names.find_hidden(id, entry.key.spot.file)) && parent == nullptr) {
        loader.problems.warn(entry.key.spot,
                             "this hides the library's '{0}' and keeps nothing of it; add `is: {0}` to build "
                             "on it, or `is: thing` to start afresh",
                             id);
    }
    const bool builds_on_hidden = parent != nullptr && lower_case(trim(parent->text)) == id;
    const DefinitionId definition = loader.world.definitions.add({.id = id});
    loader.drafts.add({.body = &entry.value, .spot = entry.key.spot, .named = true});
    loader.origins.definitions[definition] = entry.key.spot;
    loader.names.declare(id, {definition, entry.key.spot, builds_on_hidden});
}

/// A room, a map or a variable that hides one of its own sort takes over its place in the table.
template <class IdType, class Row>
IdType declare_row(Loader& loader, const Entry& entry, Table<IdType, Row>& rows, Entries<IdType>& entries) {
    const std::string id = free_id(loader, entry);
    const auto hidden = meaning_as<IdType>(loader.names.find_hidden(id, entry.key.spot.file));
    const IdType row = hidden ? hidden : rows.add({.id = id});
    if (!hidden) {
        entries.add(nullptr);
    }
    entries[row] = &entry;
    loader.names.declare(id, {row, entry.key.spot, static_cast<bool>(hidden)});
    return row;
}

/// With a table of the wrong shape, every mention of what it was meant to hold would be an error.
void check_tables(Loader& loader, const Node& document) {
    for (const std::string_view key : {"things", "maps", "rooms", "stats", "vars", "terrain", "regions"}) {
        const Node* table = document.find(key);
        if (table != nullptr && !loader.problems.attempt([&] { as_entries(*table); })) {
            throw LoadAbandoned();
        }
    }
}

void declare_entry(Loader& loader, const std::string& table, const Entry& entry) {
    World& world = loader.world;
    if (table == "things") {
        declare_definition(loader, entry);
    } else if (table == "maps") {
        declare_row(loader, entry, world.maps, loader.map_entries);
    } else if (table == "regions") {
        declare_row(loader, entry, world.regions, loader.region_entries);
    } else if (table == "stats" || table == "vars") {
        const VariableId id = declare_row(loader, entry, world.variables, loader.variable_entries);
        world.variables[id].is_stat = table == "stats";
    } else if (table == "rooms") {
        declare_row(loader, entry, world.rooms, loader.room_entries);
        if (world.rooms.size() > limits::rooms) {
            loader.problems.abandon(entry.key.spot, "there are more rooms than the limit of 20,000");
        }
    }
}

} // namespace

void declare_names(Loader& loader, Documents documents) {
    declare_kinds(loader);
    for (const Node& document : documents) {
        loader.names.add_file(document.spot.file);
        check_tables(loader, document);
        for (const Entry& table : document.entries) {
            for (const Entry& entry : table.value.entries) {
                loader.problems.attempt([&] { declare_entry(loader, table.key.text, entry); });
            }
        }
    }
}

} // namespace frupal
