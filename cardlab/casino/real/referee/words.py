"""The referee's verdict on a card or a move, in words."""

from cardlab.cards import Card, labels
from cardlab.casino.engine.capturing import clears_any_table
from cardlab.casino.engine.moves import Capture, MakeBuild, Move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.values import capture_values
from cardlab.casino.real.referee.judging import Prizes, Ruling
from cardlab.language import N_, _, say
from cardlab.table.notes import Status


def invitation(has_begun: bool) -> Status:
    if has_begun:
        return Status(heading=_("Tap the card that the next player played"))
    text = _("The card that you tap last is the one that is played.")
    return Status(text, heading=_("Tap the cards on the table, then the card played"))


def open_question(card: Card, move: Move | None) -> Status:
    if move:
        return Status(heading=say(N_("Is this allowed: {move}?"), move=_named(move)))
    return Status(heading=say(N_("What can the {card} take?"), card=card))


def on_card(card: Card, prizes: Prizes, rules: Rules, has_begun: bool) -> Status:
    more = _("Tap cards above to ask about a capture or a build, or to mark a build.")
    if has_begun or not rules.building:
        more = _("Tap cards above to ask about a move with them.")
    if not prizes.captures:
        heading = say(N_("The {card} can take nothing"), card=card)
        if values := capture_values(card, rules):
            why = N_("No card, group or build on the table makes {value}.")
        else:
            why = N_("The {card} has no value. It only pairs with another {rank}.")
        value = _(" or ").join(map(str, values))
        return Status(say(why, value=value, card=card, rank=card.rank), "shown", heading, more)
    best, *others = prizes.captures
    text = [_why(best, rules)]
    text += [say(N_("Or it can take {cards}."), cards=_targets(each)) for each in others]
    text += [_("There may be more ways.")] if prizes.has_more else []
    heading = say(N_("The {card} can take {cards}"), card=card, cards=_targets(best))
    return Status(" ".join(text), "shown", heading, more)


def on_move(ruling: Ruling, rules: Rules) -> Status:
    move = _named(ruling.move)
    if ruling.refusal:
        return Status(ruling.refusal, "wrong", say(N_("Not allowed: {move}"), move=move))
    return Status(_why(ruling, rules), "right", say(N_("Allowed: {move}"), move=move))


def on_disproved(turn: int, build: MakeBuild) -> Status:
    heading = say(N_("Turn {number} was not allowed: {move}"), number=turn + 1, move=build.label)
    why = N_(
        "That player had to keep a card that captures {value}, but every such card was elsewhere. "
        "If they did keep one, a tap or an answer is wrong."
    )
    return Status(say(why, value=build.value), "wrong", heading)


def _named(move: Move) -> str:
    if isinstance(move, Capture | MakeBuild):
        return move.label
    return say(N_("trailing the {card}"), card=move.card)


def _targets(ruling: Ruling) -> str:
    return labels(ruling.move.targets if isinstance(ruling.move, Capture) else ())


def _why(ruling: Ruling, rules: Rules) -> str:
    move, card = ruling.move, ruling.move.card
    sums = (" + ".join(each.label for each in group) for group in ruling.groups)
    if ruling.groups:
        why = "; ".join(f"{each} = {ruling.value}" for each in sums) + "."
    elif not isinstance(move, Capture):
        why = _("No rule makes this player capture or build.")
    elif clears_any_table(card, rules):
        why = say(N_("Under these rules the {card} may take the whole table."), card=card)
    else:
        why = _("Face cards pair by their rank.")
    if isinstance(move, MakeBuild):
        why += " " + _("The player now owns this build.")
    return why + " " + _("That empties the table: a sweep.") if ruling.is_sweep else why
