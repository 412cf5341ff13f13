"""JupyterLab asks for a kernel only once it has drawn the page. Ours starts as the page is read."""

import asyncio
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Any

from jupyter_server.services.sessions.sessionmanager import ModelName, SessionManager

from cardlab.serve.kernel import for_page

_KERNEL = "python3"
WAITING_SECONDS = 60  # after which a kernel is ended if its page has not come for it


class SessionsWithAHeadStart(SessionManager):
    """A kernel that was started for a notebook goes to that notebook alone."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)  # type: ignore[no-untyped-call]
        self._started: dict[str, asyncio.Task[str | None]] = {}  # by the notebook's name
        self._endings: set[asyncio.Task[None]] = set()

    def expect(self, name: str) -> None:
        """Start the kernel of one of our notebooks, if it lies in the course folder itself."""
        if "/" not in name and name not in self._started:
            self._started[name] = started = asyncio.create_task(self._start_for(name))
            self._endings.add(ending := asyncio.create_task(self._end_unclaimed(name, started)))
            ending.add_done_callback(self._endings.discard)

    async def start_kernel_for_session(  # type: ignore[override]
        self, session_id: str, **asked: Any
    ) -> str:
        # The path is a made-up one in the notebook's folder.
        name = str(PurePosixPath(asked["path"] or "").parent / (asked["name"] or ""))
        is_any_python = asked["kernel_name"] in (_KERNEL, None) and not asked.get("kernel_id")
        started = self._started.pop(name, None) if is_any_python else None
        if started and (kernel_id := await started) and kernel_id in self.kernel_manager:
            self.kernel_manager.get_kernel(kernel_id).last_activity = datetime.now(UTC)
            return kernel_id
        return await super().start_kernel_for_session(session_id, **asked)

    async def _start_for(self, name: str) -> str | None:
        try:
            # After a reload, the page has a kernel already.
            if not await self.session_exists(name):  # type: ignore[no-untyped-call]
                kernel_id = await self.kernel_manager.start_kernel(
                    path="",
                    kernel_name=_KERNEL,
                    env=self.get_kernel_env("", ModelName(name)),
                    extra_arguments=for_page(name),
                )
                return str(kernel_id)
        except Exception:  # the page's own request for a kernel will meet the cause, and show it
            self.log.exception("No kernel could be started for %s", name)
        self._started.pop(name, None)
        return None

    async def _end_unclaimed(self, name: str, started: asyncio.Task[str | None]) -> None:
        await asyncio.sleep(WAITING_SECONDS)
        if self._started.get(name) is started:
            del self._started[name]
            if (kernel_id := await started) in self.kernel_manager:
                await self.kernel_manager.shutdown_kernel(kernel_id, now=True)
