"""A turn has the single check behind playing a move and listing the moves."""

from dataclasses import dataclass

from cardlab.cards import Card, Cards
from cardlab.casino.engine import building, capturing
from cardlab.casino.engine.events import Built, Captured, Trailed
from cardlab.casino.engine.moves import Capture, Move, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.table import Build, Spread
from cardlab.game import IllegalMove, require_held
from cardlab.language import N_


@dataclass(frozen=True)
class Turn:
    seat: int
    hand: Cards
    table: Spread
    rules: Rules
    sides: int

    def judge(self, move: Move) -> tuple[Trailed | Captured | Built, Spread]:
        """Return what the move does and the table that it leaves, or raise `IllegalMove`."""
        card = move.card
        require_held([card], self.hand)
        event: Trailed | Captured | Built
        chosen = Spread() if isinstance(move, Trail) else self.table.named_by(move.targets)
        left = rest = self.table.without(chosen)
        if isinstance(move, Trail):
            self._check_may_trail(card)
            event, left = Trailed(self.seat, card), Spread((*rest.loose, card), rest.builds)
        elif isinstance(move, Capture):
            value = capturing.check_capture(card, chosen, self.table, self.rules)
            is_steal = any((each.owner - self.seat) % self.sides for each in chosen.builds)
            event = Captured(self.seat, card, chosen, value, is_steal)
        else:
            groups = building.build_groups(card, move.value, chosen, self.rules)
            build = Build(groups, move.value, self.seat)
            event = Built(self.seat, card, chosen, build)
            left = Spread(rest.loose, (*rest.builds, build))
        if self.rules.must_capture:
            capturing.check_nothing_is_left(card, rest.loose, self.rules)
        owned = building.owned_values(left.builds, self.seat)
        building.check_cards_are_held(card, owned, self.hand, self.rules)
        return event, left

    def allows(self, move: Move) -> bool:
        try:
            self.judge(move)
        except IllegalMove:
            return False
        return True

    def _check_may_trail(self, card: Card) -> None:
        owned = building.owned_values(self.table.builds, self.seat)
        if owned and not self.rules.owner_may_trail:
            reason = N_(
                "You own a build of {values}, so you may not trail the {card}. "
                "You must capture or build."
            )
            raise IllegalMove("no-trailing", reason, card=card, values=owned)
