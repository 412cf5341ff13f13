import pytest

from tests.live.classroom import Classroom


@pytest.fixture
def start():
    """Open a room, or with the same arguments open it again as after a kill."""
    rooms = []

    def opened(material="", folder="hand-ins"):
        if rooms:
            rooms.pop().kill()
        rooms.append(Classroom(material, folder))
        return rooms[-1]

    yield opened
    for each in rooms:
        each.room.close()
