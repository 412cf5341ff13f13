"""The server hands out the course's files through this."""

import asyncio
from functools import cached_property
from typing import TYPE_CHECKING, Any

from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

if TYPE_CHECKING:
    from cardlab.serve.lab.backlog import Backlog


class CourseFiles(AsyncLargeFileManager):
    """It waits for a notebook that is not written yet, and starts a page's kernel early."""

    backlog: "Backlog | None" = None

    async def get(self, path: str, content: bool = True, *more: Any, **options: Any) -> Any:
        name = path.strip("/")
        if self.backlog and (written := self.backlog.hurry(name)):
            await asyncio.shield(asyncio.wrap_future(written))  # others may wait for it too
        model = await super().get(path, content, *more, **options)  # type: ignore[no-untyped-call]
        if content and model["type"] == "notebook" and "cardlab" in model["content"]["metadata"]:
            self.parent.session_manager.expect(name)  # type: ignore[union-attr]
        return model

    async def _dir_model(self, path: str, content: bool = True) -> Any:
        """Jupyter would visit a thread for each of the 200 files, whenever a page opens."""
        return await asyncio.to_thread(self._lister.get, path, content, "directory")

    @cached_property
    def _lister(self) -> FileContentsManager:
        shown = {"allow_hidden": self.allow_hidden, "hide_globs": self.hide_globs}
        return _Lister(root_dir=self.root_dir, log=self.log, **shown)


class _Lister(FileContentsManager):
    def emit(self, data: object) -> None:
        """An event for each file would cost more than the listing, and needs the loop's thread."""
