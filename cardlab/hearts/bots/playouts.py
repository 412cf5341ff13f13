"""A play-out makes one given move in each of many rounds, and lets habit make all the others."""

from collections.abc import Sequence

from cardlab.game.thinking import Thinking
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import Bits, Flags, Numbers
from cardlab.hearts.batch.rounds import NOBODY, Rounds
from cardlab.hearts.bots import habits


def play(rounds: Rounds, card: Bits) -> None:
    """Play a card. Whoever takes up the kitty then discards by habit."""
    discard_by_habit(rounds, rounds.play(card))


def discard_by_habit(rounds: Rounds, has_kitty: Flags) -> None:
    for _card in rounds.kitty if has_kitty.any() else ():
        discard(rounds, [bits.when(has_kitty, habits.card_to_bury(rounds, rounds.hand))])


def discard(rounds: Rounds, cards: Sequence[Bits]) -> None:
    for card in cards:
        rounds.remove(card)
        rounds.bury(card)


def make_pass(rounds: Rounds, seat: int, cards: Sequence[Bits]) -> Thinking[None]:
    """Let one seat pass these cards, and the others by habit."""
    passes: list[list[Bits]] = []
    for giver in range(rounds.players):
        rounds.turn_to(giver)
        passes.append([])
        for card in cards:
            passes[giver].append(
                card if giver == seat else habits.card_to_pass(rounds, rounds.hand)
            )
            rounds.remove(passes[giver][-1])
        yield
    rounds.exchange(passes)


def play_on(rounds: Rounds, shooter: Numbers | int = NOBODY) -> Thinking[None]:
    while rounds.cards_left:
        yield
        play(rounds, habits.card_to_play(rounds, shooter))
