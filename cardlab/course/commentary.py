"""What is said and shown at each moment of a game, at the table and on an exported page."""

from dataclasses import dataclass

from cardlab import draw
from cardlab.cards import Card, cards_named_in
from cardlab.course.variants import changed_rules, fixed_answers, rules_in_words
from cardlab.draw.scene import Beat, Look
from cardlab.game import Names, Rules
from cardlab.language import N_, _, say
from cardlab.records.names import shown_names
from cardlab.records.record import BAD_MARKS, GOOD_MARKS, MARKS, Record
from cardlab.records.summary import title_of
from cardlab.records.tree import Moment

__all__ = ["changed_rules", "fixed_answers"]

_READING_SPEED = 18  # letters in a second


@dataclass(frozen=True)
class Words:
    heading: str
    text: str
    details: str


@dataclass(frozen=True)
class Commentary:
    """Of one round, for someone who knows what the seat `viewer` knew, or with None, all."""

    record: Record
    viewer: int | None = None
    is_compact: bool = False

    @property
    def names(self) -> Names:
        return shown_names(self.record.names, len(self.record.start.hands))

    def words(self, moment: Moment) -> Words:
        comment, state = _(moment.note.comment), moment.state
        if not moment.parent:
            first = say(N_("The first to move: {name}."), name=self.names[state.turn or 0])
            return Words(_("The start"), comment or first, rules_in_words(state.rules))
        told = " ".join(event.tell(self.names) for event in state._view(self.viewer).events)
        heading = self.move(moment)
        if mark := moment.note.mark:
            heading = f"{_(MARKS[mark])}\n{heading}{mark}"
        return Words(heading, comment or told, told if comment else "")

    def move(self, moment: Moment) -> str:
        return f"{self._mover(moment)}: {label_of(moment)}"

    def entry(self, moment: Moment) -> tuple[str, str]:
        """The move in a list, and the same in full. In a trick, its place says whose it is."""
        move, mark = moment.state.move, moment.note.mark
        if isinstance(move, Card):
            return move.label + mark, f"{self._mover(moment)}: {move.name}{mark}"
        return (self.move(moment) + mark,) * 2

    def riddle(self, moment: Moment) -> tuple[str, str] | None:
        """What stands for the entry of a move that a question asks for, until it is played."""
        if not (moment.parent and moment.parent.note.questions):
            return None
        name = self._mover(moment)
        text = "?" if isinstance(moment.state.move, Card) else f"{name}: ?"
        return text, say(N_("{name}: the answer to a question"), name=name)

    def _mover(self, moment: Moment) -> str:
        return self.names[(moment.parent or moment).state.turn or 0]

    def beats(self, moment: Moment, hinted: frozenset[Card] = frozenset()) -> list[Beat]:
        """The steps that show the moment's move. The last one stays."""
        seat = self.record.seat if self.viewer is None or self.viewer < 0 else self.viewer
        marked = hinted or frozenset(moment.note.look or cards_named_in(moment.note.comment))
        look = Look(
            self.names, seat, marked=marked, roles=True, watching=True, compact=self.is_compact
        )
        view = moment.state._view(self.viewer)
        if not moment.parent:
            return [Beat(draw.scene_of(view, look))]
        return draw.storyboard(moment.parent.state._view(self.viewer), view, look)


def label_of(moment: Moment) -> str:
    return moment.state.move.label if moment.state.move else ""


def instead(moment: Moment) -> str:
    return say(N_("Instead: {move}"), move=label_of(moment) + moment.note.mark)


def pause_after(moment: Moment) -> float:
    """Seconds, when the game plays by itself."""
    return 0.5 + moment.ends_stage + len(moment.note.comment) / _READING_SPEED


def speeds() -> list[tuple[str, float]]:
    return [(_("Slow"), 0.5), (_("Normal"), 1.0), (_("Fast"), 3.0)]


def step_labels(rules: Rules) -> dict[str, str]:
    stage_back, stage_forward = map(_, rules._stage_steps)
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
    """Words for a style sheet, by which a list of moves shows what is special about one."""
    move, note = moment.state.move, moment.note
    traits = {
        "worded": not isinstance(move, Card),
        "red": isinstance(move, Card) and move.suit.is_red,
        "good": note.mark in GOOD_MARKS,
        "bad": note.mark in BAD_MARKS,
        "noted": bool(note.comment or moment.others),
        "stage": moment.ends_stage,
    }
    return [name for name, holds in traits.items() if holds]


def shape_of(moment: Moment) -> tuple[str, ...]:
    """The traits that give nothing of a hidden move away."""
    return tuple(trait for trait in traits_of(moment) if trait == "worded")


def round_titles(records: list[Record]) -> list[str]:
    """A later round of a match goes by the title of the match."""
    titles, title = [], ""
    for record in records:
        title = title_of(record) if record.title or record.round == 1 or not title else title
        numbered = say(N_("{title}, round {number}"), title=title, number=record.round)
        titles.append(numbered if record.round > 1 else title)
    return titles
