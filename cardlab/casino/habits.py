"""These are the bad habits of Casino, each with the kinds of reason that show it."""

from cardlab.language import N_

KINDS_BY_HABIT = {
    N_("passing up sweeps"): "misses-sweep sweep",
    N_("leaving other players their builds"): "leaves-their-build steal raise-theirs",
    N_("missing cards that score"): "misses-points win-points",
    N_("leaving easy captures on the table"): (
        "leaves-sweep more-captors no-sweep-left trail-safe fewest-captors hardest-to-take "
        "leaves-a-royal-sum add-up-the-table"
    ),
    N_("trailing cards that score"): "trails-prize guard-prizes guard-points",
    N_("not playing for the partner"): "takes-from-partner feed-partner leave-to-partner",
    N_("spending face cards too early"): "spends-face keep-face",
    N_("leaving builds open to a steal"): "exposes-build cash-build",
    N_("capturing too few cards or spades"): (
        "fewer-cards fewer-spades most-cards win-spades clinch-cards clinch-spades "
        "counts-cards-not-spades spades-first"
    ),
    N_("passing up good builds"): (
        "misses-build safe-build build-for-points multiple-build build "
        "strands-the-ace build-fourteen"
    ),
    N_("spending the 5♠ too early"): "wastes-the-five hold-the-five",
    N_("waiting too long to capture 14, 15 or 16"): "delays-hand-value use-hand-value",
    N_("overlooking the totals"): "the-score wins-game saves-game",
    N_("capturing too much when points are bad"): (
        "sweeps takes-points takes-more need-not-capture capture-nothing capture-no-points "
        "cheapest-capture smallest-capture"
    ),
    N_("keeping cards that may have to capture"): (
        "keeps-points sets-own-trap shed-points shed-spade shed-higher stay-clear "
        "keeps-higher-number trail-high"
    ),
}
