// The editor's forms for things and terrains.
#include "command/wording.hpp"
#include "edit/lookup.hpp"
#include "platform/unicode.hpp"
#include "ui/editor/editor_fields.hpp"
#include "ui/editor/editor_forms.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

using namespace form_fields;

/// Fields that are not keys of the world file.
constexpr const char* second_target = "(also removes)";
constexpr const char* scope = "(scope)";

Field color_field(const std::string& offered, std::string help) {
    Words colors(color_ids.begin(), color_ids.end());
    colors.insert(colors.begin(), offered.empty() ? 1 : 0, "");
    return {"Colour", "color", offered, std::move(help), colors};
}

/// The keys that have a value, for something new. A name that its id would give anyway is left out.
Words filled_keys(const EditorForm& form, const std::string& id) {
    Words keys;
    for (const std::string& key : form.keys()) {
        const std::string value = form.value(key);
        if (key == "removes" && !form.value(second_target).empty()) {
            keys.push_back(fmt::format("removes: [{}, {}]", value, form.value(second_target)));
        } else if (!value.empty() && key != second_target &&
                   (key != "name" || value != replace_all(id, "_", " "))) {
            keys.push_back(key_text(key, value));
        }
    }
    return keys;
}

Words obstacle_ids(const World& world) {
    Words ids;
    for (const DefinitionId id : edit::named_definitions(world)) {
        if (world.definitions[id].kind == Kind::obstacle) {
            ids.push_back(world.definitions[id].id);
        }
    }
    return ids;
}

/// The figures that matter for a thing of its kind.
FormFields figures_of(const World& world, const Definition& thing) {
    FormFields fields;
    switch (thing.kind) {
    case Kind::obstacle:
        return {number(
            "Effort", "effort", thing.effort,
            "What it costs to clear by hand. Make it more than the hero has, and only a tool will do.")};
    case Kind::treasure: return {number("Worth", "worth", thing.worth, "The money that it brings.")};
    case Kind::clue:
        return {{"Truthful",
                 "truthful",
                 thing.truthful ? "true" : "false",
                 "Every statement of a false clue is false.",
                 {"true", "false"}}};
    case Kind::tool:
        fields.push_back(number("Rating", "rating", thing.rating, "The effort is divided by this."));
        break;
    case Kind::food:
        fields.push_back(number("Restores", "restores", thing.restores, "The stamina that it gives back."));
        break;
    default: break;
    }
    if (world.hero.money) {
        fields.push_back(number("Price", "price", thing.properties.get(property::price),
                                "What it costs to buy. At 0 it is there for the taking."));
    }
    return fields;
}

/// `parent` is what it inherits, unless a field says.
EditorForm definition_form(const std::shared_ptr<const World>& world, std::string title, FormFields fields,
                           const std::string& parent) {
    return {std::move(title), std::move(fields), [world, parent](const EditorForm& form) {
                const std::string id = edit::id_for(*world, edit::Sort::thing, required(form, "name"));
                if (edit::definition_with_id(*world, id)) {
                    throw edit::EditError(fmt::format("There is a '{}' already. Choose another name.", id));
                }
                Words keys = filled_keys(form, id);
                std::erase_if(keys, [](const std::string& key) { return key.starts_with("is:"); });
                keys.insert(keys.begin(),
                            key_text("is", form.value("is").empty() ? parent : form.value("is")));
                return Words{fmt::format("define {} {}", id, join(keys, ", "))};
            }};
}

} // namespace

EditorForm new_thing_form(const std::shared_ptr<const World>& draft, Kind kind) {
    const World& world = *draft;
    const std::string kind_id(kind_ids[static_cast<std::size_t>(kind)]);
    Definition usual{.kind = kind, .restores = 20, .effort = 20, .rating = 2, .worth = 100};
    usual.properties.set(property::price, kind == Kind::thing ? 0 : 20);
    FormFields fields{name_field()};
    Words obstacles = obstacle_ids(world);
    if (kind == Kind::obstacle) {
        fields.push_back({"Class", "is", kind_id, "Tools that remove its class remove it too.", obstacles});
    } else if (kind == Kind::tool && !obstacles.empty()) {
        fields.push_back(
            {"Removes", "removes", obstacles.back(), "An obstacle, or a class of them.", obstacles});
        obstacles.insert(obstacles.begin(), "");
        fields.push_back({"Also removes", second_target, "", "Another, if you like.", obstacles});
    }
    std::ranges::move(figures_of(world, usual), std::back_inserter(fields));
    if (kind == Kind::treasure) {
        fields.push_back({"Winning text", "win", "", "With a text here, finding it wins the game."});
    }
    fields.push_back({"Character", "glyph", "", "How it shows on a map. Empty for the usual one.", {}, true});
    fields.push_back(color_field("", "The colour of that character."));
    fields.push_back(description_field());
    return definition_form(draft, "New " + kind_id, std::move(fields), kind_id);
}

EditorForm new_class_form(const std::shared_ptr<const World>& draft) {
    return definition_form(
        draft, "New class of obstacle",
        {{"Name", "name", "", "A tool that removes a class removes every obstacle of that class."},
         number("Effort", "effort", 20, "For those of the class that give none of their own.")},
        "obstacle");
}

EditorForm new_terrain_form(const edit::Editor& editor, const std::shared_ptr<const World>& draft) {
    const LoadResult& loaded = editor.document().loaded();
    constexpr std::u32string_view glyphs = U"^,;=%&_+-/";
    const auto unused =
        std::ranges::find_if(glyphs, [&](char32_t glyph) { return !loaded.terrain_glyphs.contains(glyph); });
    return {"New terrain",
            {name_field(),
             {"Character",
              "glyph",
              unused != glyphs.end() ? encode_utf8(*unused) : "",
              "It stands for the terrain in the file, and where there is no colour.",
              {},
              true},
             color_field("yellow", "The colour of its cells."),
             number("Cost", "cost", 1, "The stamina that a step on to it takes."),
             {"Blocks", "blocks", "false", "Only a vehicle can cross what blocks.", {"false", "true"}},
             description_field()},
            [world = draft](const EditorForm& form) {
                const std::string id = edit::id_for(*world, edit::Sort::terrain, required(form, "name"));
                if (edit::terrain_with_id(*world, id)) {
                    throw edit::EditError(fmt::format("There is a '{}' already. Choose another name.", id));
                }
                return Words{fmt::format("terrain {} {}", id, join(filled_keys(form, id), ", "))};
            }};
}

EditorForm copy_form(const EditorScene& scene, DefinitionId definition, const std::string& where) {
    const Definition& thing = scene.world().definitions[definition];
    const auto text = [&](TextId id) { return Wording(scene.view()).text(id); };
    FormFields fields = figures_of(scene.world(), thing);
    if (thing.kind == Kind::clue) {
        fields.push_back({"Text", "text", text(thing.text), "Empty to have it worked out from the map."});
    }
    fields.push_back(description_field(text(thing.description)));
    if (std::ranges::count(kind_ids, thing.id) == 0) {
        fields.push_back(
            {"Applies to", scope, "", "Just this one, or its whole kind.", {"this copy", "every copy"}});
    }
    return {capitalize(scene.name(definition)), std::move(fields),
            [id = thing.id, where](const EditorForm& form) {
                Words keys;
                for (const std::string& key : form.keys()) {
                    if (key != scope && form.has_changed(key)) {
                        keys.push_back(key_text(key, form.value(key)));
                    }
                }
                const std::string start =
                    form.has_changed(scope) ? "define " + id : "set " + id + " " + where;
                return keys.empty() ? Words() : Words{start + " " + join(keys, ", ")};
            }};
}

} // namespace frupal
