"""These questions can be asked of any game."""

from cardlab.cards import PACK, Card, Rank, Suit, quoted
from cardlab.course.facts.fact import Answer, Asked, Fact
from cardlab.game import State, game_of, next_dealer
from cardlab.language import N_, _, say

_KINDS = {
    **{suit.name.lower(): suit for suit in Suit},
    **{rank.symbol.lower(): rank for rank in Rank},
}


def _of_kind(subject: str) -> list[Card]:
    if subject not in _KINDS:
        problem = N_("{text} is not a suit like spades, or a rank like 7 or Q.")
        raise ValueError(say(problem, text=quoted(subject)))
    return [card for card in PACK if _KINDS[subject] in (card.suit, card.rank)]


def _unseen(asked: Asked[State]) -> int:
    """Count the copies that are not in the learner's hand, on the table or won face up."""
    view, kind = asked.state.view(asked.seat), _of_kind(asked.subject)
    seen = [card for card in view.in_sight() if card in kind]
    return sum(card in kind for card in view.rules.pack) - len(seen)


def _round_points(asked: Asked[State]) -> Answer:
    if (points := asked.at_the_end().points) is None:
        raise ValueError(_("This question must come after the last card of the round."))
    return points[asked.seat % asked.sides]


def _winners(asked: Asked[State]) -> list[int]:
    return game_of(asked.state).winners(asked.totals, asked.state.rules)


def _game_winner(asked: Asked[State]) -> int | None:
    if len(winners := _winners(asked)) > 1:
        raise ValueError(_("Several players share this win. Ask for “game winners:” instead."))
    return winners[0] if winners else None


def _highest(asked: Asked[State]) -> frozenset[Card]:
    return asked.in_hand(lambda card: all(card.rank >= other.rank for other in asked.hand))


def _cards_of(asked: Asked[State]) -> frozenset[Card]:
    return frozenset(asked.hand).intersection(_of_kind(asked.subject))


COMMON_FACTS: dict[str, Fact[State]] = {
    "cards of": Fact("pick", _cards_of, has_subject=True),
    "highest": Fact("pick", _highest),
    "unseen": Fact("count", _unseen, has_subject=True),
    "to move": Fact("predict", lambda asked: asked.state.turn, focus="no turn"),
    "next dealer": Fact(
        "predict", lambda asked: next_dealer(asked.state), focus="no turn", dealer=True
    ),
    "hand size": Fact("count", lambda asked: len(asked.hand), focus="no cards"),
    "cards in all": Fact("count", lambda asked: len(asked.state.rules.pack), focus="no cards"),
    "fewest players": Fact(
        "count", lambda asked: asked.state.rules.player_counts[0], focus="no cards"
    ),
    "most players": Fact(
        "count", lambda asked: asked.state.rules.player_counts[-1], focus="no cards"
    ),
    "round points": Fact("count", _round_points, focus="piles"),
    "game winner": Fact("predict", _game_winner, focus="totals", nobody=True, of_sides=True),
    "game winners": Fact("count", lambda asked: len(_winners(asked)), focus="totals"),
}
