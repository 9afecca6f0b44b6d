#include "engine/mechanics/mechanics.hpp"

namespace frupal {
namespace {

struct Behaviour {
    VerbId verb;
    Outcome (*run)(Turn&, const Action&);
    bool needs_noun = true;
};

constexpr std::array<Behaviour, verb::ids.size()> behaviours{{
    {verb::named("go"), mechanic::go, false},
    {verb::named("enter"), mechanic::enter, false},
    {verb::named("look"), mechanic::look, false},
    {verb::named("examine"), mechanic::examine},
    {verb::named("search"), mechanic::search},
    {verb::named("take"), mechanic::take},
    {verb::named("drop"), mechanic::drop},
    {verb::named("put"), mechanic::put},
    {verb::named("inventory"), mechanic::inventory, false},
    {verb::named("open"), mechanic::open},
    {verb::named("close"), mechanic::close},
    {verb::named("lock"), mechanic::lock},
    {verb::named("unlock"), mechanic::unlock},
    {verb::named("wear"), mechanic::wear},
    {verb::named("remove"), mechanic::remove},
    {verb::named("switch_on"), mechanic::switch_on},
    {verb::named("switch_off"), mechanic::switch_off},
    {verb::named("read"), mechanic::read},
    {verb::named("eat"), mechanic::eat},
    {verb::named("drink"), mechanic::drink},
    {verb::named("buy"), mechanic::buy},
    {verb::named("clear"), mechanic::clear},
    {verb::named("use"), mechanic::use},
    {verb::named("ask"), mechanic::ask},
    {verb::named("tell"), mechanic::ask},
    {verb::named("talk"), mechanic::talk},
    {verb::named("say"), mechanic::say, false},
    {verb::named("attack"), mechanic::attack},
    {verb::named("wait"), mechanic::wait, false},
}};

consteval bool is_in_verb_order() {
    for (std::size_t index = 0; index < behaviours.size(); ++index) {
        if (behaviours[index].verb != VerbId(index)) {
            return false;
        }
    }
    return true;
}

static_assert(is_in_verb_order());

} // namespace

Outcome standard_behaviour(Turn& turn, const Action& action) {
    if (action.verb.index() >= behaviours.size()) {
        return turn.refuse(action);
    }
    const Behaviour& behaviour = behaviours[action.verb.index()];
    // A world's own form, or a `try`, can leave the noun out.
    if (behaviour.needs_noun && !action.noun) {
        return turn.refuse({"nothing_happens"_msg});
    }
    return behaviour.run(turn, action);
}

} // namespace frupal
