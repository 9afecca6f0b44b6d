#include "grammar/expression_grammar.hpp"
#include "load/compile/compile.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Piece = TemplatePiece::Shape;

/// An {elif} is a choice inside the one before it, and what walks a text recurses that deep.
constexpr std::size_t most_elifs = 1000;

/// Pairs each {if} with its {else} and {end}, and each varying or styled part with its {end}.
class TextBuilder {
public:
    TextBuilder(const Compiler& compiler, std::string_view text)
        : compiler_(compiler), pieces_(parse_template(text)) {}

    Text build() {
        Text text = sequence(0);
        if (next_ < pieces_.size()) {
            throw SyntaxError(at_tag("or") ? pieces_[next_].expression.token : pieces_[next_].token,
                              at_tag("or")
                                  ? "there is no open {cycle}, {sequence} or {shuffle} for this to belong to"
                                  : "there is no open {if} for this to belong to");
        }
        return text;
    }

private:
    bool at(Piece shape) const { return next_ < pieces_.size() && pieces_[next_].shape == shape; }

    /// The world's own ids come first, so `{bold}` may be a var.
    bool at_tag(std::string_view word) const {
        const Syntax* name =
            at(Piece::value) && pieces_[next_].token.empty() ? &pieces_[next_].expression : nullptr;
        return name != nullptr && name->shape == Syntax::Shape::name && name->token.size() == word.size() &&
               lower_case(name->token) == word && !compiler_.knows(*name);
    }

    std::optional<Markup> opening_markup() const {
        constexpr std::array<std::string_view, 3> rotations{"cycle", "sequence", "shuffle"};
        for (std::size_t index = 0; index < rotations.size(); ++index) {
            if (at_tag(rotations[index])) {
                const VariationId id =
                    compiler_.loader().world.variations.add({static_cast<Rotation>(index)});
                return Markup{Markup::Sort::variation, id.index()};
            }
        }
        if (at(Piece::color_tag)) {
            const std::string_view name = pieces_[next_].token;
            try {
                return Markup{Markup::Sort::color,
                              static_cast<std::uint32_t>(
                                  as_color({.shape = Node::Shape::scalar, .text = std::string(name)}))};
            } catch (const LoadError& failure) {
                throw SyntaxError(name, failure.what());
            }
        }
        return at_tag("bold")     ? std::optional(Markup{Markup::Sort::bold})
               : at_tag("italic") ? std::optional(Markup{Markup::Sort::italic})
                                  : std::nullopt;
    }

    void add_marked(Markup markup, const TemplatePiece& opening, std::size_t depth, Text& text) {
        const std::string_view tag = opening.token.empty() ? opening.expression.token : opening.token;
        if (depth > limits::nesting) {
            throw SyntaxError(tag, "this is nested more than 64 deep");
        }
        text.push_back({.role = Segment::Role::mark, .markup = markup});
        std::ranges::move(sequence(depth), std::back_inserter(text));
        while (markup.sort == Markup::Sort::variation && at_tag("or")) {
            ++next_;
            ++compiler_.loader().world.variations[VariationId(markup.value)].parts;
            text.push_back({.role = Segment::Role::mark, .markup = {Markup::Sort::next_part}});
            std::ranges::move(sequence(depth), std::back_inserter(text));
        }
        if (!at(Piece::end_tag)) {
            throw SyntaxError(tag, "this needs an {end}");
        }
        ++next_;
        text.push_back({.role = Segment::Role::mark, .markup = {Markup::Sort::end}});
    }

    /// `words(21)` or `digits(5, 2)`.
    Segment shown_number(const Syntax& call) const {
        constexpr Value most_digits = 40;
        const bool in_words = lower_case(call.token) == "words";
        const std::optional<Value> width =
            call.parts.size() == 2 ? parse_integer(call.parts.back().token) : std::nullopt;
        if (in_words ? call.parts.size() != 1 : !width || *width > most_digits) {
            throw SyntaxError(call.token,
                              in_words
                                  ? "`words` takes one number"
                                  : "`digits` takes a number, and a width of up to 40: `digits(minutes, 2)`");
        }
        return {.role = Segment::Role::value,
                .expression = compiler_.value(call.parts.front(), Type::number),
                .capital = starts_with_capital(call.token),
                .markup = {in_words ? Markup::Sort::in_words : Markup::Sort::digits,
                           static_cast<std::uint32_t>(width.value_or(0))}};
    }

    Text sequence(std::size_t depth) {
        Text text;
        text.reserve(depth == 0 ? pieces_.size() : 1);
        while ((at(Piece::literal) || at(Piece::value) || at(Piece::if_tag) || at(Piece::color_tag)) &&
               !at_tag("or")) {
            const std::optional<Markup> markup = opening_markup();
            const TemplatePiece& piece = pieces_[next_++];
            if (markup) {
                add_marked(*markup, piece, depth + 1, text);
            } else if (piece.shape == Piece::literal) {
                text.push_back({.literal = std::string(piece.token)});
            } else {
                text.push_back(piece.shape == Piece::value ? shown_value(piece) : choice(piece, depth + 1));
            }
        }
        return text;
    }

    Segment shown_value(const TemplatePiece& piece) const {
        if (const Syntax& call = piece.expression;
            call.shape == Syntax::Shape::call && piece.token.empty() &&
            (lower_case(call.token) == "words" || lower_case(call.token) == "digits")) {
            return shown_number(call);
        }
        Segment segment{.role = Segment::Role::value};
        if (piece.token.empty()) {
            segment.expression = compiler_.value(piece.expression);
            const Type type = segment.expression.type;
            segment.capital = (type == Type::words || type == Type::text || type == Type::direction) &&
                              starts_with_capital(piece.expression.start());
        } else {
            segment.expression = compiler_.value(piece.expression, Type::location);
            segment.article = lower_case(piece.token) == "the" ? Article::definite : Article::indefinite;
            segment.capital = starts_with_capital(piece.token);
        }
        return segment;
    }

    Segment branch(const TemplatePiece& tag, std::size_t depth) {
        Segment segment{.role = Segment::Role::choice, .expression = compiler_.condition(tag.expression)};
        segment.when_true = sequence(depth);
        return segment;
    }

    Segment choice(const TemplatePiece& opening, std::size_t depth) {
        if (depth > limits::nesting) {
            throw SyntaxError(opening.token, "this is nested more than 64 deep");
        }
        const std::size_t outer_elifs = elifs_;
        Segment segment = branch(opening, depth);
        Text* otherwise = &segment.when_false;
        while (at(Piece::elif_tag)) {
            const TemplatePiece& piece = pieces_[next_++];
            if (++elifs_ > most_elifs) {
                throw SyntaxError(piece.token, "there are more {elif}s in a row than the limit of 1,000");
            }
            otherwise = &otherwise->emplace_back(branch(piece, depth)).when_false;
        }
        if (at(Piece::else_tag)) {
            ++next_;
            *otherwise = sequence(depth);
        }
        elifs_ = outer_elifs;
        if (!at(Piece::end_tag)) {
            throw SyntaxError(opening.token, "this {if} needs an {end}");
        }
        ++next_;
        return segment;
    }

    Compiler compiler_;
    std::vector<TemplatePiece> pieces_;
    std::size_t next_ = 0;
    /// Those passed in the {if}s that are open.
    std::size_t elifs_ = 0;
};

std::size_t mentions_in(const Expression& expression) {
    // Whether it is lit, and where a way leads, are worked out from other conditions.
    const Op op = expression.op;
    std::size_t mentions =
        op == Op::definition || op == Op::lit || op == Op::destination || op == Op::beyond || op == Op::sees
            ? 1
            : 0;
    for (const Expression& operand : expression.operands) {
        mentions += mentions_in(operand);
    }
    return mentions;
}

std::size_t mentions_in(const Text& text) {
    std::size_t mentions = 0;
    for (const Segment& segment : text) {
        const Type type = segment.expression.type;
        mentions += std::max<std::size_t>(mentions_in(segment.expression),
                                          type == Type::location || type == Type::words ? 1 : 0) +
                    mentions_in(segment.when_true) + mentions_in(segment.when_false);
    }
    return mentions;
}

/// Only rules may use random numbers. They run inside a turn, which counts their work itself.
void check_mentions(const Node& node, Permits permits, std::size_t mentions) {
    if (!permits.random && mentions > limits::mentions) {
        throw LoadError(node, "this names things more often than the limit of 250 for a text or a condition "
                              "outside the rules");
    }
}

} // namespace

Expression compile_condition(Loader& loader, const Node& node, Permits permits) {
    Expression result = compile(loader, node, permits, [](const Compiler& compiler, std::string_view text) {
        return compiler.condition(parse_expression(text));
    });
    check_mentions(node, permits, mentions_in(result));
    return result;
}

Text compile_text(Loader& loader, const Node& node, Permits permits) {
    Text result = compile(loader, node, permits, [](const Compiler& compiler, std::string_view text) {
        // A block scalar ends in a line break that is not meant to show.
        text = text.substr(0, text.find_last_not_of('\n') + 1);
        if (text.empty() || text.find('{') != std::string_view::npos ||
            text.find('}') != std::string_view::npos) {
            return TextBuilder(compiler, text).build();
        }
        Text plain(1);
        plain.front().literal = text;
        return plain;
    });
    check_mentions(node, permits, mentions_in(result));
    return result;
}

void compile_texts(Loader& loader) {
    for (const Loader::PendingText& pending : loader.pending_texts) {
        loader.problems.attempt(
            [&] { loader.world.texts[pending.id] = compile_text(loader, *pending.node, pending.permits); });
    }
    loader.pending_texts.clear();
}

} // namespace frupal
