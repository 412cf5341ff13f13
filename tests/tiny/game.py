"""This is Tiny as the registry holds it. Its scene and notation are those of any trick game."""

import tests.tiny.chooser
from cardlab.cards import Card
from cardlab.draw.tricks import TrickScenes
from cardlab.game.game import Game
from cardlab.records.tricks import TrickNotation
from tests.tiny.bots import BOTS
from tests.tiny.course import TinyTeaching
from tests.tiny.engine import Rules, State, View, deal, position, view_of, winners

GAME: Game[Rules, State, View, Card] = Game(
    Rules=Rules,
    deal=deal,
    position=position,
    winners=winners,
    view_of=view_of,
    scenes=TrickScenes,
    notation=TrickNotation,
    bots=lambda: BOTS,
    teaching=TinyTeaching,
    choosers=lambda: tests.tiny.chooser,
)
