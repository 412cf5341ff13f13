"""A commentary is what is said and shown at each moment of a game, at a table or on a page."""

from collections.abc import Container
from dataclasses import dataclass

from cardlab import draw
from cardlab.cards import Card, cards_named_in
from cardlab.course.annotated.grid import is_lead
from cardlab.course.variants import rules_in_words
from cardlab.draw.scene import Beat, Look
from cardlab.draw.short_names import short_name
from cardlab.game import Names, Rules
from cardlab.language import N_, _, say
from cardlab.records.names import shown_names
from cardlab.records.record import BAD_MARKS, GOOD_MARKS, MARKS, Note, Record
from cardlab.records.summary import matches, title_of
from cardlab.records.tree import Moment

_READING_SPEED = 18  # letters in a second
_NAME_ROOM = 14, 110  # the size of a name's letters and its width, in the list of seats


@dataclass(frozen=True)
class Words:
    heading: str
    text: str
    details: str


@dataclass(frozen=True)
class Commentary:
    """This comments on one round for someone who knows what `viewer` knew, or with None, all.

    Any note may have been written with all hands in view, and can give one away without naming a
    card. So a seat gets none but those of the moments that have been `unfolded`.
    """

    record: Record
    viewer: int | None = None
    is_compact: bool = False
    unfolded: Container[Moment] = ()

    @property
    def names(self) -> Names:
        return shown_names(self.record.names, len(self.record.start.hands))

    def is_folded(self, moment: Moment) -> bool:
        return self.viewer is not None and has_note(moment) and moment not in self.unfolded

    def note(self, moment: Moment) -> Note:
        """Return as much of a moment's note as may be shown."""
        return Note() if self.is_folded(moment) else moment.note

    def others(self, moment: Moment) -> list[Moment]:
        """Return the moves that may be offered instead of this one."""
        if self.is_folded(moment):
            return []
        return [each for each in moment.others if self.viewer is None or each in self.unfolded]

    def words(self, moment: Moment, is_missed: bool = False) -> Words:
        """Tell of a moment. `is_missed` if its move is a wrong answer to the question before it."""
        note, state = self.note(moment), moment.state
        comment = _(note.comment)
        if not moment.parent:
            first = say(N_("The first to move: {name}."), name=self._mover(moment))
            first = first if state.is_turn_known else state.view().doubt
            details = filter(None, [*details_of(self.record), rules_in_words(state.rules)])
            return Words(_("The start"), comment or first, "\n".join(details))
        told = " ".join(event.tell(self.names) for event in state.seen_by(self.viewer).events)
        heading = self.move(moment)
        if mark := note.mark:
            heading = f"{_(MARKS[mark])}\n{heading}{mark}"
        text = comment or told
        if is_missed:
            missed = _("This is the move that was played, and not the answer.")
            text = f"{missed}\n{text}"
        return Words(heading, text, told if comment else "")

    def move(self, moment: Moment) -> str:
        return f"{self._mover(moment)}: {label_of(moment)}"

    def entry(self, moment: Moment) -> tuple[str, str]:
        """Return the move for a list, and in full. In a trick, its column says whose it is."""
        move, mark = moment.state.move, self.note(moment).mark
        if isinstance(move, Card):
            return move.label + mark, f"{self._mover(moment)}: {move.name}{mark}"
        text = self.move(moment) + mark
        return text, text

    def traits(self, moment: Moment) -> list[str]:
        """Return the traits of a move, of whose folded note no more is told than that it exists."""
        traits = traits_of(moment)
        if not self.is_folded(moment):
            return traits
        return [*(each for each in traits if each not in ("good", "bad", "noted")), "noted"]

    def riddle(self, moment: Moment) -> tuple[str, str] | None:
        """Return what stands for the entry of a move after a question, until it is played."""
        if not (moment.parent and moment.parent.note.questions):
            return None
        name = self._mover(moment)
        text = "?" if isinstance(moment.state.move, Card) else f"{name}: ?"
        return text, say(N_("{name}: the move after a question"), name=name)

    def _mover(self, moment: Moment) -> str:
        before = (moment.parent or moment).state
        return self.names[0 if before.is_over else before.mover]

    def beats(self, moment: Moment, hinted: frozenset[Card] = frozenset()) -> list[Beat]:
        """Return the steps that show the moment's move. The last one stays."""
        seat = self.record.seat if self.viewer is None or self.viewer < 0 else self.viewer
        note = self.note(moment)
        marked = hinted or frozenset(note.look or cards_named_in(note.comment))
        look = Look(
            self.names, seat, marked=marked, roles=True, watching=True, compact=self.is_compact
        )
        view = moment.state.seen_by(self.viewer)
        if not moment.parent:
            return [Beat(draw.scene_of(view, look))]
        return draw.storyboard(moment.parent.state.seen_by(self.viewer), view, look)


def details_of(record: Record) -> list[str]:
    """Return a line for each thing that a record says about its own making."""
    details = (
        (N_("Event: {text}"), record.event),
        (N_("Place: {text}"), record.place),
        (N_("Date: {text}"), record.date),
        (N_("Annotator: {text}"), record.annotator),
    )
    return [say(line, text=text) for line, text in details if text]


def seen_by_labels(names: Names) -> dict[int | None, str]:
    """Return the entries of the list that chooses whose hands are on show, by their viewers."""
    labels: dict[int | None, str] = {None: _("All hands")}
    for seat in range(len(names)):
        name = short_name(tuple(names), seat, *_NAME_ROOM)
        is_reader = name == _("You")
        labels[seat] = _("As you see it") if is_reader else say(N_("As {name} sees it"), name=name)
    return labels


def side_lines(moment: Moment) -> list[Moment]:
    """Return the first moves of the side lines that leave the game in place of this move."""
    return [each for each in moment.others if each.starts_side]


def has_note(moment: Moment) -> bool:
    """Tell whether a moment has a comment, a mark, a highlight or a side line."""
    note = moment.note
    return bool(note.comment or note.mark or note.look or side_lines(moment))


def label_of(moment: Moment) -> str:
    return moment.state.move.label if moment.state.move else ""


def instead(moment: Moment) -> str:
    return say(N_("Instead: {move}"), move=label_of(moment) + moment.note.mark)


def pause_after(moment: Moment, is_folded: bool = False) -> float:
    """Return the seconds for which a moment stays when the game plays by itself."""
    reading = 0 if is_folded else len(moment.note.comment) / _READING_SPEED
    return (1.5 if moment.ends_stage else 0.5) + reading


def speeds() -> list[tuple[str, float]]:
    return [(_("Slow"), 0.5), (_("Normal"), 1.0), (_("Fast"), 3.0)]


def step_labels(rules: Rules) -> dict[str, str]:
    stage_back, stage_forward = map(_, rules.stage_steps)
    return {
        "play": _("Play"),
        "first": _("To the start"),
        "stage-back": stage_back,
        "back": _("Back one move"),
        "forward": _("Next move"),
        "stage-forward": stage_forward,
        "last": _("To the end"),
    }


def traits_of(moment: Moment) -> list[str]:
    """Return the words by which a style sheet shows what is special about a move."""
    move, note = moment.state.move, moment.note
    traits = {
        "worded": not isinstance(move, Card),
        "red": isinstance(move, Card) and move.suit.is_red,
        "good": note.mark in GOOD_MARKS,
        "bad": note.mark in BAD_MARKS,
        "noted": bool(note.comment or moment.others),
        "stage": moment.ends_stage,
        "lead": is_lead(moment),
    }
    return [name for name, holds in traits.items() if holds]


def shape_of(moment: Moment) -> tuple[str, ...]:
    """Return the traits that give nothing of a hidden move away."""
    return tuple(trait for trait in traits_of(moment) if trait == "worded")


def round_titles(records: list[Record]) -> list[str]:
    """Return each round's title. A later round of a match goes by the title of the match."""
    titles, title, table = [], "", ("", 0)
    for record in records:
        before, table = table, (record.start.game, len(record.start.hands))
        if record.title or record.round == 1 or table != before:
            title = title_of(record)
        numbered = say(N_("{title}, round {number}"), title=title, number=record.round)
        titles.append(numbered if record.round > 1 else title)
    return titles


def round_names(records: list[Record]) -> list[str]:
    """Return labels for a list of rounds. They differ at their start, as a list may cut them."""
    if len(matches(records)) == 1:
        return [say(N_("Round {number}"), number=record.round) for record in records]
    return [f"{number}. {title}" for number, title in enumerate(round_titles(records), 1)]
