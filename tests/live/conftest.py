import random

import pytest

from cardlab.classroom.live import tables
from tests.live.classroom import Classroom


@pytest.fixture
def start(monkeypatch):
    """Open a room, or with the same arguments open it again as after a kill."""
    rooms, deals = [], random.Random(1)
    monkeypatch.setattr(tables, "_new_seed", lambda: deals.getrandbits(53))

    def opened(material="", folder="hand-ins"):
        if rooms:
            rooms.pop().kill()
        rooms.append(Classroom(material, folder))
        return rooms[-1]

    yield opened
    for each in rooms:
        each.room.close()
