"""What the scorekeeper needs to know of a game."""

from typing import Protocol


class Scorekeeping(Protocol): ...
