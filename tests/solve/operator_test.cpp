#include "analysis/operator.hpp"
#include "load/load.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

std::shared_ptr<const World> hall_with(const std::string& more) {
    const LoadResult loaded =
        load_world_text("format: 1\ntitle: Hall\nhero: {start: hall}\nrooms: {hall: {things: [gem]}}\n"
                        "things: {gem: {}}\nvars: {count_of_gems: 0}\n" +
                        more);
    REQUIRE_MESSAGE(loaded.world, loaded.errors());
    return loaded.world;
}

TEST_CASE("a verb's form follows from its declaration") {
    const auto world = hall_with("");
    const Operators operators(*world);
    const auto verbs_of = [&](OperatorForm form, const std::string& ids) {
        for (const std::string_view id : split(ids, ' ')) {
            CHECK_MESSAGE(operators.is(world->find_verb(id), form), std::string(id));
        }
    };
    verbs_of(OperatorForm::release, "drop put");
    verbs_of(OperatorForm::purchase, "buy");
    verbs_of(OperatorForm::meal, "eat");
    verbs_of(OperatorForm::acquisition, "take");
    verbs_of(OperatorForm::clearing, "clear");
    verbs_of(OperatorForm::toggle, "open close lock unlock wear remove switch_on switch_off");
    verbs_of(OperatorForm::walking, "go");
    verbs_of(OperatorForm::synonym, "use enter drink attack");
    verbs_of(OperatorForm::idle, "look examine search read ask tell talk say wait inventory push");
    CHECK(operators.waiting == verb::named("wait"));
    CHECK(operators.looking == verb::named("examine"));
}

TEST_CASE("a verb's operator has the effects of what it implies") {
    const auto world = hall_with("");
    const Operators operators(*world);
    const Operator& wear = operators.verbs[verb::named("wear")];
    CHECK_FALSE(wear.has(EffectSort::collect));
    CHECK_EQ(std::ranges::count(wear.implied_effects, EffectSort::collect, &OperatorEffect::sort), 1);
    CHECK(wear.resources.contains(Resource::room_in_hands));
    CHECK_FALSE(wear.is_applicable);
}

TEST_CASE("the branches of a rule become guards") {
    const auto world = hall_with(R"(rules:
- after: take gem
  do:
  - {move: gem to hall}
  - {if: count_of_gems > 1, then: {win: Done.}, else: {set: count_of_gems += 1}}
)");
    const Operators operators(*world);
    const Operator& rule = operators.rules[RuleId(0)];
    REQUIRE_EQ(rule.effects.size(), 3);
    CHECK(rule.effects[0].target == EffectTarget::copies);
    CHECK_FALSE(rule.effects[0].guard);
    CHECK(rule.effects[1].sort == EffectSort::win);
    CHECK(rule.guards[rule.effects[1].guard].value);
    CHECK(rule.effects[2].sort == EffectSort::set_variable);
    CHECK_FALSE(rule.guards[rule.effects[2].guard].value);
}

} // namespace
} // namespace frupal::testing
