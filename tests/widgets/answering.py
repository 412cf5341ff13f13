"""Wrong answers, given by clicks."""

from cardlab.cards import in_order
from cardlab.language import _


def slips(exercise):
    """The legal first moves that let the goal go."""
    steps = map(exercise.start.play, exercise.start.legal_moves())
    return [str(step.move) for step in steps if exercise.slip(step)]


def answer_wrongly(table, exercise):
    if exercise.kind == "play":
        return table.make(slips(exercise)[0]).go_on()
    if exercise.kind != "pick":
        wrong = next(each for each in exercise.choices if each != exercise.answer)
        return table.click(exercise.label(wrong))
    if exercise.answer:
        some = in_order(exercise.answer)[1:]
        if some or exercise.allows_none:
            return table.choose(" ".join(map(str, some))).click(_("Check"))
    cards = table.with_class("cardlab-card")
    names = {card.name for card in exercise.answer}
    table._press(next(each for each in cards if not any(n in each.description for n in names)))
    return table.click(_("Check"))
