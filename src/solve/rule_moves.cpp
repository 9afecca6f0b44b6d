// The part of MoveList that lists the actions that rules wait for, and those of general verbs.
#include "analysis/rule_parts.hpp"
#include "analysis/typed_texts.hpp"
#include "engine/state/perception.hpp"
#include "solve/moves.hpp"
#include "solve/replay.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

using Role = FormPart::Role;

constexpr std::size_t most_topics_combined = 8;
constexpr Value small_numbers = 100;

/// No rule is waiting for this word, and it keeps two phrases from running together into a third.
std::string idle_word_for(const Vocabulary& vocabulary, const std::set<Words>& phrases) {
    std::string word = "something";
    // Where only first letters count, it is those that have to differ.
    for (char letter = 'z';
         std::ranges::any_of(phrases,
                             [&](const Words& phrase) {
                                 return std::ranges::count(phrase, vocabulary.topic_words(word).front()) != 0;
                             }) &&
         letter >= 'a';
         --letter) {
        word.insert(word.begin(), letter);
    }
    return word;
}

const FormPart* slot_of(const Form& form, Role role) {
    const auto found = std::ranges::find(form.parts, role, &FormPart::role);
    return found == form.parts.end() ? nullptr : &*found;
}

/// The narrower of two kinds, either of which may be none. False if nothing is both.
bool narrow(const World& world, DefinitionId& kind, DefinitionId other) {
    if (!kind || (other && world.is_a(other, kind))) {
        kind = other;
    }
    return !other || world.is_a(kind, other);
}

} // namespace

MoveList::MoveList(const World& world, const Relevance& relevance, Breadth breadth)
    : world_(world), relevance_(relevance), operators_(relevance.operators), breadth_(breadth),
      room_is_limited_(world.hero.capacity ||
                       std::ranges::any_of(world.definitions,
                                           [](const Definition& one) { return one.capacity.has_value(); })) {
    const bool every_action = relevance.every_action && proves();
    if (operators_.has_other_actors && !every_action) {
        add_rule_shapes(true);
        orders_ = std::exchange(shapes_, {});
    }
    for (const VerbId verb : every_action ? world.verbs.keys() : operators_.general) {
        // Most wins need no general verb, and one that can always be done would swamp the quickest searches.
        if (breadth != Breadth::likely) {
            add_shapes(verb, nullptr, {});
        }
    }
    if (every_action) {
        drop_idle_twins();
        orders_ = operators_.has_other_actors ? shapes_ : orders_;
    } else {
        add_rule_shapes(false);
    }
    gather_inputs();
    gather_topics();
    if (world.vocabulary.keywords) {
        gather_keywords();
    }
}

void MoveList::add_rule_shapes(bool for_others) {
    for (const RuleId id : world_.rules.keys()) {
        const Rule& rule = world_.rules[id];
        for (const Pattern& pattern : rule.patterns) {
            if (!is_action_trigger(pattern.trigger) ||
                !(for_others ? rule.by.has_value() : !rule.by || !*rule.by)) {
                continue;
            }
            if (!relevance_.rules[id].acts) {
                if (relevance_.rules[id].reads_extras && proves()) {
                    add_evasions(pattern);
                }
                continue;
            }
            // `after: go` is tested where the hero has arrived.
            const bool in_place =
                pattern.trigger != Trigger::after || !operators_.is(pattern.verb, OperatorForm::walking);
            const VerbId stand_in = pattern.noun ? operators_.looking : operators_.waiting;
            add_shapes(pattern.verb ? pattern.verb : stand_in, &pattern,
                       in_place && !proves() ? rule.regions : std::vector<Region>());
            for (const VerbId outer : operators_.handling) {
                if (pattern.verb && proves() &&
                    passes_second_to(operators_.verbs[outer], operators_.verbs[pattern.verb])) {
                    add_shapes(outer, &pattern, {});
                }
            }
        }
    }
}

/// A rule that only refuses may let an action through if it is put another way: "open crate with crowbar".
void MoveList::add_evasions(const Pattern& pattern) {
    const Pattern any_extras{.noun = pattern.noun};
    for (const VerbId verb : world_.verbs.keys()) {
        if (operators_.has_effect(verb) && (!pattern.verb || pattern.verb == verb)) {
            add_shapes(verb, &any_extras, {});
        }
    }
}

void MoveList::add_shapes(VerbId verb, const Pattern* pattern, const std::vector<Region>& regions) {
    if (world_.verbs[verb].removed || world_.verbs[verb].about_the_game) {
        return;
    }
    for (const std::size_t index : world_.verbs[verb].forms) {
        const Form& form = world_.vocabulary.forms[index];
        const FormPart* noun = slot_of(form, Role::noun);
        const FormPart* second = slot_of(form, Role::second);
        Shape shape{verb,
                    noun != nullptr,
                    second != nullptr,
                    slot_of(form, Role::direction) != nullptr,
                    slot_of(form, Role::number) != nullptr,
                    slot_of(form, Role::topic) != nullptr,
                    noun != nullptr ? noun->definition : DefinitionId(),
                    second != nullptr ? second->definition : DefinitionId(),
                    std::nullopt,
                    regions};
        if (pattern != nullptr) {
            // The engine fills in some seconds by itself, so a form without one can still match.
            const bool second_is_implied = operators_.verbs[verb].mechanic->fills_in_second;
            const bool has_slots =
                (shape.noun || !pattern->noun) && (shape.second || !pattern->second || second_is_implied) &&
                (shape.number || !pattern->number) && (shape.topic || pattern->topic.empty());
            if (!has_slots || (shape.noun && !narrow(world_, shape.noun_kind, pattern->noun)) ||
                (shape.second && !narrow(world_, shape.second_kind, pattern->second))) {
                continue;
            }
            shape.only_direction = pattern->direction;
        }
        shapes_.insert(std::move(shape));
    }
}

void MoveList::drop_idle_twins() {
    std::set<VerbId> named;
    for (const Rule& rule : world_.rules) {
        for (const auto* patterns : {&rule.patterns, &rule.exceptions}) {
            std::ranges::transform(*patterns, std::inserter(named, named.end()), &Pattern::verb);
        }
    }
    std::set<std::tuple<bool, bool, bool, Shape>> kept;
    std::erase_if(shapes_, [&](Shape shape) {
        const VerbId verb = std::exchange(shape.verb, VerbId());
        const bool is_idle = mechanic_for(world_, verb) == nullptr && !named.contains(verb);
        const bool needs_no_touch = world_.features.distance && !touches(world_, verb);
        return is_idle && !kept.emplace(world_.verbs[verb].free, needs_no_touch, operators_.has_effect(verb),
                                        std::move(shape))
                               .second;
    });
}

void MoveList::gather_inputs() {
    // A general verb may be waiting for any number or word.
    complete_ = std::ranges::none_of(shapes_, [this](const Shape& shape) {
        return (shape.number || shape.topic) && std::ranges::count(operators_.general, shape.verb) != 0;
    });
    std::set<Value> numbers = relevance_.numbers;
    numbers.insert(0);
    if (relevance_.open_numbers &&
        (std::ranges::any_of(shapes_, &Shape::number) || std::ranges::any_of(orders_, &Shape::number))) {
        complete_ = false;
        for (Value number = 1; number <= small_numbers; ++number) {
            numbers.insert(number);
        }
        const auto collect = [&](const Expression& expression) {
            each_part(expression, [&](const Expression& part) {
                if (part.op == Op::constant && part.type == Type::number) {
                    numbers.insert(part.value);
                }
            });
        };
        each_standing_condition(world_, collect);
        for (const Rule& rule : world_.rules) {
            collect(rule.condition.value_or(Expression()));
            each_effect(world_, rule.effects,
                        [&](const Effect& effect) { each_expression(world_, effect, collect); });
        }
    }
    numbers_.assign(numbers.begin(), numbers.end());
}

void MoveList::gather_topics() {
    const Words texts = texts_worth_typing(world_, relevance_);
    std::set<Words> awaited = relevance_.topics;
    for (const std::string& text : texts) {
        awaited.insert(world_.vocabulary.topic_words(text));
    }
    for (const Definition& person : world_.definitions) {
        std::ranges::transform(person.topics, std::inserter(awaited, awaited.end()), &Topic::words);
    }
    // One sentence can hold several of the phrases, and so match several rules at once.
    topics_ = {idle_word_for(world_.vocabulary, awaited)};
    const bool is_one_word = world_.vocabulary.keywords.has_value();
    const bool combine = proves() && !is_one_word && relevance_.topics.size() <= most_topics_combined;
    const bool takes_words = std::ranges::any_of(shapes_, &Shape::topic) ||
                             std::ranges::count(world_.prompts, Prompt::Form::free, &Prompt::form) != 0;
    complete_ = complete_ && (!takes_words || ((combine || is_one_word) && !relevance_.open_texts));
    for (const Words& phrase : relevance_.topics) {
        const std::size_t earlier = combine ? topics_.size() : 1;
        for (std::size_t index = 0; index < earlier; ++index) {
            topics_.push_back((index == 0 ? "" : topics_[index] + " " + topics_.front() + " ") +
                              join(phrase, " "));
        }
    }
    // A phrase by itself may equal a text, and has to be tried without doing so too.
    for (const Words& phrase : texts.empty() || is_one_word ? std::set<Words>() : relevance_.topics) {
        topics_.push_back(topics_.front() + " " + join(phrase, " "));
    }
    if (relevance_.open_texts) {
        awaited.insert({topics_.front()});
        topics_.push_back(idle_word_for(world_.vocabulary, awaited));
    }
    std::ranges::copy_if(texts, std::back_inserter(topics_),
                         [this](const std::string& text) { return std::ranges::count(topics_, text) == 0; });
}

void MoveList::gather_keywords() {
    for (const Rule& rule : world_.rules) {
        Words tested;
        const auto collect = [&](const Expression& expression) {
            each_part(expression, [&](const Expression& part) {
                tested.insert(tested.end(), part.words.begin(), part.words.end());
            });
        };
        collect(rule.condition.value_or(Expression()));
        each_effect(world_, rule.effects,
                    [&](const Effect& effect) { each_expression(world_, effect, collect); });
        for (const auto* patterns : {&rule.patterns, &rule.exceptions}) {
            for (const Pattern& pattern : *patterns) {
                keywords_by_verb_[pattern.verb].insert(pattern.topic.begin(), pattern.topic.end());
                keywords_by_verb_[pattern.verb].insert(tested.begin(), tested.end());
            }
        }
    }
}

/// With `keywords`, a topic goes to no other verb, so the nouns that this verb's rules never name are all
/// alike.
bool MoveList::is_worth_saying(VerbId verb, const std::string& topic) const {
    const auto is_named_for = [&](VerbId one) {
        const auto named = keywords_by_verb_.find(one);
        return named != keywords_by_verb_.end() && named->second.contains(topic);
    };
    return !world_.vocabulary.keywords || !world_.verbs[verb].only_replies || topic == topics_.front() ||
           relevance_.keeps_strings || is_named_for(verb) || is_named_for({});
}

void MoveList::list_shape(View view, const Shape& shape, ThingId actor, const Things& at_hand,
                          std::vector<Action>& actions) const {
    // A touch from afar is only refused.
    const bool looks_afar =
        shape.noun && !actor && (!touches(world_, shape.verb) || (relevance_.every_action && proves()));
    const Things afar = looks_afar ? things_named_from_afar(view, shape.verb) : Things();
    const auto offer = [&](ThingId noun, ThingId second) {
        const Action action{.verb = shape.verb, .noun = noun, .second = second, .actor = actor};
        if (!addresses_its_actor(world_, action)) {
            fill_in(view, shape, action, actions);
        }
    };
    const Range range = operators_.verbs[shape.verb].mechanic->range;
    const auto fits = [&](ThingId thing, DefinitionId kind) {
        return (!kind || view.is_a(thing, kind)) &&
               (range != Range::touch || !barrier_around(view, thing, actor) ||
                std::ranges::count(afar, thing) != 0);
    };
    const auto with_noun = [&](ThingId noun) {
        if (!shape.second) {
            offer(noun, {});
            return;
        }
        for (const ThingId second : at_hand) {
            if (fits(second, shape.second_kind) && second != noun) {
                offer(noun, second);
            }
            if (const ThingId twin =
                    second == noun && fits(second, shape.second_kind) ? twin_of(view, noun) : ThingId()) {
                offer(noun, twin);
            }
        }
        if (proves() && !relevance_.distinct_things && noun && fits(noun, shape.second_kind)) {
            offer(noun, noun);
        }
        for (const ThingId second : afar) {
            if (fits(second, shape.second_kind) && second != noun) {
                offer(noun, second);
            }
        }
    };
    if (!shape.noun) {
        with_noun({});
        return;
    }
    for (const ThingId noun : at_hand) {
        if (fits(noun, shape.noun_kind)) {
            with_noun(noun);
        }
    }
    for (const ThingId noun : afar) {
        if (fits(noun, shape.noun_kind)) {
            with_noun(noun);
        }
    }
}

void MoveList::fill_in(View view, const Shape& shape, Action action, std::vector<Action>& actions) const {
    if (shape.direction && !action.direction) {
        for (const Direction direction : all_directions) {
            const std::optional<Keywords>& keywords = world_.vocabulary.keywords;
            const bool is_known = !keywords || std::ranges::count(keywords->directions, direction) != 0;
            if (is_known && (!shape.only_direction || shape.only_direction == direction)) {
                action.direction = direction;
                fill_in(view, shape, action, actions);
            }
        }
    } else if (shape.number && !action.number) {
        std::vector<Value> numbers = numbers_;
        // The number to type may be one that the game has made up.
        for (const VariableId id :
             relevance_.open_numbers ? world_.variables.keys() : std::vector<VariableId>()) {
            numbers.push_back(world_.variables[id].type == Type::number ? view.value(id) : 0);
        }
        for (const Value number : numbers) {
            action.number = number;
            fill_in(view, shape, action, actions);
        }
    } else if (shape.topic) {
        const Words lines = relevance_.open_texts ? lines_to_try(view) : Words();
        for (const std::string& topic : relevance_.open_texts ? lines : topics_) {
            const bool is_idle = topic == topics_.front();
            if (!is_worth_saying(shape.verb, topic)) {
                continue;
            }
            action.topic = topic;
            actions.push_back(action);
            // Asking succeeds only about something that the person knows.
            for (const Topic& known :
                 action.noun ? std::span(view.definition(action.noun).topics) : std::span<const Topic>()) {
                if (!known.words.empty() &&
                    (proves() ||
                     (is_idle && (known.script || &known == view.definition(action.noun).topics.data())))) {
                    action.topic =
                        (is_idle ? "" : topic + " " + topics_.front() + " ") + join(known.words, " ");
                    actions.push_back(action);
                }
            }
        }
    } else {
        actions.push_back(std::move(action));
    }
}

} // namespace frupal
