"""A page keeps its kernel while it is open and a little longer, so a reload keeps the game."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, WholeGame
from cardlab.course.syllabus import FIRST_PAGE, MAP, TEACHER
from cardlab.serve.kernel import for_page

LOADING_SECONDS = 90  # for a browser to connect
CLOSED_SECONDS = 10
RETURN_SECONDS = 1800


@dataclass
class LivePage:
    lesson: Lesson
    kernel_id: str = ""
    html: str = ""  # it names the kernel and its widgets, and so can be sent again
    is_sound: bool = False
    ready: asyncio.Event = field(default_factory=asyncio.Event)
    ends: float = math.inf
    viewers: int = 0

    def expect_viewer(self) -> None:
        self.ends = monotonic() + LOADING_SECONDS

    def count_viewers(self, viewers: int) -> None:
        kept_until = monotonic() + (RETURN_SECONDS if self._is_returned_to else CLOSED_SECONDS)
        if viewers > self.viewers:
            self.ends = kept_until
        elif viewers:
            self.ends = max(self.ends, kept_until)
        self.viewers = viewers

    @property
    def _is_returned_to(self) -> bool:
        """Tell whether it is the map, a walkthrough, or a game, which one leaves to come back."""
        games = (isinstance(p, WholeGame) or p == AnnotatedGame("") for p in self.lesson.parts)
        return self.lesson.id in (FIRST_PAGE, MAP, TEACHER) or any(games)


class LivePages:
    def __init__(self, kernels: Any) -> None:
        self._kernels = kernels
        self._pages: list[tuple[str, LivePage]] = []

    async def find(self, name: str, lesson: Lesson) -> LivePage | None:
        for known_as, page in self._pages[::-1]:
            if known_as == name and page.lesson == lesson:
                await page.ready.wait()
                if page.is_sound and await self._is_alive(page) and page.ends > monotonic():
                    page.expect_viewer()
                    return page
        return None

    @asynccontextmanager
    async def opening(self, name: str, lesson: Lesson) -> AsyncIterator[LivePage]:
        """Give a new page with its kernel. Other requests for it wait until the block ends."""
        self._pages.append((name, page := LivePage(lesson)))
        try:
            page.kernel_id = await self._kernels.start_kernel(
                path="", extra_arguments=for_page(name)
            )
            yield page
        finally:
            page.expect_viewer()
            page.ready.set()

    async def tend(self) -> None:
        """End the kernels of closed pages."""
        for entry in [*self._pages]:
            if not (page := entry[1]).ready.is_set():
                continue
            if is_alive := await self._is_alive(page):
                page.count_viewers(self._kernels.kernel_model(page.kernel_id)["connections"])
            if not is_alive or page.ends < monotonic():
                self._pages.remove(entry)
                if page.kernel_id in self._kernels:
                    await self._kernels.shutdown_kernel(page.kernel_id, now=True)

    async def close(self) -> None:
        await self._kernels.shutdown_all(now=True)

    async def _is_alive(self, page: LivePage) -> bool:
        is_known = page.kernel_id in self._kernels
        return is_known and await self._kernels.get_kernel(page.kernel_id).is_alive()
