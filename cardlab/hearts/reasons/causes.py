"""These reasons come from the play-outs: what a move sets out for, and what it makes worse."""

from cardlab.bots.appraisal import Details
from cardlab.coach.phrases import as_percent
from cardlab.coach.reason import Reason
from cardlab.hearts.engine.rules import Rules
from cardlab.language import N_

_WORTH_TELLING = 0.25
_CAUSES = {
    "queen": (
        "hearts-points",
        N_("That move raises your risk of winning a Q♠ from {better}% to {worse}%."),
    ),
    "hearts": ("hearts-points", N_("That move is likely to win you more hearts.")),
    "own moon": (
        "hearts-the-moon",
        N_("That move gives you less chance to shoot the moon."),
    ),
    "other moon": (
        "hearts-the-moon",
        N_("That move gives another player more chance to shoot the moon."),
    ),
}


def aim(own: Details) -> Reason | None:
    """A move towards a moon breaks the usual tips, so none of them may be given as its reason."""
    if (share := own.get("own moon", 0)) < _WORTH_TELLING:
        return None
    text = N_("This goes for the moon, which came off in {share}% of the coach's trials.")
    return Reason("go-for-moon", "hearts-the-moon", text, {"share": as_percent(share)})


def cause(rules: Rules, worse: Details, better: Details) -> Reason | None:
    """Return the cause that accounts for the most points."""
    costs = {
        "queen": rules.queen_points,
        "hearts": rules.heart_points,
        "own moon": -rules.moon_points,
        "other moon": rules.moon_points / 2,  # which is about what it takes from a seat's lead
    }
    shares = {"worse": as_percent(worse["queen"]), "better": as_percent(better["queen"])}
    if shares["worse"] == shares["better"]:
        del costs["queen"]
    losses = {name: float(cost) * (worse[name] - better[name]) for name, cost in costs.items()}
    name = max(losses, key=losses.__getitem__)
    lesson, template = _CAUSES[name]
    kind = name.replace(" ", "-")
    return (
        Reason(kind, lesson, template, shares if name == "queen" else {})
        if losses[name] > 0
        else None
    )
