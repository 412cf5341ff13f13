"""These are the bad habits of Hearts, each with the kinds of reason that show it."""

from cardlab.language import N_

KINDS_BY_HABIT = {
    N_("risking tricks with points in them"): (
        "wins-points may-win-points may-win-queen void-behind hold-queen"
    ),
    N_("playing cards that may well win the trick"): (
        "takes-crown harder-to-beat lead-low best-chance easiest-to-beat"
    ),
    N_("keeping high cards too long"): (
        "keeps-queen keeps-higher keeps-top-spades keeps-high throw-queen queen-under "
        "throw-high-spade throw-high throw-highest free-trick first-trick-high high-while-safe "
        "win-anyway pass-queen part-high-spades part-high"
    ),
    N_("overlooking twins"): (
        "twin-gone crown-may-move cancel-high cancel duck-twin-gone duck-lowest twin-may-cancel"
    ),
    N_("missing chances to make a void"): (
        "misses-void keeps-suit make-void shortest-suit part-with-suit"
    ),
    N_("not stopping a moon"): "allows-moon stop-moon",
    N_("discarding cards that cost points"): "discard-costs discard-free",
    N_("overlooking the totals"): "moon-misses-win moon-loses moon-wins moon-plays-on",
}
