#pragma once

#include "game/dialogue/task.hpp"

namespace frupal {

/// Adds a question and its numbered choices to the reply, and gives it back without its marks.
Question put_question(const Wording& wording, Question question, Reply& reply);

/// Asks the player a question, and keeps the task that needs the answer until the next line.
class Questions {
public:
    struct Pending {
        Task task;
        /// Set for "which one?" and "which tool?", and not for a confirmation.
        std::optional<Clarification> which;
        /// Set for "which tool?".
        ThingId obstacle;
    };

    /// What a line was: no answer, and so a new command; one that declined or was asked for again; or one
    /// with which the task goes on.
    enum class Answer : std::uint8_t { none, dealt_with, resumes_task };

    const std::optional<Question>& open() const { return question_; }
    /// Closes any open question, and gives what was waiting for it.
    std::optional<Pending> drop();

    // Each of these stops the line.
    Flow ask_which(const CurrentGame& game, const Task& task, const Clarification& which, Reply& reply);
    Flow ask_for_tool(CurrentGame& game, const Task& task, ThingId obstacle, Reply& reply);
    Flow confirm(const CurrentGame& game, const Task& task, std::string text, Reply& reply);

    /// Offers a line to the open question, if any, and moves the task that was waiting into `task`.
    Answer answer(CurrentGame& game, std::string_view line, Task& task, Reply& reply);

private:
    Flow ask(const Wording& wording, Question question, Pending pending, Reply& reply);

    std::optional<Question> question_;
    std::optional<Pending> pending_;
};

} // namespace frupal
