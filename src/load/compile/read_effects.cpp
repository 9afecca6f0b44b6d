#include "grammar/expression_grammar.hpp"
#include "load/compile/compile.hpp"
#include "load/compile/patterns.hpp"
#include "load/passes.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Does = decltype(Effect::does);

Does compile_set(const Compiler& compiler, std::string_view text) {
    const StatementSyntax statement = parse_statement(text);
    if (!statement.joint.ends_with('=')) {
        fail_at(statement.joint, "expected '=', '+=' or '-='");
    }
    Expression target = compiler.assignable(statement.left);
    if (statement.joint != "=" && target.type != Type::number) {
        fail_at(statement.joint, "only a number can be added to or taken from");
    }
    Expression value = compiler.value_to_keep(statement.right, target.type);
    return effect::Set{std::move(target), statement.joint.front(), std::move(value)};
}

/// `rat north`. None if it has a "to" or a "toward", or does not end in a direction.
std::optional<Does> compile_step(const Compiler& compiler, std::string_view text) {
    const auto words = split_at_spaces(lower_case(text));
    const std::size_t space = trim(text).rfind(' ');
    if (words.size() < 2 ||
        std::ranges::any_of(words,
                            [](const auto& word) { return word == "to" || word.starts_with("toward"); }) ||
        trim(text).ends_with(')')) {
        return std::nullopt;
    }
    Expression direction = compiler.value(parse_expression(trim(text).substr(space + 1)));
    if (direction.type != Type::direction) {
        return std::nullopt;
    }
    return effect::Roam{.what = compiler.movable(parse_expression(trim(text).substr(0, space))),
                        .direction = std::move(direction)};
}

Does compile_move(const Compiler& compiler, std::string_view text) {
    if (std::optional<Does> step = compile_step(compiler, text)) {
        return *step;
    }
    const StatementSyntax statement = parse_statement(text);
    if (statement.joint.ends_with('=')) {
        fail_at(statement.joint, "expected 'to' or 'toward'");
    }
    Expression what = compiler.movable(statement.left);
    Expression where = compiler.value(statement.right, Type::location);
    if (lower_case(statement.joint) == "to") {
        return effect::Move{std::move(what), std::move(where)};
    }
    return effect::Roam{std::move(what), std::move(where)};
}

Does compile_wander(const Compiler& compiler, std::string_view text) {
    return effect::Roam{compiler.movable(parse_expression(text))};
}

Does compile_create(const Compiler& compiler, std::string_view text) {
    const Syntax syntax = parse_expression(text);
    compiler.containment(syntax);
    return effect::Create{compiler.definition(syntax.parts.front()),
                          compiler.value(syntax.parts.back(), Type::location)};
}

Does compile_terrain(const Compiler& compiler, std::string_view text) {
    const StatementSyntax statement = parse_statement(text);
    const Syntax& cells = statement.left;
    if (cells.shape != Syntax::Shape::cells && lower_case(statement.joint) == "to") {
        Expression cell = compiler.value(cells, Type::location);
        if (cell.op != Op::constant || cell.value == Location::hero().pack()) {
            return effect::ChangeTerrain{.terrain = compiler.terrain(statement.right),
                                         .cell = std::move(cell)};
        }
    }
    if (cells.shape != Syntax::Shape::cells || (cells.parts.size() != 2 && cells.parts.size() != 4) ||
        lower_case(statement.joint) != "to") {
        fail_at(cells.start(), "expected `MAP X Y to TERRAIN`, or two corners: `MAP X Y X Y to TERRAIN`");
    }
    const Point one = compiler.cell(cells, 0).point();
    const Point other = compiler.cell(cells, cells.parts.size() - 2).point();
    return effect::ChangeTerrain{compiler.map(cells),
                                 {std::min(one.x, other.x), std::min(one.y, other.y)},
                                 {std::max(one.x, other.x), std::max(one.y, other.y)},
                                 compiler.terrain(statement.right)};
}

Does compile_call(const Compiler& compiler, std::string_view text) {
    const Syntax syntax = parse_expression(text);
    effect::Call call{compiler.procedure(syntax)};
    const World& world = compiler.loader().world;
    const auto& parameters = world.procedures[call.procedure].parameters;
    if (syntax.parts.size() != parameters.size()) {
        fail_at(syntax.token, "`{}` takes {} value{}, but is given {}", syntax.token, parameters.size(),
                parameters.size() == 1 ? "" : "s", syntax.parts.size());
    }
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        call.arguments.push_back(
            compiler.value_to_keep(syntax.parts[index], world.variables[parameters[index].second].type));
    }
    return call;
}

Does compile_schedule(const Compiler& compiler, std::string_view text) {
    const Syntax syntax = parse_expression(text);
    if (syntax.joints.size() != 1 || lower_case(syntax.joints.front()) != "in") {
        fail_at(syntax.start(), "expected `PROCEDURE in TURNS`, such as `flood in 8`");
    }
    const build::At at = compiler.at();
    Expression timer = compiler.timer(syntax.parts.front());
    Expression turns = compiler.value(syntax.parts.back(), Type::number);
    if (turns.op == Op::constant && turns.value < 0) {
        fail_at(syntax.parts.back().start(), "nothing can be scheduled for a turn that has passed");
    }
    compiler.loader().scheduled.insert(compiler.procedure(syntax.parts.front()));
    return at.set(std::move(timer), at.arithmetic(at.make(Op::turn, Type::number), '+', std::move(turns)))
        .does;
}

Does compile_cancel(const Compiler& compiler, std::string_view text) {
    return compiler.at()
        .set(compiler.timer(parse_expression(text)), compiler.at().number(Procedure::unscheduled))
        .does;
}

std::pair<Expression, Expression> compile_loop(const Compiler& compiler, std::string_view text) {
    return compiler.containment(parse_expression(text));
}

struct WrittenEffect {
    std::string_view key;
    Does (*compile)(const Compiler&, std::string_view);
};

constexpr std::array<WrittenEffect, 8> written_effects{{{"set", compile_set},
                                                        {"move", compile_move},
                                                        {"wander", compile_wander},
                                                        {"create", compile_create},
                                                        {"terrain", compile_terrain},
                                                        {"call", compile_call},
                                                        {"schedule", compile_schedule},
                                                        {"cancel", compile_cancel}}};

class EffectReader {
public:
    EffectReader(Loader& loader, Permits permits) : loader_(loader), permits_(permits) {}

    Effects read(const Node& list) {
        loader_.each_item(list, [&](const Node& item) { read_item(item); });
        return std::move(effects_);
    }

private:
    void add(const Node& node, Does does) { effects_.push_back({std::move(does), line_of(node.spot)}); }

    void read_item(const Node& node) {
        if (!node.is_map() || node.entries.empty()) {
            throw LoadError(node, "expected an effect, such as `say: TEXT` or `set: score += 1`");
        }
        if (node.find("ask") != nullptr) {
            std::ranges::move(read_question(loader_, node, permits_), std::back_inserter(effects_));
            return;
        }
        Fields fields(loader_.problems, node, "an effect");
        if (node.find("if") != nullptr) {
            add(node, effect::Choose{});
            read_branches(fields, "if");
        } else if (node.find("elif") != nullptr) {
            require_open_if(node);
            read_branches(fields, "elif");
        } else if (node.find("else") != nullptr) {
            require_open_if(node);
            read_else(fields);
        } else if (node.find("for") != nullptr) {
            read_loop(fields, node);
        } else {
            read_simple(fields, node);
        }
        fields.finish();
    }

    /// Several keys in one item are several effects, in the order written.
    void read_simple(Fields& fields, const Node& node) {
        read_keys(loader_, fields, simple_effect_keys);
        // So that a misspelling of either is recognised.
        fields.find("if");
        fields.find("for");
        fields.find("ask");
        const Node* actor = node.find("by");
        if (actor != nullptr && node.find("try") == nullptr) {
            throw LoadError(*actor, "among effects, `by` goes beside a `try`: `{try: go north, by: robot}`");
        }
        loader_.each_entry(&node, [&](const Entry& entry) {
            const std::string& key = entry.key.text;
            const Node& value = entry.value;
            if (key == "say" || key == "aside") {
                add(value, effect::Say{loader_.text(value, permits_), key == "aside"});
            } else if (key == "refuse") {
                add(value, effect::Refuse{loader_.text(value, permits_)});
            } else if (key == "win" || key == "lose" || key == "end") {
                read_ending(value, key == "win" ? Status::won : key == "lose" ? Status::lost : Status::ended);
            } else if (key == "try") {
                effect::Try attempt = read_attempt(loader_, value, permits_);
                if (actor != nullptr) {
                    attempt.actor = compile(loader_, *actor, permits_,
                                            [](const Compiler& compiler, std::string_view text) {
                                                return compiler.movable(parse_expression(text));
                                            });
                }
                add(value, std::move(attempt));
            } else if (const auto written = std::ranges::find(written_effects, key, &WrittenEffect::key);
                       written != written_effects.end()) {
                add(value, compile(loader_, value, permits_, written->compile));
            }
        });
    }

    void read_ending(const Node& node, Status status) {
        if (!node.is_map()) {
            add(node, effect::End{status, loader_.text(node, permits_)});
            return;
        }
        Fields fields(loader_.problems, node, "an ending");
        read_keys(loader_, fields, ending_keys, {},
                  {{"name", [&](const Node& value) { name_ending(value); }}});
        fields.finish();
        const Node* words = node.find("say");
        add(node, effect::End{status, words != nullptr ? loader_.text(*words, permits_)
                                                       : loader_.world.texts.add({})});
    }

    void name_ending(const Node& node) {
        World& world = loader_.world;
        const std::string name = as_id(node);
        if (std::ranges::count(status_ids, name) != 0) {
            throw LoadError(node, "'{}' is a way for a game to stand; choose another name for the ending",
                            name);
        }
        const Value index = std::ranges::find(world.endings, name) - world.endings.begin();
        if (index == std::ssize(world.endings)) {
            world.endings.push_back(name);
        }
        world.ending = world.ending ? world.ending : loader_.add_internal_variable("ending", Type::number);
        const build::At at{line_of(node.spot)};
        effects_.push_back(at.set(at.variable(world, world.ending), at.number(index + 1)));
    }

    void read_loop(Fields& fields, const Node& node) {
        effect::ForEach loop;
        fields.read("for", [&](const Node& value) {
            std::tie(loop.what, loop.where) = compile(loader_, value, permits_, compile_loop);
        });
        Permits inside = permits_;
        inside.it = true;
        inside.it_is_the_noun = false;
        loop.effects = read_effects(loader_, fields.require("do"), inside);
        add(node, std::move(loop));
    }

    std::vector<effect::Branch>& branches() {
        return std::get<effect::Choose>(effects_.back().does).branches;
    }

    /// `elif` and `else` may also be items of their own after an `if`.
    void require_open_if(const Node& node) {
        if (effects_.empty() || !std::holds_alternative<effect::Choose>(effects_.back().does) ||
            (!branches().empty() && !branches().back().condition)) {
            throw LoadError(node, "there is no open `if` just before this for it to belong to");
        }
    }

    void read_branches(Fields& fields, std::string_view condition_key) {
        effect::Branch branch{Expression{}};
        fields.read(condition_key, [&](const Node& value) {
            branch.condition = compile_condition(loader_, value, permits_);
        });
        loader_.problems.attempt(
            [&] { branch.effects = read_effects(loader_, fields.require("then"), permits_); });
        branches().push_back(std::move(branch));
        if (condition_key == "if") {
            fields.read("elif", [&](const Node& value) { read_elif(value); });
        }
        read_else(fields);
    }

    void read_elif(const Node& list) {
        loader_.each_item(list, [&](const Node& item) {
            if (!item.is_map()) {
                throw LoadError(item,
                                "beside `if`, `elif` is a list of {if: CONDITION, then: EFFECTS}; or start a "
                                "new item with `- elif: CONDITION`");
            }
            Fields fields(loader_.problems, item, "an `elif`");
            fields.require("if");
            read_branches(fields, "if");
            fields.finish();
        });
    }

    void read_else(Fields& fields) {
        fields.read("else", [&](const Node& value) {
            branches().push_back({std::nullopt, read_effects(loader_, value, permits_)});
        });
    }

    Loader& loader_;
    Permits permits_;
    Effects effects_;
};

} // namespace

Effects read_effects(Loader& loader, const Node& node, Permits permits) {
    return EffectReader(loader, permits).read(node);
}

} // namespace frupal
