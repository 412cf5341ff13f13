"""The referee's verdict on a trick, in words."""

from cardlab.cards import Card
from cardlab.hearts.engine.events import Cancelled
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES, penalties
from cardlab.hearts.real.referee.playing import Trick
from cardlab.language import N_, _, points, say, say_count
from cardlab.table.notes import Status
from cardlab.table.real.referee.facts import Player


def invitation() -> Status:
    text = _("Begin with the card that was led. Its player is Player 1.")
    return Status(text, heading=_("Tap the cards of the trick as they fell"))


def on_trick(trick: Trick, rules: Rules, is_over: bool, has_cards_left: bool) -> Status:
    """`is_over` and `has_cards_left` are both false as long as nobody has said."""
    suit = trick.layers[-1][0].suit
    text = [say(N_("The led suit is {suit}."), suit=suit), _twins(trick, rules), _cost(trick)]
    if trick.winner is not None:
        name = Player(trick.winner)
        heading = say(N_("{name} takes it with the {card}"), name=name, card=trick.best)
        if trick.is_dead:
            heading = say(N_("{name} takes the dead trick"), name=name)
            text[0] = _("No card can win and none is left, so it goes to the player who led it.")
        more = _("Tap on for the next trick, or tap a card above to ask if it was allowed.")
        return Status(_joined(text), "right", heading, "" if is_over else more)
    if trick.is_dead:
        sure = N_("{name} leads again, and everyone adds a card. Tap that layer.")
        unsure = N_("If cards are left, {name} leads again and everyone adds one. Tap that layer.")
        more = say(sure if has_cards_left else unsure, name=Player(trick.seats[0]))
        return Status(_joined(text), "shown", _("No card can win: the trick is dead"), more)
    if trick.best:
        heading = say(N_("So far the {card} is winning"), card=trick.best)
    else:
        heading = _("So far no card can win")
    return Status(_joined(text), heading=heading, details=_("Tap the next card."))


def if_that_is_all(trick: Trick, players: int) -> Status:
    won = N_("With {count} players, the {card} takes it")
    dead = N_("With {count} players, the trick is dead")
    heading = say(dead if trick.is_dead else won, count=players, card=trick.best)
    return Status(_("Tap the next card, or say how many are playing."), heading=heading)


def on_card(card: Card, seat: int, foul: str | None) -> Status:
    """`foul` is empty for a card that was allowed, and None while that is still open."""
    facts = {"name": Player(seat), "card": card}
    if foul is None:
        return Status(heading=say(N_("Was {name} allowed to play the {card}?"), **facts))
    if foul:
        return Status(foul, "wrong", say(N_("{name} was not allowed to play the {card}"), **facts))
    heading = say(N_("{name} was allowed to play the {card}"), **facts)
    return Status(_("It breaks no rule."), "right", heading)


def on_fouls(fouls: list[Status]) -> Status:
    if len(fouls) == 1:
        return fouls[0]
    heading = say(N_("{count} cards were not allowed"), count=len(fouls))
    return Status(" ".join(f"{each.heading}. {each.text}" for each in fouls), "wrong", heading)


def _twins(trick: Trick, rules: Rules) -> str:
    if len(trick.twins) == 1:
        return Cancelled(trick.twins[0]).tell(())
    if trick.twins:
        return say(N_("These cancelled in pairs: {cards}."), cards=trick.twins)
    return _("Nothing cancelled.") if rules.packs > 1 and trick.winner is not None else ""


def _cost(trick: Trick) -> str:
    hearts, queens = penalties(trick.cards)
    counted = [say_count("{count} heart", "{count} hearts", hearts)] if hearts else []
    counted += [f"{queens} {QUEEN_OF_SPADES.label}"] if queens else []
    if trick.winner is None:
        text = N_("The pile holds {points}: {cards}.") if trick.cost else ""
    else:
        text = N_("It costs {points}: {cards}.") if trick.cost else N_("It costs no points.")
    return say(text, points=points(trick.cost), cards=counted)


def _joined(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences))
