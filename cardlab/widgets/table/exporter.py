"""A replay's page is kept among the saved games, and handed over as a link."""

from pathlib import Path

from cardlab.game.thinking import Thinking
from cardlab.language import N_, say
from cardlab.records import saved_games
from cardlab.records.record import Record
from cardlab.records.summary import title_of
from cardlab.storage.errors import cannot_write
from cardlab.storage.folders import hyphenated
from cardlab.storage.works import Saved, save_in
from cardlab.table.notes import ExportedPage
from cardlab.widgets.downloads import Download


def export_game(
    records: list[Record], source: Path | None, viewer: int | None
) -> Thinking[ExportedPage]:
    """The link works even where the folder cannot be written."""
    from cardlab.classroom.materials import exported_game  # a lesson must open quickly

    folder = saved_games.folder()
    stem = hyphenated(title_of(records[0]).lower())[: saved_games.LONGEST_NAME] or "game"
    work = yield from exported_game(records, source or folder / stem, viewer)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        saved, where = save_in(folder, work), say(N_("A copy is in {folder}"), folder=folder)
    except OSError as error:
        saved, where = Saved(work.paths(folder)), cannot_write(folder, error)
    download = Download(saved.paths[0].name, work.sealed(*work.files))
    notices = tuple(filter(None, [*work.notices, saved.notice]))
    return ExportedPage(download.name, download.address, where, notices)
