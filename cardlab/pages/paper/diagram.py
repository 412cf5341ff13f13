"""An exercise's position, as its learner may see it: the others above, the learner below."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from types import ModuleType

from cardlab.cards import Cards, face_up, in_order
from cardlab.casino import paper as casino
from cardlab.course.exercises.exercise import Exercise
from cardlab.draw.scene import Look
from cardlab.game import View, seats_from, side_names
from cardlab.hearts import paper as hearts
from cardlab.language import _, ngettext, number
from cardlab.learner.progress import ScratchLedger
from cardlab.pages.paper.ink import faces, pip, tag
from cardlab.table.kinds import controller_for
from cardlab.table.screen import Screen, Step

GAMES: dict[str, ModuleType] = {"hearts": hearts, "casino": casino}


def diagram(exercise: Exercise) -> str:
    """HTML for a `sheet`."""
    view, look = exercise.view(exercise.start), exercise.look
    match look.focus:
        case "totals":
            parts = []
        case "piles":
            parts = [_piles(view, look)]
        case "no cards":
            parts = [_seating(view, look, "")]
        case _:
            game = GAMES[view.game]
            parts = [_seating(view, look, game.middle(view, look))]
            for title, items in game.reminders(view, look).items():
                parts.append(_aside(title, [tag("li", item) for item in items]))
            if look.focus == "table":  # otherwise a pile could tell who leads next
                parts.append(_piles_in_short(view, look))
    parts += [_totals(look), tag("p", _told(exercise), "told")]
    return f'<div class="diagram">{"".join(parts)}</div>'


class _NoTable:
    is_compact = False

    def show(self, screen: Screen, steps: Sequence[Step] = ()) -> None: ...

    def redraw(self, screen: Callable[[], Screen]) -> None: ...

    def shake(self, key: str) -> None: ...


def _told(exercise: Exercise) -> str:
    """The screen's status line."""
    status = controller_for(exercise, _NoTable(), ScratchLedger()).status
    return f"{status.text} {status.details}".strip()


def _seating(view: View, look: Look, middle: str) -> str:
    own, *others = (_seat(view, look, seat) for seat in seats_from(look.seat, len(view.hands)))
    return (
        f'<div class="others">{"".join(others)}</div>'
        f'<div class="middle">{middle}</div><div class="own">{own}</div>'
    )


def _seat(view: View, look: Look, seat: int) -> str:
    roles = "".join(tag("span", role, "role") for role in _roles(view, look, seat))
    hand = view.hands[seat] if look.focus != "no cards" else ()
    held = faces(in_order(face_up(hand)))
    if not all(hand):
        held = f'<span class="back"></span>{tag("small", _count(len(hand)))}'
    return (
        f'<div class="seat"><div class="who">{tag("b", look.names[seat])} {roles}</div>'
        f'<div class="hand">{held}</div></div>'
    )


def _roles(view: View, look: Look, seat: int) -> Iterator[str]:
    if look.focus == "table" and seat == view.turn:
        yield "► " + _("to move")
    if look.roles and seat == view.dealer:
        yield _("dealer")
    sides = view.rules.sides(len(view.hands))
    if look.roles and seat != look.seat and seat % sides == look.seat % sides:
        yield _("partner")


def _piles(view: View, look: Look) -> str:
    piles = GAMES[view.game].piles(view)
    rows = (
        f"<tr><th>{tag('b', name)}{tag('small', ' · '.join([_count(len(pile.cards)), *pile.tags]))}"
        f"</th><td>{''.join(map(faces, _by_suit(pile.cards)))}</td></tr>"
        for name, pile in zip(side_names(look.names, len(piles)), piles, strict=True)
    )
    caption = tag("caption", _("Cards won"))
    return f'<table class="piles">{caption}{"".join(rows)}</table>'


def _piles_in_short(view: View, look: Look) -> str:
    """What the screen keeps behind its button “Cards won”."""
    piles, lines = GAMES[view.game].piles(view), []
    for name, pile in zip(side_names(look.names, len(piles)), piles, strict=True):
        suits = " ".join(
            f'<span class="run">{pip(run[0].suit)} {" ".join(each.rank.symbol for each in run)}'
            "</span>"
            for run in _by_suit(pile.cards)
        )
        if suits or pile.tags:
            notes = ", ".join([_count(len(pile.cards))] * bool(suits) + [*pile.tags])
            lines.append(f"<li>{tag('b', name)} {tag('i', f'({notes})')} {suits}</li>")
    return _aside(_("Cards won"), lines)


def _totals(look: Look) -> str:
    if not look.totals:
        return ""
    sides = zip(side_names(look.names, len(look.totals)), look.totals, strict=True)
    items = [f"<li>{tag('span', name)} {tag('b', number(total))}</li>" for name, total in sides]
    if look.focus == "totals":
        title = tag("p", _("Totals after this round"))
        return f'<div class="totals">{title}<ul>{"".join(items)}</ul></div>'
    return _aside(_("Totals before this round"), items)


def _aside(title: str, items: list[str]) -> str:
    return f'<div class="aside">{tag("span", title)}<ul>{"".join(items)}</ul></div>' * bool(items)


def _by_suit(cards: Cards) -> list[Cards]:
    return [tuple(run) for _suit, run in groupby(in_order(cards), lambda card: card.suit)]


def _count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)
