"""This tells what a cell of a class list is, by the words of English and Indonesian lists."""

import re

from cardlab.storage.typed import folded

_NAME = (
    "names?|nama|full|fullname|lengkap|students?|learners?|pupils?|child|s|of|the"
    "|siswa|siswi|murid|peserta|didik|anak|santri|mahasiswa"
)
_OF_NAMES = re.compile(f"(?!(s|of|the|full|anak)$)({_NAME})( ({_NAME}))*")
_OF_FIRST_NAMES = re.compile("(student )?((first|given) ?names?|forenames?)|nama depan")
_OF_LAST_NAMES = re.compile("(student )?((last|family) ?name|surname)|nama (belakang|keluarga)")
_OF_OTHER_THINGS = re.compile(
    r"(no|nr|nomor|number|nis|nisn|id|l p|jk|gender|sex|jenis kelamin|kelas|class|e ?mail|alamat"
    r"|address|nilai|score|keterangan|notes?|nama|name)( [^\W\d]+)*"
)
_TITLE = (
    "kelas|class|classlist|daftar|list|roster|register|absen|absensi|presensi|attendance|semester"
    "|tahun (ajaran|pelajaran)|year|grade|form|period|school|sekolah|sdn?|smpn?|sman?|smkn?|mts"
    "|wali kelas|guru (kelas|mapel)|teacher|mata pelajaran|kelompok|group"
    "|jumlah|total|rata rata|average|mengetahui|nip|keterangan|catatan"
    "|laki laki|perempuan|boys|girls"
)
_SEXES = {"laki laki", "perempuan", "pria", "wanita", "male", "female", "boy", "girl"}
# “1.”, “12)”, “3 -” or a bullet, and then perhaps the pupil's number in the school's books.
_NUMBERING = re.compile(
    r"(?:\(?\d+(?: ?[.):–-]+ ?| )|[-–*•·] ?)(?:\d[\d./-]* )*(?=[^\W\d_]|[\"'“])"
)


def heads_names(cell: str) -> bool:
    return bool(_OF_NAMES.fullmatch(_words(cell)))


def heads_first_names(cell: str) -> bool:
    return bool(_OF_FIRST_NAMES.fullmatch(_words(cell)))


def heads_last_names(cell: str) -> bool:
    return bool(_OF_LAST_NAMES.fullmatch(_words(cell)))


def heads_something_else(cell: str) -> bool:
    return cell == "#" or bool(_OF_OTHER_THINGS.fullmatch(_words(cell)))


def is_title(cell: str, is_on_top: bool) -> bool:
    """Tell a title. Among names only the first word counts, as “Ana (kelas 7B)” is a learner."""
    find = re.search if is_on_top else re.match
    is_marked = cell.endswith(":") or cell.startswith(("#", "//"))
    return is_marked or bool(find(rf"\b({_TITLE})\b", _words(cell)))


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"'?\d+([.,]0*)?\)?", cell))


def is_code(cell: str) -> bool:
    """Tell whether it is such as “7B”, “VII-A” or “2026/2027”."""
    return bool(re.fullmatch(r"(\d[\d/ -]*|[IVX]+[ -])[A-Za-z]?", cell))


def is_numbered(cell: str) -> bool:
    return bool(_NUMBERING.match(cell))


def without_number(cell: str) -> str:
    """Return the name without its number, nor an “(L)” or “(P)” for the sex after it."""
    name = cell[found.end() :] if (found := _NUMBERING.match(cell)) else cell
    return re.sub(r"(?<=\S) ?\([LPMF]\)$", "", name)


def may_be_name(cell: str) -> bool:
    """Tell a name from a number, a date, an email address, “7B”, and the “L” or “P” of a sex."""
    is_mostly_letters = 2 * sum(map(str.isalpha, cell)) >= len(cell.replace(" ", ""))
    is_short = len(cell) < 2 and cell.isascii()
    is_other = is_short or is_code(cell) or "@" in cell or _words(cell) in _SEXES
    return is_mostly_letters and not is_other


def _words(cell: str) -> str:
    """Return it in small letters, with no signs or brackets, and with “N A M A” as one word."""
    words = re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", folded(cell[:200])))
    return ("" if len(words) > 3 and all(len(each) == 1 for each in words) else " ").join(words)
