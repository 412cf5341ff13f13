"""The notation writes rounds with their moves, comments and questions as plain text.

>>> record, = loads('''
... Game: casino
... Hand 1: 3♠ 8♥
... Hand 2: 8♣ K♥
... Table: 5♦ K♣
...
... 3♠ builds 8 with 5♦
... ''')
>>> record.end.builds[0].value
8
"""

from cardlab.records.files import dump, load
from cardlab.records.reading import loads
from cardlab.records.record import Record, of
from cardlab.records.writing import dumps

__all__ = ["Record", "dump", "dumps", "load", "loads", "of"]
