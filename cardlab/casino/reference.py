"""These are the words of the reference card of Casino."""

from collections.abc import Iterator

from cardlab.cards import PACK, Card, Rank, Suit
from cardlab.casino import Rules, deal
from cardlab.casino.engine.dealing import deals_to_come
from cardlab.casino.engine.scoring import score_lines
from cardlab.casino.engine.values import BIG_CASINO, LITTLE_CASINO, capture_values, table_values
from cardlab.language import N_, _, points, say


def sections(rules: Rules) -> dict[str, Iterator[str]]:
    return {
        _("Before play"): _before_play(rules),
        _("Values"): _values(rules),
        _("Your turn: play one card"): _turn(rules),
        _("Builds"): _builds(rules),
        _("Scoring"): _scoring(rules),
        _("Winning"): _winning(rules),
    }


def _before_play(rules: Rules) -> Iterator[str]:
    yield say(N_("Shuffle {count} cards, with no jokers."), count=len(PACK))
    yield _("Deal in twos from the dealer's left: four to each player, and four face up.")
    yield _("The dealer's left plays first. The deal moves left each round.")
    yield _("When the hands are empty, deal four more each. Say “last” with the final deal.")
    for players in rules.player_counts:
        deals = 1 + deals_to_come(deal(players, seed=0, rules=rules))
        yield say(N_("{players} players: {deals} deals."), players=players, deals=deals)
    if rules.partners:
        yield _("Partners sit opposite, and count their cards together.")


def _values(rules: Rules) -> Iterator[str]:
    yield _("2 to 10 count their number.")
    cards = {rank.symbol: Card(rank, Suit.CLUBS) for rank in Rank if rank > Rank.TEN}
    cards |= {card.label: card for card in (LITTLE_CASINO, BIG_CASINO)}
    for name, card in cards.items():
        held, lying = (
            _(" or ").join(map(str, values))
            for values in (capture_values(card, rules), table_values(card.rank, rules))
        )
        if held != lying:
            text = N_("{card}: {held} from the hand, {lying} on the table.")
            yield say(text, card=name, held=held, lying=lying)
        elif held and card.rank > Rank.TEN:
            yield f"{name}: {held}."
    if not rules.face_values:
        yield {
            "any": _("J, Q and K have no value. Each takes any number of its own rank."),
            "one": _("J, Q and K have no value. Each takes one card of its own rank."),
            "one-or-three": _("J, Q and K have no value. Each takes one or three of its own rank."),
        }[rules.face_capture]


def _turn(rules: Rules) -> Iterator[str]:
    yield _("Capture cards of your card's value, and groups that add up to it. None counts twice.")
    yield _("Or trail: lay the card face up on the table.")
    yield _("Or build.") if rules.building else _("There is no building.")
    if rules.must_capture:
        yield _("You may play any card, but it must capture all that it can.")
    else:
        yield _("You never have to capture all that you can.")
    if rules.five_of_spades:
        yield _("The 5♠ can take the whole table, as a sweep.")


def _builds(rules: Rules) -> Iterator[str]:
    if not rules.building:
        return
    yield _("Put your card with loose cards, and say the value. Keep a card that captures it.")
    yield _("Anyone who keeps such a card may add a group of that value, making it multiple.")
    yield _(
        "Anyone who keeps a card of the new value may raise a single build, "
        "with one card from the hand. A multiple build cannot be raised."
    )
    yield _("Anyone may capture a build: whole, and never as part of a sum.")
    if rules.owner_may_trail:
        yield _("The last player to add to a build owns it, and may still trail.")
    else:
        yield _("The last player to add to a build owns it, and may not trail.")


def _scoring(rules: Rules) -> Iterator[str]:
    yield _("A capture that empties the table is a sweep.")
    yield _("At the end, whoever captured last takes what is left. That is no sweep.")
    players = rules.player_counts[0]
    lines = score_lines([()] * players, [0] * players, None, rules)
    for line in lines:
        worth = points(line.worth)
        worth = say(N_("{points} each"), points=worth) if line.paid == "each" else worth
        yield f"{_(line.title)}: {worth}."
    if any(line.paid == "most" for line in lines):
        yield _("If the most is shared, nobody scores it.")


def _winning(rules: Rules) -> Iterator[str]:
    if rules.target is None:
        yield _("Play one round. A tie shares the win.")
    else:
        end = N_(
            "The game ends after a round that leaves someone on {target} or more. "
            "If the best total is tied, play on."
        )
        yield say(end, target=rules.target)
        if rules.lowest_wins and not rules.must_capture:
            yield _("A round in which nobody scores ends the game too. Then a tie shares the win.")
    yield _("The lowest total wins.") if rules.lowest_wins else _("The highest total wins.")
