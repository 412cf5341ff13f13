"""A spare kernel waits with cardlab imported, which halves the time to open the next lesson."""

import asyncio
import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.services.sessions.sessionmanager import SessionManager

_KERNEL = "python3"
_IMPORTS = "--IPKernelApp.code_to_run=__import__('cardlab.widgets.progress_boards');"
_PAUSE = 4  # seconds in which the lesson that has just opened has the processor to itself


class SessionsWithASpare(SessionManager):
    """This gives the spare only to our notebooks. Any other gets its kernel as usual."""

    _spare: str | None = None
    _starting: asyncio.Task[None] | None = None

    async def start_kernel_for_session(  # type: ignore[override]
        self, session_id: str, **asked: Any
    ) -> str:
        is_any_python = asked["kernel_name"] in (_KERNEL, None) and not asked.get("kernel_id")
        if is_any_python and self._is_a_lesson(asked["path"], asked["name"]):
            spare, self._spare = self._spare, None
            if not self._starting or self._starting.done():
                self._starting = asyncio.create_task(self._start_a_spare())
            if spare and spare in self.kernel_manager:  # Jupyter ends one that waits too long
                self.kernel_manager.get_kernel(spare).last_activity = datetime.now(UTC)
                return spare
        return await super().start_kernel_for_session(session_id, **asked)

    async def _start_a_spare(self) -> None:
        await asyncio.sleep(_PAUSE)
        self._spare = await self.kernel_manager.start_kernel(
            path="", kernel_name=_KERNEL, env=self.get_kernel_env(""), extra_arguments=[_IMPORTS]
        )

    def _is_a_lesson(self, path: str | None, name: str | None) -> bool:
        """Tell whether the notebook is ours. `path` is a made-up one in the notebook's folder."""
        folder = Path(self.kernel_manager.root_dir)
        file = (folder / (path or "")).parent / (name or "")
        try:
            is_there = file.suffix == ".ipynb" and file.parent == folder  # the spare's own folder
            return is_there and "cardlab" in json.loads(file.read_bytes())["metadata"]
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return False
