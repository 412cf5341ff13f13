from . import bots as bots
from . import casino as casino
from . import charts as charts
from . import coach as coach
from . import course as course
from . import hearts as hearts
from . import labs as labs
from . import records as records
from . import widgets as widgets
from .bots.simulation import simulate as simulate
from .cards import Card as Card
from .cards import Rank as Rank
from .cards import Suit as Suit
from .game import IllegalMove as IllegalMove
from .game import Match as Match

__version__: str
