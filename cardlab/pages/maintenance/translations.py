"""This keeps the PO files in step with the English, checks them and compiles them."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cardlab import language
from cardlab.pages.maintenance.texts import Text, sources
from cardlab.storage.atomic import write_text

# What must come through a translation as it is: fields, cards, links and code.
_KEPT = re.compile(r"\{[^{}]+\}|(?:10|[2-9JQKA])[♣♦♥♠]|(?<=\]\()[^)]+|`[^`]+`")
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # a real one would change the files at each run


def update(code: str) -> None:
    """Bring PO files in step. A text that has changed keeps its old translation, marked fuzzy."""
    known = {message.id: message for message in _messages(code) if _is_done(message)}
    for name, texts in _texts_by_file().items():
        template, catalog = _blank(code), _read(code, name)
        for text in texts:
            template.add(text)
        catalog.update(template, update_creation_date=False)
        for message in catalog:
            message.flags -= {"python-format", "python-brace-format"}
            if message.id in known and not _is_done(message):
                message.string, message.flags = known[message.id].string, set()
        save(code, name, catalog)


def problems(code: str) -> Iterator[str]:
    """Yield each translation that is missing, outdated or left over, or lost a card or a field."""
    texts_by_file = _texts_by_file()
    for name, texts in texts_by_file.items():
        catalog = _read(code, name)
        for text in texts:
            message = catalog.get(text)
            if not message or message.id != text or not _is_done(message):
                cause = "outdated" if message and message.fuzzy else "missing"
                yield f"{name}.po: {cause}: {text!r}"
            elif lost := _differences(message):
                yield f"{name}.po: {', '.join(sorted(lost))} must be in both: {text!r}"
        unused = (message.id for message in catalog if message.id and message.id not in texts)
        yield from (f"{name}.po: no longer in the English: {text!r}" for text in unused)
    strays = set(_po_files(code)) - {_path(code, name) for name in texts_by_file}
    yield from (f"{path.name}: translates no file" for path in sorted(strays))


def compiled(code: str) -> bytes:
    catalog = _blank(code)
    for message in filter(_is_done, _messages(code)):
        catalog[message.id] = message
    write_mo(file := io.BytesIO(), catalog)
    return re.sub(rb"Babel [\w.]+", lambda found: b" " * len(found[0]), file.getvalue())


def compiled_path(code: str) -> Path:
    return language.CATALOGS / code / "LC_MESSAGES" / "cardlab.mo"


def save(code: str, name: str, catalog: Catalog) -> None:
    write_po(file := io.BytesIO(), catalog, 100, omit_header=True, ignore_obsolete=True)
    header = f'msgid ""\nmsgstr ""\n"Language: {code}\\n"\n'
    header += '"Content-Type: text/plain; charset=utf-8\\n"\n'
    header += f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    (path := _path(code, name)).parent.mkdir(parents=True, exist_ok=True)
    write_text(path, (header + file.getvalue().decode()).rstrip() + "\n")


def _texts_by_file() -> dict[str, list[Text]]:
    """Return the texts of each file. One that stands in several is kept only in the first."""
    seen: set[Text] = set()
    found: dict[str, list[Text]] = {}
    for name, read in sources().items():
        found[name] = [text for text in dict.fromkeys(read()) if text not in seen]
        seen.update(found[name])
    return found


def _differences(message: Message) -> set[str]:
    english = message.id if isinstance(message.id, str) else message.id[-1]
    kept = set(_KEPT.findall(english))
    return {each for text in _strings(message) for each in kept ^ set(_KEPT.findall(text))}


def _strings(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def _is_done(message: Message) -> bool:
    return bool(message.id) and all(_strings(message)) and not message.fuzzy


def _messages(code: str) -> Iterator[Message]:
    for path in _po_files(code):
        yield from _read_file(code, path)


def _po_files(code: str) -> list[Path]:
    return sorted((language.CATALOGS / code).rglob("*.po"))


def _path(code: str, name: str) -> Path:
    return language.CATALOGS / code / f"{name}.po"


def _read(code: str, name: str) -> Catalog:
    return _read_file(code, path) if (path := _path(code, name)).exists() else _blank(code)


def _read_file(code: str, path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def _blank(code: str) -> Catalog:
    return Catalog(code, creation_date=_NO_DATE, revision_date=_NO_DATE, fuzzy=False)
