"""The fields that make a move of a game into a question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from cardlab.cards import cards_named_in, labels
from cardlab.course.annotated.answers import stated_answer
from cardlab.course.annotated.game_questions import is_missed, proved, right_lines
from cardlab.course.exercises.challenge import Challenge, played
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guess import Guess
from cardlab.course.facts import find_fact
from cardlab.game import Move
from cardlab.language import N_, _, say
from cardlab.records.lines import Line
from cardlab.records.opening import written
from cardlab.records.record import Question
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError
from cardlab.storage.typed import tidy
from cardlab.table.controls import Action, Input, choice, group
from cardlab.table.notes import Status
from cardlab.table.replay.replaying import Replaying
from cardlab.table.save_form import usual_prompt
from cardlab.table.screen import Screen

MOST_MOVES = 40  # in the list of wrong moves; a side line can explain any other


class QuestionForm:
    """Each change goes into the game at once. Lines that have no field here are kept."""

    def __init__(self, replay: Replaying, moment: Moment, close: Callable[[], None]) -> None:
        self._replay, self._moment, self._close = replay, moment, close
        blank = Question(Line("ask", self._usual_prompt()))
        question = next(iter(moment.note.questions), blank)
        self._lines, self._status = list(question.lines), Status()
        self._wrong_moves = [(_("any wrong move"), "else"), *self._slips(self._judge(question))]
        self._wrong_move = "else"
        self._typed = {
            "prompt": question.ask.text,
            "hints": "\n".join(line.text for line in self._lines if line.key == "hint"),
            "then": self._text("then"),
            "reason": self._text("else"),
        }
        if not moment.note.questions:
            self._write()

    def dress(self, screen: Screen) -> Screen:
        game, is_hidden = self._moment.state.game, self._replay.record.hidden
        is_fact = any(find_fact(line.key, game)[0] for line in self._lines)
        label, choose = _("If the learner plays"), self._choose_wrong_move
        reasons = [
            choice("wrong-move", label, self._wrong_moves, self._wrong_move, choose),
            self._field("reason", _("Say why that is wrong")),
        ]
        fields = group(
            "question-fields",
            self._field("prompt", _("Question")),
            replace(self._field("hints", _("Hints, one to a line")), kind="lines"),
            self._field("then", _("Say after the right answer")),
            *([] if is_fact else reasons),
            Input("hidden", _("Hide the other hands"), "tick", is_hidden, self._hide),
            styles=["notes", "question"],
        )
        done = Action("done", _("OK"), self._close, is_main=True)
        actions = [done, Action("remove", _("Remove it"), self._remove)]
        return replace(screen, status=self._status, actions=actions, tools=[], aside=fields)

    def _field(self, id: str, label: str) -> Input:
        return Input(id, label, "text", self._typed[id], partial(self._type, id))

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

    def _slips(self, exercise: Exercise | None) -> list[tuple[str, str]]:
        """List the wrong moves, each with the label of its `if` line as that is already spelled.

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

    def _choose_wrong_move(self, label: str) -> None:
        self._wrong_move, self._typed["reason"] = label, self._text(label)
        self._replay.refresh()

    def _type(self, id: str, text: str) -> None:
        self._typed[id] = text
        if id == "reason":
            self._set(self._wrong_move, text)
        self._write()
        self._replay.refresh()

    def _write(self) -> None:
        self._set("hint", *self._typed["hints"].splitlines())
        self._lines.sort(key=lambda line: line.key != "hint")
        self._set("then", self._typed["then"])
        ask = Line("ask", tidy(self._typed["prompt"]) or self._usual_prompt())
        questions = Question(ask, tuple(self._lines)), *self._moment.note.questions[1:]
        keys = {line.key for each in self._moment.note.questions[:1] for line in each.lines}
        self._replay.study.annotate(self._moment, questions=questions)
        if keys != {line.key for line in self._lines}:  # a proof is too slow for every letter
            self._judge(questions[0])

    def _hide(self, is_hidden: bool) -> None:
        self._replay.study.change_header(self._replay.index, hidden=is_hidden)
        self._judge(self._moment.note.questions[0])
        self._replay.refresh()

    def _remove(self) -> None:
        self._replay.study.annotate(self._moment, questions=self._moment.note.questions[1:])
        self._close()


def _in_full(move: Move) -> str:
    """The label of a pass or a discard keeps its cards secret."""
    cards = cards_named_in(written(move))
    return labels(cards) if cards and not cards_named_in(move.label) else move.label
