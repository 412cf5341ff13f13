"""Full tables, as cells. The tests check that they fit, and the manual shows them."""

IMPORTS = "from cardlab import bots, casino, hearts, widgets\n"
NAMES = ["You", "Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita", "Hadi", "Indra"]


def hearts_after(players, seed, moves, seat=0):
    """A deal with no pass, played on with each player's last legal move."""
    return IMPORTS + (
        f"state = hearts.deal({players}, seed={seed}, round_number=4)\n"
        f"for _ in range({moves}): state = state.play(list(state.legal_moves())[-1])\n"
        f"widgets.play(state, people=[{seat}], seed=1, names={NAMES[:players]})"
    )


CROWDED_CASINO = IMPORTS + (
    "widgets.play(casino.position(['3H 8H QD TD', '8C KH 9S', 'JC JD 7C', 'QC QS 8S'],"
    " table='6C 2D KS 9C AC 4D 5C 3D TH 6D JH 2C 7D 9D AD 4C 6H 5H 3C 9H', stock='JS KC 8D KD',"
    " builds=[dict(cards='5D 3S', value=8, owner=1), dict(cards='4H 2H AH 7H', value=7, owner=2)],"
    " taken=['2S 4S', '5S 6S 7S', '', 'TS TC'], sweeps=[0, 1, 0, 0]),"
    f" seed=1, names={NAMES[:4]})"
)
_ROYAL = IMPORTS + "rules = casino.Rules.named('royal', partners=True)\n"
ROYAL_PARTNERS = _ROYAL + "widgets.play(casino, rules=rules)"
FINISHED_CASINO = _ROYAL + (
    "state, bot = casino.deal(4, seed=2, rules=rules), bots.named('beginner', 1)\n"
    "while not state.is_over: state = state.play(bot.choose(state.view(state.turn)))\n"
    "widgets.play(state)"
)
REPLAY = IMPORTS + "widgets.replay('hearts-queens-cancel')"
SIX_PLAYERS = hearts_after(6, seed=43, moves=18)
TEN_PLAYERS = hearts_after(10, seed=4, moves=30)
# Nine even hands leave a kitty of 14, which the first winner holds along with 9 cards.
BIGGEST_HAND = IMPORTS + (
    "state = hearts.deal(9, seed=1, round_number=4, rules=hearts.Rules(even_hands=True))\n"
    "while state.kitty: state = state.play(list(state.legal_moves())[-1])\n"
    "widgets.play(state)"
)
