"""The notation: a position, its moves and its questions, as text that people can type.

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

from cardlab.records.reading import loads
from cardlab.records.record import Record

__all__ = ["Record", "loads"]
