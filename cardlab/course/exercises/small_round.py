"""A small round is a guided round from given hands, which counts only what has been taught."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from cardlab.course.exercises.guided import GuidedRound, read_notes
from cardlab.course.prose import Block
from cardlab.game import Names, Points, State, side_names
from cardlab.language import N_, _, number, say
from cardlab.records.lines import Line, by_key
from cardlab.records.names import shown_names
from cardlab.records.reading import read_record
from cardlab.storage.errors import TextError


def _tricks(state: State, seat: int) -> int:
    return sum(
        len(after.taken[seat]) > len(before.taken[seat])
        for before, after in pairwise(state.since())
        if any(event.ends_trick for event in after.events)
    )


def _cards(state: State, seat: int) -> int:
    return len(state.taken[seat])


_BY_SEAT: dict[str, Callable[[State, int], int]] = {"tricks": _tricks, "cards": _cards}
_COUNTS = {
    "tricks": N_("Tricks taken. {scores}."),
    "cards": N_("Cards won. {scores}."),
    "points": N_("Points. {scores}."),
}


@dataclass(frozen=True, eq=False)
class SmallRound(GuidedRound):
    prompt: str
    names: Names
    count: str  # what decides the round: tricks, cards or points

    def tally(self, state: State) -> list[Points]:
        """Return each side's count. Points are known only once the round is over."""
        if self.count == "points":
            return [*(state.points or ())]
        seats, sides = range(len(state.hands)), state.rules.sides(len(state.hands))
        own = [_BY_SEAT[self.count](state, seat) for seat in seats]
        return [sum(own[side::sides]) for side in range(sides)]

    def tally_in_words(self, state: State) -> str:
        tally = self.tally(state)
        sides = zip(side_names(self.names, len(tally)), tally, strict=True)
        scores = "; ".join(f"{side}: {number(count)}" for side, count in sides)
        return say(_COUNTS[self.count], scores=scores)

    def winners(self, end: State) -> list[int]:
        tally = self.tally(end)
        best = min(tally) if end.rules.fewer_is_better else max(tally)
        return [side for side, count in enumerate(tally) if count == best]

    def verdict(self, end: State) -> str:
        winners, sides = self.winners(end), len(self.tally(end))
        if winners == [0]:
            return _("You won the round!")
        if 0 in winners:
            return _("You share first place.")
        names = [name for side in winners for name in self.names[side::sides]]
        return say(N_("{names} won this round."), names=names)


def _has_tricks(state: State) -> bool:
    while not state.is_over:
        state = state.play(next(iter(state.legal_moves())))
    return any(event.ends_trick for event in state.events_since())


def is_small(block: Block) -> bool:
    return any(Line.read(text, 0).key in ("ask", "hand 1") for text in block.lines)


def read_small_round(block: Block) -> SmallRound:
    """The position stands above `ask:`, since “Kitty:” may be a line of it as well as a note."""
    lines = [Line.read(text, number) for number, text in enumerate(block.lines, block.number)]
    at = next((at for at, line in enumerate(lines) if line.key == "ask"), len(lines))
    below = by_key([line for line in lines[at:] if str(line)])
    for key in ("ask", "count"):
        if key not in below or not below[key].text:
            raise TextError(say(N_("A guided round needs “{key}:”."), key=key), block.number)
    ask, count = below.pop("ask"), below.pop("count")
    record = read_record(block.lines[:at], block.number)
    if not record.id:
        raise TextError(say(N_("A guided round needs “{key}:”."), key="id"), block.number)
    start = record.end
    names = shown_names(record.names, len(start.hands), 0)
    if not start.hands[0] or _("You") in names[1:]:
        raise ask.error(N_("In a small round the learner has “Hand 1:”, with a card to play."))
    counts = [each for each in _COUNTS if each != "tricks" or _has_tricks(start)]
    if count.text.lower() not in counts:
        raise count.error(N_("Here you can count {counts}, not {text}."), counts=counts)
    notes = read_notes(below.values(), start)
    return SmallRound(record.id, start, 0, notes, _(ask.text), names, count.text.lower())
