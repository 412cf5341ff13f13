"""Words written for someone with a mouse, as they are put to a room that has none."""

import re

from cardlab.course.exercises.quiz import OR_NONE, PICK_GUIDE
from cardlab.language import N_, _

# Each form of the verb, and the word that takes its place.
_VERBS = N_("click=choose clicks=chooses clicked=chosen clicking=choosing")
_SENTENCES = {
    OR_NONE: N_("There may be none."),
    PICK_GUIDE: N_("Which cards do you choose?"),
    N_("Pick it, then click “Check”."): "",
    N_("Then click “Check”."): "",
}


def for_a_room(text: str) -> str:
    """Return the text with choosing in place of clicking."""
    for sentence, spoken in _SENTENCES.items():
        text = text.replace(_(sentence), spoken and _(spoken))
    verbs = _verbs()

    def other_verb(found: re.Match[str]) -> str:
        verb = verbs.get(found[0].lower(), found[0])
        return verb.capitalize() if found[0].istitle() else verb

    return re.sub(r"\w+", other_verb, text).rstrip()


def without_clicks(text: str) -> str:
    """Leave out the sentences that only say how to work the table."""
    sentences, verbs = re.split(r"(?<=[.!?]\s)", text), _verbs().keys()
    kept = (each for each in sentences if verbs.isdisjoint(re.findall(r"\w+", each.lower())))
    return "".join(kept).rstrip()


def _verbs() -> dict[str, str]:
    return dict(re.findall(r"(\w+)=(\w+)", _(_VERBS)))
