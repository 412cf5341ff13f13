"""From clicks to a move of Hearts."""

from cardlab.cards import in_order
from cardlab.draw.scene import Spot
from cardlab.game import IllegalMove, Move
from cardlab.hearts.engine.moves import Moon
from cardlab.hearts.engine.state import Phase, State
from cardlab.language import N_, _, say
from cardlab.table.choosers import Chooser, Offer


class HeartsChooser(Chooser):
    def __init__(self, state: State) -> None:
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


def chooser_for(state: State, aids: bool) -> Chooser:
    return HeartsChooser(state)
