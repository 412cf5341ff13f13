"""These are the recipes for the rules of sweeps, deals and points."""

from dataclasses import replace

from cardlab.cards import Card, Rank
from cardlab.casino.engine.events import Dealt
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.casino.puzzles import goals, where
from cardlab.casino.puzzles import misreadings as wrongly
from cardlab.casino.puzzles import questions as ask
from cardlab.casino.puzzles.rounds import CROWDED, EAGER, FOUR, PLAIN, THREE, USUAL, RoundMaker
from cardlab.casino.puzzles.topics.patterns import ending_topic
from cardlab.coach.puzzles.asking import game_winner, round_points, under, who_moves
from cardlab.coach.puzzles.recipe import Recipe, Topic, final_points, holding, is_over
from cardlab.language import N_


def _tens_and_twos_too(state: State) -> list[Card]:
    hand = state.hands[state.mover]
    return [card for card in hand if card.rank in (Rank.ACE, Rank.TWO, Rank.TEN)]


def _allow_no_sweep(cards_left: int) -> Recipe[State]:
    prompt = N_("These are the last cards. Let nobody else sweep.")
    return Recipe(
        replace(EAGER, players=(3,)).last_cards(cards_left),
        goals.plan("allow no sweep", prompt, wrongly.no_sweeps),
        where.table(3, 5),
        where.next_could_capture,
        where.capturing(1, 2),
    )


TOPICS: dict[str, Topic[State]] = {
    "sweep": Topic(
        N_("A capture that empties the table is a sweep, and scores 1."),
        easy=Recipe(EAGER.whole, round_points(under(sweep=0)), is_over),
        medium=_allow_no_sweep(cards_left=3),
        hard=_allow_no_sweep(cards_left=4),
    ),
    "last-deal": Topic(
        N_("A new deal is four cards each and none to the table. The dealer's left plays first."),
        easy=Recipe(THREE.early, who_moves(lambda state: state.last_capture), where.after(Dealt)),
        medium=Recipe(RoundMaker(players=(2, 3, 4)).early, ask.deals_to_come, holding(1, 4)),
        hard=Recipe(PLAIN.early, ask.table_at_next_deal, where.cards_left(2, 2), where.table(2, 6)),
    ),
    "last-capture": ending_topic(
        N_("Whoever captures last takes what is left on the table, and scores 1."),
        Recipe(RoundMaker(players=(2, 3)).endings, ask.last_capturer, where.cards_left(1, 1)),
        PLAIN,
        wrongly.last_capture_is_nothing,
        where.capturing(1, 1),
    ),
    "points": Topic(
        N_("Most cards scores 3. The 10♦ scores 2. Most spades, the 2♠ and each ace score 1."),
        easy=Recipe(USUAL.early, ask.scoring_cards(_tens_and_twos_too), holding(3, 4)),
        medium=Recipe(
            CROWDED.early,
            goals.best_prizes(None),
            where.prize_on_the_table,
            where.table(4, 7),
            holding(3, 4),
        ),
        hard=Recipe(
            RoundMaker(players=(2, 3)).whole,
            round_points(under(most_cards=0, most_spades=0)),
            is_over,
        ),
    ),
    "ties": Topic(
        N_("If the most cards or the most spades is shared, nobody scores it."),
        easy=Recipe(RoundMaker(players=(3, 4)).endings, ask.majority, is_over),
        medium=Recipe(THREE.endings, round_points(wrongly.ties_pay_all), is_over),
        hard=Recipe(
            FOUR.endings,
            round_points(wrongly.ties_pay_all, fits=lambda end, seat: final_points(end)[seat] >= 3),
            is_over,
        ),
    ),
    "game-end": Topic(
        N_("Once a total reaches the target, the highest wins. A tie for the highest plays on."),
        easy=Recipe(USUAL.deal, game_winner(4)),
        medium=Recipe(RoundMaker(Rules(target=11), (3,)).deal, game_winner(1)),
        hard=Recipe(RoundMaker(Rules(target=11), (4,)).deal, game_winner(0)),
    ),
}
