"""A site is put together here, and takes the place of an earlier one without harm to other files.

index.html, start.html, …   small pages, which name the two folders
offline.js                  keeps the site in the browser
runtime-…/, edition-…/      named by their content, so a browser never mixes two sites
"""

import json
import re
import shutil
from functools import partial
from pathlib import Path

from cardlab.language import languages
from cardlab.site import front_pages
from cardlab.site.archives import Files, zipped
from cardlab.site.edition import LISTINGS, Own, Page, pages_of, trusted, with_listings
from cardlab.site.runtime import FOR_OFFLINE, runtime
from cardlab.site.settings import settings_for
from cardlab.site.tools import add_folder, named_by_content
from cardlab.storage.seals import mark_of, read_sealed
from cardlab.storage.works import Work, check_is_free, save_as

ENTRANCE = "index.html"
_TRANSLATIONS = "api/translations"
_MARK = mark_of("site")
_FOLDER = re.compile("(runtime|edition)-[0-9a-f]{12}")
_SERVICE_WORKER = Path(__file__).with_name("scripts") / "offline.js"


def write_site(folder: Path, own: Own, language: str | None, force: bool = False) -> None:
    """Write the site. It opens in `language`, or else in that of the learner's browser."""
    entrance = front_pages.entrance(language)
    top: dict[str, str | bytes] = {
        ENTRANCE: entrance,
        _SERVICE_WORKER.name: _SERVICE_WORKER.read_bytes(),
    }
    if not force:  # before the minute that the rest may take
        check_is_free([folder / name for name in top], Work(_MARK, "", top))
    folder.mkdir(parents=True, exist_ok=True)
    built, pages = runtime(), [*pages_of(own)]
    files = _edition(pages, own, built, entrance)
    edition = named_by_content("edition", files)
    for each in languages():
        files[f"bare.{each}.html"] = front_pages.bare_page(each, built.name, edition).encode()
    top |= (front_pages.front_page(page, built.name, edition) for page in pages)
    paths, work = [folder / name for name in top], Work(_MARK, "", top)
    if not force:
        check_is_free(paths, work)
    add_folder(folder / built.name, partial(shutil.copytree, built, dirs_exist_ok=True))
    add_folder(folder / edition, partial(_write_files, files))
    save_as(paths, work, force)
    _remove_earlier(folder, {*top, built.name, edition})


def _edition(pages: list[Page], own: Own, built: Path, entrance: str) -> Files:
    notebooks = {each.file: trusted(each.notebook) for each in pages}
    files = with_listings(notebooks | own.pictures) | {"own.zip": zipped(own.files)}
    for path in (built / _TRANSLATIONS).iterdir():  # JupyterLab's own, which it seeks here
        files[f"{_TRANSLATIONS}/{path.name}"] = path.read_bytes()
    files[ENTRANCE] = entrance.encode()
    listings = [name for name in files if name.startswith(LISTINGS)]
    files["runtime.txt"] = built.name.encode()  # the bare pages name it
    files["settings.json"] = json.dumps(
        settings_for(built, pages) | {"listings": listings}
    ).encode()
    for_offline = [*files, *(f"bare.{each}.html" for each in languages())]
    return files | {FOR_OFFLINE: json.dumps(sorted(for_offline)).encode()}


def _write_files(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _remove_earlier(folder: Path, current: set[str]) -> None:
    for path in folder.iterdir():
        if path.name in current or path.is_symlink():
            continue
        if path.is_dir() and _FOLDER.fullmatch(path.name):
            shutil.rmtree(path)
        elif path.is_file() and path.suffix == ".html":
            found = read_sealed(path)
            if found.mark == _MARK and found.is_unedited:
                path.unlink()
