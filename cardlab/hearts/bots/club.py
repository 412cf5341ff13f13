"""The club player at Hearts goes by habit alone, with no search."""

from cardlab.cards import Cards
from cardlab.hearts.batch.bits import CARD
from cardlab.hearts.batch.rounds import Rounds
from cardlab.hearts.bots.habits import card_to_bury, card_to_pass, card_to_play
from cardlab.hearts.engine.moves import Moon, Move
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View


def club_move(view: View) -> Move:
    if view.phase is Phase.PLAY:
        return CARD[card_to_play(Rounds(view))[0]]
    if view.phase is Phase.MOON:
        return Moon(on_others=False)
    state = view.bare_state()
    return state.giving_up(parting_order(view)[: state.cards_due])


def parting_order(view: View) -> Cards:
    """Return the hand, with the first to pass or discard in front."""
    rounds, cards = Rounds(view), []
    habit = card_to_pass if view.phase is Phase.PASS else card_to_bury
    rounds.turn_to(view.mover)
    while rounds.hand.any():
        card = habit(rounds, rounds.hand)
        cards.append(CARD[card[0]])
        rounds.remove(card)
    return tuple(cards)
