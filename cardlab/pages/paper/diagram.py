"""An exercise's position, as its learner may see it: the others above, the learner below."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from cardlab.cards import face_up, in_order
from cardlab.course.exercises.exercise import Exercise
from cardlab.draw.scene import Look
from cardlab.game import View, game_of, seats_from, side_names
from cardlab.language import _, say_count
from cardlab.learner.progress import ScratchLedger
from cardlab.pages.paper.sheet import paper_of
from cardlab.pages.rendering import render
from cardlab.table.display import Display
from cardlab.table.exercises.kinds import controller_for


def diagram(exercise: Exercise) -> Markup:
    """Return the diagram, to be put on a `sheet`."""
    view, look = exercise.view(exercise.start), exercise.look
    sides = side_names(look.names, len(look.totals)) if look.totals else []
    return render(
        "paper/diagram",
        focus=look.focus,
        middle=paper_of(view).middle(view, look),
        seats=[_seat(view, look, seat) for seat in seats_from(look.seat, len(view.hands))],
        piles=[*_piles(view, look)],
        totals=[*zip(sides, look.totals, strict=True)],
        status=_status(exercise),
    )


def _status(exercise: Exercise) -> str:
    """Return what the screen's status line says."""
    controller = controller_for(exercise, Display(), ScratchLedger())
    controller.restart()
    status = controller.now.status
    return f"{status.text} {status.details}".strip()


def _seat(view: View, look: Look, seat: int) -> dict[str, object]:
    hand = view.hands[seat] if look.focus != "no cards" else ()
    return {
        "name": look.names[seat],
        "roles": [*_roles(view, look, seat)],
        "is_face_up": all(hand),
        "cards": in_order(face_up(hand)),
        "count": _count(len(hand)),
    }


def _roles(view: View, look: Look, seat: int) -> Iterator[str]:
    if look.focus == "table" and seat == view.turn:
        yield "► " + _("to move")
    if look.roles and seat == view.dealer:
        yield _("dealer")
    sides = view.rules.sides(len(view.hands))
    if look.roles and seat != look.seat and seat % sides == look.seat % sides:
        yield _("partner")


def _piles(view: View, look: Look) -> Iterator[dict[str, object]]:
    piles = game_of(view).scenes().piles(view)
    for name, pile in zip(side_names(look.names, len(piles)), piles, strict=True):
        suits = [[*run] for _suit, run in groupby(in_order(pile.cards), lambda card: card.suit)]
        yield {"name": name, "suits": suits, "count": _count(len(pile.cards)), "tags": [*pile.tags]}


def _count(count: int) -> str:
    return say_count("{count} card", "{count} cards", count)
