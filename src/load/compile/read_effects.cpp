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
    Expression target = compiler.value(statement.left);
    if (target.op != Op::variable &&
        (target.op != Op::property || target.id<PropertyId>() == property::plural)) {
        fail_at(statement.left.start(), "only a stat, a var, or a thing's or room's state or var can be set");
    }
    if (statement.joint != "=" && target.type != Type::number) {
        fail_at(statement.joint, "only a number can be added to or taken from");
    }
    Expression value = compiler.value(statement.right, target.type);
    return effect::Set{std::move(target), statement.joint.front(), std::move(value)};
}

Does compile_move(const Compiler& compiler, std::string_view text) {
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

std::pair<Expression, Expression> compile_loop(const Compiler& compiler, std::string_view text) {
    return compiler.containment(parse_expression(text));
}

struct WrittenEffect {
    std::string_view key;
    Does (*compile)(const Compiler&, std::string_view);
};

constexpr std::array<WrittenEffect, 5> written_effects{{{"set", compile_set},
                                                        {"move", compile_move},
                                                        {"wander", compile_wander},
                                                        {"create", compile_create},
                                                        {"terrain", compile_terrain}}};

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
        loader_.each_entry(&node, [&](const Entry& entry) {
            const std::string& key = entry.key.text;
            const Node& value = entry.value;
            if (key == "say") {
                add(value, effect::Say{loader_.text(value, permits_)});
            } else if (key == "refuse") {
                add(value, effect::Refuse{loader_.text(value, permits_)});
            } else if (key == "win" || key == "lose") {
                add(value, effect::End{key == "win", loader_.text(value, permits_)});
            } else if (key == "try") {
                add(value, read_attempt(loader_, value, permits_));
            } else if (const auto written = std::ranges::find(written_effects, key, &WrittenEffect::key);
                       written != written_effects.end()) {
                add(value, compile(loader_, value, permits_, written->compile));
            }
        });
    }

    void read_loop(Fields& fields, const Node& node) {
        effect::ForEach loop;
        fields.read("for", [&](const Node& value) {
            std::tie(loop.what, loop.where) = compile(loader_, value, permits_, compile_loop);
        });
        Permits inside = permits_;
        inside.it = true;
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
