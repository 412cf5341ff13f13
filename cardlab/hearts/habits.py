"""These are the bad habits of Hearts, each with the kinds of reason that show it."""

from cardlab.language import N_

KINDS_BY_HABIT = {
    N_("risking tricks with points in them"): (
        "wins-points may-win-points may-win-queen void-behind hold-queen "
        "high-on-dead-queen low-on-dead-queen"
    ),
    N_("playing cards that may well win the trick"): (
        "takes-crown harder-to-beat lead-low best-chance"
    ),
    N_("keeping high cards too long"): (
        "keeps-queen keeps-higher keeps-top-spades keeps-high throw-queen queen-under "
        "throw-high-spade throw-high free-trick cheap-trick first-trick-high high-while-safe "
        "win-anyway pass-queen part-high-spades part-high"
    ),
    N_("overlooking twins"): (
        "twin-gone crown-may-move misses-cancel cancel-queen cancel-high cancel duck-twin-gone "
        "duck-deep duck-lowest"
    ),
    N_("not leading the Q♠ while its twin is out"): "holds-queen-back lead-queen-to-twin",
    N_(
        "giving away spades that are worth keeping"
    ): "parts-low-spades passes-lone-queen keep-queen",
    N_("missing chances to make a void"): "misses-void keeps-suit make-void part-with-suit",
    N_("not stopping a moon"): "allows-moon stop-moon",
    N_("discarding cards that cost points"): "discard-costs discard-free",
    N_("overlooking the totals"): (
        "the-score ends-game-behind misses-game-end spares-leader wastes-queen "
        "moon-misses-win moon-loses moon-wins moon-plays-on"
    ),
}
