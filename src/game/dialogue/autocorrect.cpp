#include "game/dialogue/autocorrect.hpp"

#include "game/spelling.hpp"
#include "platform/unicode.hpp"

#include <utility>

namespace frupal {

Flow Autocorrect::correct(const CurrentGame& game, Task& task, const Failure& failure, Reply& reply) {
    const Wording wording = game.wording();
    const std::string& unknown = failure.unknown_word;
    if (failure.kind == ErrorKind::not_here && game.is_over()) {
        return fail(ErrorKind::refused, wording.message("game_is_over"_msg), reply);
    }
    if (wording.lists("words_relative_direction"_msg, unknown)) {
        failed_ = {task.sentence, unknown};
        return fail(failure.kind, wording.message("use_the_compass"_msg, {}, {{"word", unknown}}), reply);
    }
    if (!task.corrected) {
        if (const std::optional<std::string> better =
                corrected(game.view(), game.timeline.knowledge(), game.conversation.referents, task.sentence,
                          failure)) {
            task = {.sentence = *better, .script = {*better}, .corrected = failure.kind, .rest = task.rest};
            return note(wording.message("corrected"_msg, {}, {{"command", *better}}), reply);
        }
        if (const std::optional<Split> split = split_at_misspelt_verb(game.world(), task.sentence)) {
            task = {
                .sentence = split->first, .script = {split->first}, .rest = split->rest + " ; " + task.rest};
            return Flow::go_on;
        }
    }
    if (const Words words = words_of(task.sentence); !words.empty()) {
        failed_ = {task.sentence, unknown.empty() ? words.back() : unknown};
    }
    return fail(failure.kind, failure.text, reply);
}

CommandResult Autocorrect::oops(const Call& call) {
    const std::optional<FailedSentence> failed = std::exchange(failed_, std::nullopt);
    if (!failed) {
        return call.reject("nothing_to_correct"_msg);
    }
    const std::string sentence = with_word_replaced(failed->sentence, failed->word, call.action.topic);
    call.tell("corrected"_msg, {}, {{"command", sentence}});
    return Task{
        .sentence = sentence, .script = {sentence}, .corrected = call.task.corrected, .rest = call.task.rest};
}

Flow refuse_correction(const Wording& wording, const Task& task, Reply& reply) {
    // The question replaces the note that announced the correction.
    const std::string announcement = wording.message("corrected"_msg, {}, {{"command", task.sentence}});
    std::erase_if(reply.paragraphs,
                  [&](const Paragraph& paragraph) { return paragraph.text == announcement; });
    return fail(*task.corrected, wording.message("did_you_mean"_msg, {}, {{"command", task.sentence}}),
                reply);
}

} // namespace frupal
