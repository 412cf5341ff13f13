"""From clicks to a move of Casino."""

from functools import cached_property
from itertools import islice

from cardlab.cards import Card, Cards, in_order
from cardlab.casino.engine.events import Built, Captured, Trailed
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.casino.engine.options import Options, options, sums
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import build_values
from cardlab.draw.scene import Spot
from cardlab.game import Move
from cardlab.language import N_, _, listed, say
from cardlab.table.choosers import Chooser, Offer


class CasinoChooser(Chooser):
    one_of = "hand"

    def __init__(self, state: State) -> None:
        super().__init__("hand", "table")
        self._state, self._turn = state, state.turn_of(state.mover)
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
        elif self._turn.table and self._must_trail:
            text = N_("You cannot capture. Click “Trail” to lay the {card} on the table.")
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
            is_complete=bool(targets) or self._must_trail,
        )

    @cached_property
    def _must_trail(self) -> bool:
        return all(isinstance(move, Trail) for move in self._state.legal_moves())

    def _can_grow(self, card: Card, targets: Cards) -> bool:
        moves = islice(self._state.legal_moves(), 100)  # a crowded table has millions
        captures = (each for each in moves if isinstance(each, Capture) and each.card == card)
        return any(set(targets) < set(each.targets) for each in captures)

    def _groups(self, found: Options) -> str:
        """Give each group its own sum, since one over several would mislead."""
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
    """Nothing adds up for you, and a move is judged once you have made it, as at a real table."""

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
            return Offer(
                _("Which value do you announce?"), builds, is_complete=False, step=_("Back")
            )
        return Offer(
            say(N_("You chose your {card} and the {cards}."), card=card, cards=targets),
            {_("Capture"): Capture(card, targets)},
            is_complete=False,
            step=_("Build…") if values else "",
        )

    def take_step(self) -> None:
        self._is_building = not self._is_building


def _label(event: Trailed | Captured | Built) -> str:
    if isinstance(event, Built):
        return say(N_("Build {build}"), build=event.build)
    return _("Capture") if isinstance(event, Captured) else _("Trail")


def chooser_for(state: State, aids: bool) -> Chooser:
    return CasinoChooser(state) if aids else UnaidedCasinoChooser(state)
