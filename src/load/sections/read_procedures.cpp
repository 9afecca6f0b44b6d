// Procedures, and the rules that run those that are scheduled.
#include "load/compile/build.hpp"
#include "load/passes.hpp"

namespace frupal {
namespace {

void read_parameters(Loader& loader, Procedure& procedure, const Node* takes) {
    constexpr std::array<std::string_view, 5> names{"number", "flag", "location", "direction", "text"};
    constexpr std::array types{Type::number, Type::truth, Type::location, Type::direction, Type::text};
    loader.each_entry(takes, [&](const Entry& entry) {
        const std::string name = as_id(entry.key);
        if (const std::string_view as = Names::reserved_as(name); !as.empty()) {
            throw LoadError(entry.key, "'{}' is reserved as {}; choose another name", name, as);
        }
        const Type type = types.at(as_choice(entry.value, names, "type"));
        procedure.parameters.emplace_back(name,
                                          loader.add_internal_variable(procedure.id + "." + name, type));
    });
}

void add_timer_rule(Loader& loader, ProcedureId id) {
    const Procedure& procedure = loader.world.procedures[id];
    const build::At at{procedure.source};
    const Expression timer = at.variable(loader.world, procedure.timer);
    loader.add_derived_rule(
        {.patterns = {{.trigger = Trigger::each_turn}},
         .condition = at.both(at.compare(timer, Op::unequal, at.number(Procedure::unscheduled)),
                              at.compare(at.make(Op::turn, Type::number), Op::at_least, timer)),
         .effects = {at.set(timer, at.number(Procedure::unscheduled)), {effect::Call{id}, at.source}}},
        loader.procedure_entries[id]->key.spot);
}

} // namespace

void declare_procedures(Loader& loader, Documents documents) {
    World& world = loader.world;
    for (const Node& document : documents) {
        // A later file's procedure takes the place of a library's.
        loader.each_entry(document.find("procedures"), [&](const Entry& entry) {
            const std::string id = as_id(entry.key);
            if (loader.procedure_ids.emplace(id, ProcedureId(world.procedures.size())).second) {
                world.procedures.add({.id = id});
                loader.procedure_entries.add(nullptr);
            }
            loader.procedure_entries[loader.procedure_ids[id]] = &entry;
        });
    }
    for (const ProcedureId id : world.procedures.keys()) {
        Procedure& procedure = world.procedures[id];
        const Entry& entry = *loader.procedure_entries[id];
        procedure.source = line_of(entry.key.spot);
        read_parameters(loader, procedure, entry.value.find("takes"));
        if (procedure.parameters.empty()) {
            procedure.timer =
                loader.add_internal_variable("due:" + procedure.id, Type::number, Procedure::unscheduled);
        }
    }
}

void read_procedures(Loader& loader) {
    for (const ProcedureId id : loader.world.procedures.keys()) {
        loader.problems.attempt([&] {
            Fields fields(loader.problems, loader.procedure_entries[id]->value, "a procedure");
            read_keys(loader, fields, procedure_keys);
            fields.finish();
            loader.world.procedures[id].effects =
                read_effects(loader, fields.require("do"), {.random = true, .procedure = id});
        });
    }
    for (const ProcedureId id : loader.scheduled) {
        add_timer_rule(loader, id);
    }
}

} // namespace frupal
