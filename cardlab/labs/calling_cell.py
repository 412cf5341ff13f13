"""A check looks at the cell that calls it, to tell the untouched starter and to take in a bot."""

import ast
import linecache
from dataclasses import dataclass
from types import FrameType


@dataclass(frozen=True)
class CallingCell:
    lines: list[str]  # none where Python keeps no source, as at its plain prompt
    number: int  # of the line with the call

    @staticmethod
    def of(frame: FrameType) -> "CallingCell":
        return CallingCell(linecache.getlines(frame.f_code.co_filename), frame.f_lineno)

    def is_just(self, code: str) -> bool:
        """Tell whether it differs from `code` in nothing but comments and spaces."""
        return [*map(ast.dump, self._statements())] == [*map(ast.dump, ast.parse(code).body)]

    def above_the_call(self) -> str:
        starts = [each.lineno for each in self._statements() if each.lineno <= self.number]
        return "".join(self.lines[: max(starts, default=1) - 1])

    def _statements(self) -> list[ast.stmt]:
        try:
            return ast.parse("".join(self.lines)).body
        except (SyntaxError, ValueError):
            return []
