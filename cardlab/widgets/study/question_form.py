"""The fields that make a move of a game into a question."""

from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from ipywidgets import Box, Checkbox, Dropdown, Text, Textarea

from cardlab.cards import cards_named_in, labels
from cardlab.course.annotated.answers import stated_answer
from cardlab.course.annotated.game_questions import is_missed, proved, right_lines
from cardlab.course.exercises.challenge import Challenge, played
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guess import Guess
from cardlab.course.facts import find_fact
from cardlab.game import Move, Names
from cardlab.language import N_, _, say
from cardlab.records.lines import Line
from cardlab.records.opening import written
from cardlab.records.record import Question
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError
from cardlab.storage.typed import tidy
from cardlab.table.screen import Action, Screen, Status
from cardlab.widgets.kit import Kit

if TYPE_CHECKING:
    from cardlab.widgets.study.replay import Replay

MOST_MOVES = 40  # in the list of wrong moves; a side line can explain any other


class QuestionForm:
    """Each change goes into the game at once. Lines that have no field here are kept."""

    def __init__(self, kit: Kit, replay: "Replay") -> None:
        self._kit, self._replay = kit, replay
        self._moment: Moment
        self._lines: list[Line] = []
        self._status = Status()
        self.is_open = False
        self._prompt = kit.field(Text, self._write, _("Question"))
        self._hints = kit.field(Textarea, self._write, _("Hints, one to a line"))
        self._then = kit.field(Text, self._write, _("Say after the right answer"))
        self._wrong = kit.field(Dropdown, self._show_reason, _("If the learner plays"))
        self._reason = kit.field(Text, self._write_reason, _("Say why that is wrong"))
        self._hidden = kit.field(Checkbox, self._hide, _("Hide the other hands"), indent=False)
        self._box = kit.make(Box, "cardlab-notes", "cardlab-question")

    def open(self, moment: Moment) -> None:
        self._moment, self.is_open = moment, True
        blank = Question(Line("ask", self._usual_prompt()))
        question = next(iter(moment.note.questions), blank)
        self._lines = list(question.lines)
        wrong = self._wrong_moves(self._judge(question))
        with self._kit.filling():
            self._prompt.value = question.ask.text
            self._hints.value = "\n".join(line.text for line in self._lines if line.key == "hint")
            self._then.value = self._text("then")
            self._wrong.options = [(_("any wrong move"), "else"), *wrong]
            self._wrong.value = "else"
            self._hidden.value = self._replay.record.hidden
        is_fact = any(find_fact(line.key, moment.state.game)[0] for line in self._lines)
        reasons = [] if is_fact else [self._wrong, self._reason]
        self._box.children = self._prompt, self._hints, self._then, *reasons, self._hidden
        self._show_reason()
        if moment.note.questions:
            self._replay.refresh()
        else:
            self._write()

    def dress(self, screen: Screen) -> Screen:
        return replace(
            screen,
            status=self._status,
            actions=[Action(_("OK"), self._close, True), Action(_("Remove it"), self._remove)],
            tools=[],
            aside=self._box,
        )

    def _usual_prompt(self) -> str:
        return usual_prompt(self._moment, self._replay.commentary.names)

    def _judge(self, question: Question) -> Exercise | None:
        """Say what the answer is, or else what `cardlab check` would say of the question."""
        try:
            exercise = proved(self._replay.record, self._moment, question)
        except TextError as error:
            self._status = Status(error.cause, "wrong")
            return None
        self._status = Status(self._answer_in_words(exercise))
        return exercise

    def _answer_in_words(self, exercise: Exercise) -> str:
        moment = self._moment
        move = self._replay.commentary.move(moment.children[0])
        if isinstance(exercise, Guess) and right_lines(exercise, moment) == moment.children[:1]:
            return say(N_("The answer is the move that was played, “{move}”."), move=move)
        answer = stated_answer(exercise, moment)
        if is_missed(exercise, moment):
            missed = N_("The move that was played, “{move}”, counts as wrong.")
            return f"{answer}. {say(missed, move=move)}"
        return answer

    def _wrong_moves(self, exercise: Exercise | None) -> list[tuple[str, str]]:
        """Each with the label of its `if` line, as that is already spelled if there is one.

        A right move that has such a line is listed too, so that the line can be cleared.
        """
        state = self._moment.state
        typed: dict[Move | None, str] = {
            step.move: line.label
            for line in self._lines
            if line.key.startswith("if ") and (step := played(state, line.key[3:]))
        }
        written_down = (each.state for each in self._moment.children)
        steps = [*written_down, *map(state.play, islice(state.legal_moves(), MOST_MOVES))]
        wrong = filter(exercise.slip, steps) if isinstance(exercise, Challenge) else ()
        moves = [move for move in dict.fromkeys([*typed, *(step.move for step in wrong)]) if move]
        return [(_in_full(move), typed.get(move, f"if {written(move)}")) for move in moves]

    def _text(self, label: str) -> str:
        return next((line.text for line in self._lines if line.key == label.lower()), "")

    def _set(self, label: str, *texts: str) -> None:
        kept = [line for line in self._lines if line.key != label.lower()]
        self._lines = kept + [Line(label, text) for text in map(tidy, texts) if text]

    def _show_reason(self) -> None:
        with self._kit.filling():
            self._reason.value = self._text(self._wrong.value)

    def _write_reason(self) -> None:
        self._set(self._wrong.value, self._reason.value)
        self._write()

    def _write(self) -> None:
        self._set("hint", *self._hints.value.splitlines())
        self._lines.sort(key=lambda line: line.key != "hint")
        self._set("then", self._then.value)
        ask = Line("ask", tidy(self._prompt.value) or self._usual_prompt())
        questions = Question(ask, tuple(self._lines)), *self._moment.note.questions[1:]
        keys = {line.key for each in self._moment.note.questions[:1] for line in each.lines}
        self._replay.study.annotate(self._moment, questions=questions)
        if keys != {line.key for line in self._lines}:  # a proof is too slow for every letter
            self._judge(questions[0])
        self._replay.refresh()

    def _hide(self) -> None:
        self._replay.study.change_header(self._replay.index, hidden=self._hidden.value)
        self._judge(self._moment.note.questions[0])
        self._replay.refresh()

    def _remove(self) -> None:
        self._replay.study.annotate(self._moment, questions=self._moment.note.questions[1:])
        self._close()

    def _close(self) -> None:
        self.is_open = False
        self._replay.refresh()


def usual_prompt(moment: Moment, names: Names) -> str:
    if (name := names[moment.state.turn or 0]) == _("You"):
        return _("What should you play?")
    return say(N_("What should {name} play?"), name=name)


def _in_full(move: Move) -> str:
    """The label of a pass or a discard keeps its cards secret."""
    cards = cards_named_in(written(move))
    return labels(cards) if cards and not cards_named_in(move.label) else move.label
