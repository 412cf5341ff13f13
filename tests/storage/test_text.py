"""Bytes become the text that was saved, or a clear error."""

import codecs
import subprocess
import sys

import pytest

from cardlab.storage.errors import TextError
from cardlab.storage.text import as_text

NAMES = "José\n“Zoë”\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    assert as_text(f"\ufeff{NAMES}Q♠".encode(encoding)) == f"{NAMES}Q♠"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("top", ["", '<?xml encoding="koi8-r"?>', '<meta charset="koi8-r">'])
def test_with_no_mark_it_is_utf_8_or_windows_1252_whatever_the_text_says(encoding, top):
    assert as_text((top + NAMES).encode(encoding)) == top + NAMES


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(NAMES.encode("utf-16-le"), id="UTF-16 LE with no mark"),
        pytest.param("Ana\nBudi".encode("utf-16-be"), id="UTF-16 BE with no mark"),
        pytest.param(NAMES.encode("utf-16")[:-1], id="UTF-16 cut short"),
        pytest.param(bytes(range(256)), id="binary"),
    ],
)
def test_what_holds_zeros_is_no_text(data):
    with pytest.raises(TextError, match="Save it as UTF-8"):
        as_text(data)


def test_an_empty_file_is_an_empty_text_with_no_warning():
    code = "from cardlab.storage.text import as_text; "
    code += f"assert as_text(b'') == as_text({codecs.BOM_UTF8!r}) == ''"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert run.stderr == b""
