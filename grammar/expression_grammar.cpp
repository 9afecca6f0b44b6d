#include "grammar/expression_grammar.hpp"

#include "platform/strings.hpp"

#include <boost/spirit/home/x3.hpp>

namespace frupal {
namespace {

namespace x3 = boost::spirit::x3;
using Shape = Syntax::Shape;
using Piece = TemplatePiece::Shape;

/// Builds the tree on a stack. The grammar never backtracks over an action, so nothing has to be unbuilt.
class Builder {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    void push(Shape shape, std::string_view token) { stack_.push_back({shape, token}); }
    void reshape(Shape shape) { stack_.back().shape = shape; }
    void joint(std::string_view token) { stack_.back().joints.push_back(token); }

    Syntax pop() {
        Syntax top = std::move(stack_.back());
        stack_.pop_back();
        return top;
    }

    /// Makes the top of the stack the last part of the one below it.
    void attach() {
        Syntax part = pop();
        stack_.back().parts.push_back(std::move(part));
    }

    void wrap(Shape shape, std::string_view token) {
        Syntax inner = pop();
        push(shape, token);
        stack_.back().parts.push_back(std::move(inner));
    }

    void close_chain() {
        if (stack_.back().parts.size() == 1) {
            Syntax chain = pop();
            stack_.push_back(std::move(chain.parts.front()));
        }
    }

    void descend(const char* position) {
        if (++depth_ > deepest_expression) {
            fail(position, "this is nested more than " + std::to_string(deepest_expression) + " deep");
        }
    }
    void ascend() { --depth_; }

    [[noreturn]] void fail(const char* position, const std::string& message) const {
        const auto offset = static_cast<std::size_t>(position - text_.data());
        const std::size_t next = text_.find_first_not_of(" \n", offset);
        throw SyntaxError(text_.substr(next == std::string_view::npos ? offset : next), message);
    }

    void add_piece(Piece shape, std::string_view token) { pieces_.push_back({shape, token}); }
    void fill_piece() { pieces_.back().expression = pop(); }

    /// `}}` is one brace only where it closes a `{{`.
    void add_braces(std::string_view braces) {
        const bool opens = braces.front() == '{';
        add_piece(Piece::literal, opens || open_braces_ > 0 ? braces.substr(0, 1) : braces);
        open_braces_ = std::max(open_braces_ + (opens ? 1 : -1), 0);
    }

    std::vector<Syntax> take_stack() { return std::move(stack_); }
    std::vector<TemplatePiece> take_pieces() { return std::move(pieces_); }

private:
    std::string_view text_;
    std::vector<Syntax> stack_;
    std::vector<TemplatePiece> pieces_;
    int depth_ = 0;
    int open_braces_ = 0;
};

/// Runs `action(builder, matched text)` when `parser` matches.
template <class Parser, class Action>
auto on(Parser parser, Action action) {
    return x3::raw[parser][([action](auto& context) {
        const auto& range = x3::_attr(context);
        action(x3::get<Builder>(context).get(), std::string_view(range.begin(), range.size()));
    })];
}

auto then(void (Builder::*action)()) {
    return on(x3::eps, [action](Builder& builder, std::string_view) { (builder.*action)(); });
}

template <class Parser>
auto pushing(Shape shape, Parser parser) {
    return on(parser, [shape](Builder& builder, std::string_view token) { builder.push(shape, token); });
}

template <class Parser>
auto piece(Piece shape, Parser parser) {
    return on(parser, [shape](Builder& builder, std::string_view token) { builder.add_piece(shape, token); });
}

auto reshaping(Shape shape) {
    return on(x3::eps, [shape](Builder& builder, std::string_view) { builder.reshape(shape); });
}

auto error(const char* message) {
    return on(x3::eps,
              [message](Builder& builder, std::string_view at) { builder.fail(at.data(), message); });
}

template <class Parser>
auto nested(Parser parser) {
    return on(x3::eps, [](Builder& builder, std::string_view at) { builder.descend(at.data()); }) >> parser >>
           then(&Builder::ascend);
}

template <class Joint>
auto joint(Joint parser) {
    return on(parser, [](Builder& builder, std::string_view token) { builder.joint(token); });
}

template <class Operand, class Joint>
auto chain(Operand operand, Joint between) {
    const auto link = operand >> then(&Builder::attach);
    return pushing(Shape::chain, x3::eps) >> link >> *(joint(between) >> link) >> then(&Builder::close_chain);
}

// These byte-wise classes stand in for X3's own, which assert on bytes outside ASCII.
const auto blank = x3::lit(' ') | '\n';
const auto digit = x3::char_('0', '9');
const auto letter = x3::char_('a', 'z') | x3::char_('A', 'Z');
const auto name_character = letter | digit | '_';

/// A whole word in any letter case.
auto keyword(std::string_view word) {
    return x3::raw[x3::lexeme[+name_character]][([word](auto& context) {
        const auto& range = x3::_attr(context);
        x3::_pass(context) = range.size() == word.size() && lower_case({range.begin(), range.size()}) == word;
    })];
}

const auto identifier = x3::lexeme[letter >> *name_character];
const auto numeral = pushing(Shape::number, x3::lexeme[+digit]);

auto quoted(char mark) {
    return x3::lexeme[mark >> pushing(Shape::quoted, *~x3::char_(mark)) >>
                      (mark | error("the closing quote is missing"))];
}

const x3::rule<class ExpressionRule> expression;
const x3::rule<class ConjunctionRule> conjunction;
const x3::rule<class NegationRule> negation;
const x3::rule<class SumRule> sum;
const x3::rule<class ProductRule> product;
const x3::rule<class SignedRule> signed_value;
const x3::rule<class PrimaryRule> primary;

const auto closing_bracket = ')' | error("expected ')'");
const auto coordinate = numeral >> then(&Builder::attach);
const auto coordinates = &(x3::lexeme[+digit] >> -x3::lit(',') >> digit) >>
                         reshaping(Shape::cells) >> coordinate >>
                         *(&(-x3::lit(',') >> digit) >> -x3::lit(',') >> coordinate);
const auto
    arguments = '(' >> reshaping(Shape::call) >>
                -(!x3::lit(')') >> nested(expression >> then(&Builder::attach)) % ',') >> closing_bracket;
const auto member = '.' >>
                    (on(identifier, [](Builder& builder,
                                       std::string_view token) { builder.wrap(Shape::member, token); }) |
                     error("expected a state or a var after the dot"));
const auto comparator = x3::lit("==") | "!=" | "<=" | ">=" | '<' | '>' | (keyword("not") >> keyword("in")) |
                        (keyword("is") >> -(keyword("not")) >> -keyword("in")) | keyword("in");

const auto primary_def = numeral | quoted('"') | quoted('\'') |
                         ('(' >> nested(expression) >> closing_bracket) |
                         (pushing(Shape::name, identifier) >> -(arguments | coordinates)) |
                         error("expected a number, a name or '('");
const auto signed_value_def =
    (pushing(Shape::prefix, x3::lit('-')) >> nested(signed_value) >> then(&Builder::attach)) |
    (primary >> x3::repeat(0, 2)[member]);
const auto product_def = chain(signed_value, x3::lexeme[(x3::lit('*') | '/' | '%') >> !x3::lit('=')]);
const auto sum_def = chain(product, x3::lexeme[(x3::lit('+') | '-') >> !x3::lit('=')]);
const auto negation_def =
    (pushing(Shape::prefix, keyword("not")) >> nested(negation) >> then(&Builder::attach)) |
    chain(sum, comparator);
const auto conjunction_def = chain(negation, keyword("and"));
const auto expression_def = chain(conjunction, keyword("or"));

BOOST_SPIRIT_DEFINE(expression, conjunction, negation, sum, product, signed_value, primary)

const auto common_slip = (&x3::lit('=') >> error("to compare, write '==' and not '='")) |
                         (&x3::lit('&') >> error("write 'and' in place of '&&'")) |
                         (&x3::lit('|') >> error("write 'or' in place of '||'"));
const auto the_end = x3::eoi | common_slip | error("expected an operator, or the end of the expression");

const auto statement = expression >>
                       (pushing(Shape::name, x3::lit("+=") | "-=" | '=' | keyword("to") | keyword("toward") |
                                                 keyword("towards")) |
                        error("expected '=', '+=' or '-=' in a `set`, and 'to' or 'toward' in a `move`")) >>
                       expression >> the_end;

const auto operator_word = keyword("and") | keyword("or") | keyword("in") | keyword("is");
const auto article = (keyword("the") | keyword("a") | keyword("an")) >> &(!operator_word >> letter);
// Most tags hold one name, which is spared the way down through every level of `expression`.
const auto lone_name = &(!keyword("not") >> identifier >> '}') >> pushing(Shape::name, identifier);
const auto filled = (lone_name | expression) >> then(&Builder::fill_piece);
const auto color_name = identifier | x3::lexeme['#' >> *name_character];
const auto color = (keyword("color") | keyword("colour")) >> &(color_name >> '}');
const auto tag =
    (color >> piece(Piece::color_tag, color_name)) | (piece(Piece::if_tag, keyword("if")) >> filled) |
    (piece(Piece::elif_tag, keyword("elif")) >> filled) |
    piece(Piece::else_tag, keyword("else") >> &x3::lit('}')) |
    piece(Piece::end_tag, keyword("end") >> &x3::lit('}')) | (piece(Piece::value, -article) >> filled);
const auto braces =
    on(x3::lit("{{") | "}}", [](Builder& builder, std::string_view token) { builder.add_braces(token); });
const auto text_template =
    *(braces | piece(Piece::literal, +(~x3::char_("{}")) | '}') |
      ('{' >>
       x3::skip(blank)[tag >> ('}' | common_slip | error("expected '}'; a plain brace is written '{{'"))]));

template <class Parser>
Builder run(std::string_view text, const Parser& parser) {
    Builder builder(text);
    const char* position = text.data();
    x3::parse(position, text.data() + text.size(), x3::with<Builder>(std::ref(builder))[parser]);
    return builder;
}

} // namespace

Syntax parse_expression(std::string_view text) {
    return run(text, x3::skip(blank)[expression >> the_end]).pop();
}

StatementSyntax parse_statement(std::string_view text) {
    std::vector<Syntax> parts = run(text, x3::skip(blank)[statement]).take_stack();
    return {std::move(parts[0]), parts[1].token, std::move(parts[2])};
}

std::vector<Syntax> parse_pattern(std::string_view text) {
    const auto verb = pushing(Shape::name, identifier) | error("expected a verb");
    return run(text, x3::skip(blank)[verb >> *(!x3::eoi >> signed_value)]).take_stack();
}

std::vector<TemplatePiece> parse_template(std::string_view text) {
    // Most texts are plain words, which need no grammar.
    if (!text.empty() && text.find('{') == std::string_view::npos &&
        text.find('}') == std::string_view::npos) {
        return {{Piece::literal, text}};
    }
    return run(text, text_template).take_pieces();
}

} // namespace frupal
