"""A comparison shows one position under the standard rules and under a variant's."""

from dataclasses import dataclass

from cardlab.course.exercises.authoring import learner_in, only_question
from cardlab.course.exercises.challenge import played
from cardlab.course.variants import rules_in_words
from cardlab.game import IllegalMove, Move, Names, State
from cardlab.language import N_, _, say
from cardlab.records.lines import by_key
from cardlab.records.names import shown_names
from cardlab.records.opening import check_spelling
from cardlab.records.record import Record


@dataclass(frozen=True, eq=False)
class Comparison:
    id: str
    prompt: str
    lesson: str  # what the two tables show
    starts: tuple[State, State]  # the standard game's, and the variant's
    move: str  # one that comes out differently
    seat: int
    names: Names

    @property
    def titles(self) -> tuple[str, str]:
        return _("Standard rules"), rules_in_words(self.starts[1].rules)

    @property
    def question(self) -> str:
        """Return the prompt for where the two tables are not side by side."""
        step = next(filter(None, (played(start, self.move) for start in self.starts)), None)
        question = N_("The move is “{move}”. What happens under each set of rules?")
        return say(question, move=step.move.label if step and step.move else self.move)

    def outcome(self, start: State) -> str:
        """Return what the engine makes of the move."""
        try:
            events = start.play(self.move).view().events
        except IllegalMove as refusal:
            return refusal.reason
        return " ".join(event.tell(self.names) for event in events)

    def is_its_move(self, move: Move) -> bool:
        return any(
            step == played(start, self.move)
            for start in self.starts
            if (step := played(start, move))
        )

    def prove(self) -> None:
        def result(start: State) -> object:
            step = played(start, self.move)
            return step and (step.points or "allowed")

        if len(set(map(result, self.starts))) == 1:
            raise ValueError(_("The move comes out the same under both rules."))


def make_comparison(record: Record, first_line: int) -> Comparison:
    moment, question = only_question(record, first_line)
    lines, start = by_key(list(question.lines)), moment.state
    if lines.keys() != {"try", "then"}:
        raise question.ask.error(N_("A comparison has a line “try:” and a line “then:”, no more."))
    check_spelling(lines["try"], start.game)
    seat = learner_in(record.names, start)
    if start.turn != seat:
        raise question.ask.error(N_("This question must come at the learner's turn."))
    usual = start.rules.as_preset("standard")
    with question.ask.blamed():
        usual.check_players(len(start.hands))
    return Comparison(
        id=record.id,
        prompt=_(question.ask.text),
        lesson=_(lines["then"].text),
        starts=(start.changed(rules=usual), start),
        move=lines["try"].text,
        seat=seat,
        names=shown_names(record.names, len(start.hands), seat),
    )
