"""These are the words of the reference card of Hearts."""

from collections.abc import Iterator

from cardlab.cards import PACK
from cardlab.hearts import Rules, deal
from cardlab.hearts.engine.scoring import cost
from cardlab.language import N_, _, points, say


def sections(rules: Rules) -> dict[str, Iterator[str]]:
    return {
        _("Before play"): _before_play(rules),
        _("Playing a trick"): _playing(rules),
        _("Who wins the trick"): _winning(rules),
        _("Scoring"): _scoring(rules),
    }


def _before_play(rules: Rules) -> Iterator[str]:
    yield say(N_("Shuffle {count} cards, with no jokers."), count=len(rules.pack))
    yield _("Deal one at a time, from the dealer's left. The deal moves left each round.")
    for players in rules.player_counts:
        state = deal(players, seed=0, rules=rules)
        text = N_("{players} players: {each} cards each, and {left} in the kitty.")
        yield say(text, players=players, each=len(state.hands[0]), left=len(state.kitty))
    if rules.passing:
        yield _(
            "Everyone passes three cards: left in round 1, right in round 2, across in round 3. "
            "Round 4 has no pass. Then start over."
        )
        yield _("Across is half the number of players to your left, rounded down.")
    else:
        yield _("No cards are passed.")


def _playing(rules: Rules) -> Iterator[str]:
    if rules.club_opens:
        yield _(
            "The lowest club opens the round, usually the 2♣. "
            "Its first holder from the dealer's left must lead it."
        )
    else:
        yield _("The player on the dealer's left leads first.")
    yield _("Follow suit if you can. If you cannot, play any card.")
    yield _("Throw no heart or Q♠ until the first trick is won, unless you hold nothing else.")
    yield _("Lead no heart until a heart or a Q♠ has been played, unless you hold only hearts.")


def _winning(rules: Rules) -> Iterator[str]:
    yield _("The highest card of the led suit wins, and leads next. Ace is high.")
    if rules.packs > 1:
        yield _("Twins in one trick cancel. They cannot win, but they still score.")
        yield _(
            "If all cards of the led suit cancel, the trick is dead, and stays on the table. "
            "The same player leads again, and the next winner takes all."
        )
        yield _("A dead last trick goes to the last player who won a trick.")
    if rules.kitty_exchange:
        yield _("The first winner takes up the kitty, and discards as many cards. Discards score.")
    else:
        yield _("The kitty goes unseen to the first winner, and scores.")


def _scoring(rules: Rules) -> Iterator[str]:
    yield say(N_("Each heart: {points}."), points=points(rules.heart_points))
    yield say(N_("Each Q♠: {points}."), points=points(rules.queen_points))
    yield say(N_("A round has {points} in all."), points=points(cost(rules.pack, rules)))
    moon = N_(
        "Moon: win every heart and Q♠, and pay nothing for them. "
        "Take {points} off your total, or add {points} to everyone else's."
    )
    yield say(moon, points=rules.moon_points)
    if rules.target is None:
        yield _("Play one round. The lowest score wins, and a tie shares the win.")
    else:
        end = N_(
            "The game ends after a round that leaves someone on {target} or more. "
            "The lowest total wins, and a tie shares the win."
        )
        yield say(end, target=rules.target)
        if not (cost(PACK, rules) and rules.moon_points):
            yield _("A round in which nobody scores ends the game too, and the totals decide.")
