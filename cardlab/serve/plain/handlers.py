"""This answers the request for a page. No address leads to a notebook in the learner's folder."""

import json
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import FIRST_PAGE
from cardlab.language import _, speaking
from cardlab.pages.notebooks.links import file_name, read_name
from cardlab.serve.plain import pages
from cardlab.serve.plain.kernels import LivePages

_WIDGET = "application/vnd.jupyter.widget-view+json"
# Not even a picture in someone's own lesson is asked of another host.
_POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'none'"


class PageHandler(JupyterHandler):
    content_security_policy = _POLICY

    def initialize(self, voila: Any, live: LivePages, language: str) -> None:
        self._voila, self._live, self._language = voila, live, language

    @allow_unauthenticated  # to answer with advice, and not with a login form
    async def get(self, name: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        page_id, language = read_name(name) or ("", self._language)
        with speaking(language):  # it is global, so nothing is awaited inside
            lesson = pages.find(page_id) if self.current_user else None
        if not self.current_user:
            self._notice(403, language)
        elif not name:
            self.redirect(file_name(FIRST_PAGE, language))
        elif not lesson:
            self._notice(404, language)
        elif live := await self._live.find(name, lesson):
            self.write(live.html)
        else:
            await self._open(name, lesson, language)

    async def _open(self, name: str, lesson: Lesson, language: str) -> None:
        with speaking(language):
            notebook = pages.plain_notebook(lesson)
        if not notebook["cells"]:
            self._show("index.html.j2", nb=notebook)
            return
        Path(self._voila.root_dir, name).write_text(json.dumps(notebook), "utf-8")
        async with self._live.opening(name, lesson) as live:
            async for html in self._run(name, live.kernel_id):
                live.html += html
                self.write(html)
                self.flush()
            live.is_sound = live.html.count(_WIDGET) >= len(notebook["cells"])

    async def _run(self, name: str, kernel_id: str) -> AsyncIterator[str]:
        """Run the page as Voila's own handler does, but in a kernel that is started already."""
        voila = self._voila
        renderer = NotebookRenderer(
            notebook_path=name,
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            template_paths=voila.template_paths,
            contents_manager=voila.contents_manager,
            base_url="/",
            page_config=get_page_config("/", self.settings, self.log, voila.voila_configuration),
        )
        await renderer.initialize()
        kernel = voila.kernel_manager.get_kernel(kernel_id)
        async for html, _resources in renderer.generate_content_generator(kernel_id, kernel):
            yield html

    def write_error(self, status_code: int, **_details: Any) -> None:
        self._notice(status_code, self._language)

    def _notice(self, status: int, language: str) -> None:
        with speaking(language):
            title, advice = {
                403: (
                    _("This address is not complete"),
                    _("Copy the whole address from the window in which cardlab is running."),
                ),
                404: (_("There is no such page"), _("The course map leads to every page.")),
            }.get(status, (_("Something went wrong in cardlab. Try that again."), ""))
            page = {"title": title, "advice": advice, "has_map": status != 403, **pages.frame()}
        self.set_status(status)
        self._show("notice.html.j2", page=page)

    def _show(self, template: str, **values: object) -> None:
        self.finish(self.settings["voila_jinja2_env"].get_template(template).render(values))
