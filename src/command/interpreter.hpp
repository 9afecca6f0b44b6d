#pragma once

#include "command/interpretation.hpp"
#include "command/recital.hpp"

// The parser. split_line() takes a line's first sentence, and interpret() finds what that means:
//
// 1. forms.hpp matches its words against the verbs' forms, such as "put THING in THING", best first.
// 2. reading.hpp fills the slots of each match, until one makes sense.
// 3. noun_resolver.hpp finds the things that each noun phrase names, or says why there are none.
// 4. If that fails, interpreter.cpp tries again without the fillers, and then in the other words of
// idioms.hpp.
//
// orders.hpp finds whom a sentence orders about, and answers.hpp reads the answer to a world's question.
// A world with `keywords` has the parser of keywords.hpp in place of steps 2 and 3, and no idioms.
// choices.hpp reads the answer to a question. wording.hpp and spell.hpp turn things and actions into words.
namespace frupal {

/// What one sentence means as things stand. The text has been through printable(). With a `recital`, the
/// texts in the result are for a reply, and have marks.
Interpretation interpret(View view, std::string_view sentence, const Referents& referents,
                         const Answers& answers = {}, const Recital* recital = nullptr);

/// The first command of a line, and the rest. The rest is split only when its turn comes, since what it
/// means depends on where the first leaves the hero.
struct Split {
    std::string first;
    std::string rest;
};

Split split_line(View view, std::string_view line, const Referents& referents);

/// Whether it is a "go to" or a "where is". Those take any words, which are looked up later.
bool names_a_landmark(const World& world, const Interpretation& meaning);

/// Makes the pronouns stand for a command's things.
void remember(View view, const Command& command, Referents& referents);

} // namespace frupal
