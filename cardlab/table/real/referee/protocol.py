"""What the referee needs to know of a game."""

from typing import Protocol


class Refereeing(Protocol): ...
