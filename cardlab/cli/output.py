"""The files that a command makes are saved here, as --output and --force say."""

from collections.abc import Sequence
from pathlib import Path

from cardlab.language import N_, say
from cardlab.serve.terminal import fail, tell
from cardlab.storage.errors import cannot_write
from cardlab.storage.works import Saved, Work, save_as, save_in


class Output:
    """This is where the files go: `path` names the first of them, or a folder that exists."""

    def __init__(self, path: Path | None, force: bool) -> None:
        self.path, self.force = path, force

    @property
    def folder(self) -> Path | None:
        """Return the folder to write into, or None if the file itself is named."""
        if self.path is None:
            return Path()
        return self.path if self.path.is_dir() else None

    def paths(self, names: Sequence[str]) -> list[Path]:
        if self.path is None or self.path.is_dir():
            return [(self.path or Path()) / name for name in names]
        endings = (
            "-key.html" if each.endswith(".html") else Path(each).suffix for each in names[1:]
        )
        paths = [self.path, *(self.path.with_name(self.path.stem + each) for each in endings)]
        if len({*paths}) < len(paths):
            problem = N_("Give --output a name that ends in .html, unlike {path}.")
            raise ValueError(say(problem, path=self.path))
        return paths

    def write(self, work: Work) -> int:
        """Save the work without replacing any other, say where it is, and return the status."""
        paths = self.paths([*work.files])
        try:
            saved = self.save(work)
        except OSError as error:
            return fail(cannot_write(paths[0], error))
        for path in saved.paths:
            done = N_("Wrote {page}. Open it in any browser.")
            tell(say(done if path.suffix.lower() == ".html" else N_("Wrote {page}."), page=path))
        for notice in work.notices:
            tell(notice)
        return 0

    def save(self, work: Work) -> Saved:
        if not self.folder:
            return save_as(self.paths([*work.files]), work, self.force)
        saved = save_in(self.folder, work, self.force)
        if saved.notice:
            tell(saved.notice)
        return saved
