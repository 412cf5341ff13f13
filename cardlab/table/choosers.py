"""From clicks to a move. What a choice allows is always asked of the engine."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from cardlab.cards import Card, Cards, in_order
from cardlab.casino.events import Built, Captured, Trailed
from cardlab.casino.moves import Capture, MakeBuild, Trail
from cardlab.casino.options import Options, options, sums
from cardlab.casino.state import State as CasinoState
from cardlab.casino.values import build_values
from cardlab.draw.scene import Spot, Zone
from cardlab.game import IllegalMove, Move, State
from cardlab.hearts.moves import Moon
from cardlab.hearts.state import Phase
from cardlab.hearts.state import State as HeartsState
from cardlab.language import N_, _, listed, say


@dataclass(frozen=True)
class Offer:
    """What the cards chosen so far allow."""

    text: str = ""  # with a refusal: what to do about it
    moves: dict[str, Move] = field(default_factory=dict)  # by the label of their button
    refusal: IllegalMove | None = None
    is_on_the_way: bool = False  # whether more cards would lift the refusal
    caption: str = ""
    is_complete: bool = True  # False while choosing more is the likelier next step
    steps: dict[str, Callable[[], None]] = field(default_factory=dict)  # buttons that make no move


class Chooser:
    """Any number of cards from some zones."""

    guide = ""  # what to do, before anything is chosen
    one_of: Zone | None = None  # where a new choice replaces the last

    def __init__(self, *zones: Zone) -> None:
        self.zones = zones
        self.chosen: dict[str, Spot] = {}

    def click(self, spot: Spot) -> Move | None:
        """Note a click. A move is returned if the click alone makes one."""
        if not self.chosen.pop(spot.key, None):
            if spot.zone == self.one_of:
                kept = (each for each in self.chosen.values() if each.zone != spot.zone)
                self.chosen = {each.key: each for each in kept}
            self.chosen[spot.key] = spot
        return None

    def cards(self, zone: Zone) -> Cards:
        return sum((spot.cards for spot in self.chosen.values() if spot.zone == zone), ())

    def offer(self) -> Offer:
        cards = in_order(self.cards("hand") + self.cards("table"))
        return Offer(say(N_("You chose the {cards}."), cards=cards) if cards else "")


class HeartsChooser(Chooser):
    def __init__(self, state: HeartsState) -> None:
        super().__init__(*() if state.phase is Phase.MOON else ("hand",))
        self._state = state
        self.guide = {
            Phase.PASS: _("Click three cards to give away."),
            Phase.PLAY: _("Your turn: click a card to play it.")
            if state.layer
            else _("Your turn to lead: click a card."),
            Phase.DISCARD: say(
                N_("Click cards to put aside, {count} in all. You pay their points."),
                count=state.discards_due,
            ),
            Phase.MOON: _("Choose how to score your moon."),
        }[state.phase]

    def click(self, spot: Spot) -> Move | None:
        return spot.cards[0] if self._state.phase is Phase.PLAY else super().click(spot)

    def offer(self) -> Offer:
        cards, state = in_order(self.cards("hand")), self._state
        if state.phase is Phase.MOON:
            points = state.rules.moon_points
            own = say(N_("Take {points} off my score"), points=points)
            others = say(N_("Give {points} to everyone else"), points=points)
            return Offer(moves={own: Moon(on_others=False), others: Moon(on_others=True)})
        if not cards:
            return Offer()
        is_pass = state.phase is Phase.PASS
        move = state.giving_up(cards)
        if (more := state.cards_due - len(cards)) > 0:
            advice = say(N_("Choose {count} more."), count=more)
            return Offer(f"{super().offer().text} {advice}")
        try:
            state.play(move)
        except IllegalMove as refusal:
            return Offer(_("Click a chosen card again to drop it."), refusal=refusal)
        label = _("Pass") if is_pass else _("Discard")
        advice = say(N_("Now click “{button}”."), button=label)
        return Offer(f"{super().offer().text} {advice}", {label: move})


class CasinoChooser(Chooser):
    one_of = "hand"

    def __init__(self, state: CasinoState) -> None:
        super().__init__("hand", "table")
        self._state, self._turn = state, state.turn_of(state.turn or 0)
        self.guide = _("Your turn: click a card in your hand.")

    def offer(self) -> Offer:
        held, targets = self.cards("hand"), in_order(self.cards("table"))
        if not held:
            text = _("Now click a card in your hand.") if targets else ""
            return Offer(text, caption=self._running_sum())
        found = options(self._turn, held[0], targets)
        is_on_the_way = bool(targets and found.refusal) and self._can_grow(held[0], targets)
        if is_on_the_way:
            text = N_("Click more cards on the table to make this a capture.")
        elif targets and found.refusal:
            text = N_("Click more cards, or click a chosen card again to drop it.")
        elif targets:
            text = N_("You chose your {card} and the {cards}.")
        elif self._turn.table and found.allowed:
            text = N_("Now click cards on the table, or “Trail” to just lay the {card} down.")
        elif self._turn.table:
            text = N_("Now click cards on the table, or another card in your hand.")
        else:
            text = N_("You chose your {card}. The table is empty.")
        chosen = self._turn.table.named_by(targets)
        parts = [
            *chosen.loose,
            *(say(N_("build of {build}"), build=each) for each in chosen.builds),
        ]
        return Offer(
            say(text, card=held[0], cards=parts),
            {_label(event): move for move, event in found.allowed.items()},
            found.refusal,
            is_on_the_way,
            self._groups(found) or self._running_sum(),
            is_complete=bool(targets) or not self._turn.table,
        )

    def _can_grow(self, card: Card, targets: Cards) -> bool:
        moves = islice(self._state.legal_moves(), 100)  # a crowded table has millions
        captures = (each for each in moves if isinstance(each, Capture) and each.card == card)
        return any(set(targets) < set(each.targets) for each in captures)

    def _groups(self, found: Options) -> str:
        """One sum over several groups would mislead, so each gets its own."""
        if len(found.groups) < 2:
            return ""
        count = say(N_("{count} groups of {value}"), count=len(found.groups), value=found.value)
        each = (" + ".join(card.rank.symbol for card in group) for group in found.groups)
        return count if len(found.groups) > 5 else f"{count}: {listed(each)}"

    def _running_sum(self) -> str:
        held, targets = self.cards("hand"), self.cards("table")
        alone = sums(self._turn, targets) if targets else []
        together = sums(self._turn, targets, held) if held else []
        together = [terms for terms in together if sum(terms) in build_values(self._turn.rules)]
        if not alone:
            return ""
        table = _(" or ").join(str(sum(terms)) for terms in alone)
        if len(alone) == 1 and 1 < len(alone[0]) < 7:
            table = f"{' + '.join(map(str, alone[0]))} = {table}"
        both = N_("Table: {table}, with your card: {together}")
        totals = _(" or ").join(str(sum(terms)) for terms in together)
        return say(both if together else N_("Table: {table}"), table=table, together=totals)


class UnaidedCasinoChooser(CasinoChooser):
    """As at a real table: nothing adds up for you, and a move is judged once you have made it."""

    _is_building = False

    def click(self, spot: Spot) -> None:
        self._is_building = False
        super().click(spot)

    def offer(self) -> Offer:
        held, targets = self.cards("hand"), in_order(self.cards("table"))
        if not held:
            return Offer(_("Now click a card in your hand.") if targets else "")
        card, values = held[0], build_values(self._turn.rules)
        if not targets:
            text = N_("Now click cards on the table, or “Trail” to just lay the {card} down.")
            return Offer(say(text, card=card), {_("Trail"): Trail(card)}, is_complete=False)
        if self._is_building:
            builds: dict[str, Move] = {str(each): MakeBuild(card, each, targets) for each in values}
            steps = {_("Back"): self._toggle_building}
            return Offer(_("Which value do you announce?"), builds, is_complete=False, steps=steps)
        return Offer(
            say(N_("You chose your {card} and the {cards}."), card=card, cards=targets),
            {_("Capture"): Capture(card, targets)},
            is_complete=False,
            steps={_("Build…"): self._toggle_building} if values else {},
        )

    def _toggle_building(self) -> None:
        self._is_building = not self._is_building


def _label(event: Trailed | Captured | Built) -> str:
    if isinstance(event, Built):
        return say(N_("Build {build}"), build=event.build)
    return _("Capture") if isinstance(event, Captured) else _("Trail")


_CHOOSERS: dict[str, Callable[[Any], Chooser]] = {"hearts": HeartsChooser, "casino": CasinoChooser}
_UNAIDED: dict[str, Callable[[Any], Chooser]] = {**_CHOOSERS, "casino": UnaidedCasinoChooser}


def chooser_for(state: State, aids: bool = True) -> Chooser:
    return (_CHOOSERS if aids else _UNAIDED)[state.game](state)
