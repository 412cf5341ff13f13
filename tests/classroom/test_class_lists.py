"""Class lists as teachers keep them, and the places that take one."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from cardlab import widgets
from cardlab.classroom.lists.reading import UnclearColumn, as_lines, read_list, read_names
from cardlab.cli import main
from tests.table.player import plain
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples" / "class"
THREE = ["Ana Putri", "Budi", "Citra"]
FORM = [
    ["DAFTAR HADIR SISWA"],
    ["SMP Negeri 1 Bogor"],
    ["Kelas", ": 7B"],
    ["Nama Guru", ": Sri Wahyuni"],
    [],
    ["No", "NIS", "Nama Siswa", "Jenis Kelamin", None, "Nama Ibu"],
    [None, None, None, "L", "P"],
    [1, 2301, "Ana Putri", None, "v", "Wati"],
    [2, 2302, "Budi", "v", None, "Sari"],
    [3, 2303, "Citra", None, "v", "Yuni"],
    [4],
    [None, None, "Jumlah", 1, 2],
    [],
    [None, None, "Mengetahui,"],
    [None, None, "Sri Wahyuni, S.Pd"],
]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def as_text(rows, separator):
    cells = (["" if cell is None else str(cell) for cell in row] for row in rows)
    return "\r\n".join(separator.join(row) for row in cells)


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("list-from-a-spreadsheet.csv", THREE[:2]),
        ("list-numbered.txt", THREE),
        ("list-on-two-lines.txt", ["Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri"]),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_samples_give_names_alone(file, names, encoding):
    assert read_list((SAMPLES / file).read_text("utf-8").encode(encoding)).names == names


@pytest.mark.parametrize(
    "text",
    [
        as_text(FORM, "\t"),
        as_text(FORM, ";"),
        "Name\nAna Putri\nBudi\nCitra",
        "Class 7B\nAna Putri\nBudi\nCitra\nTotal: 3",
        "7B\nAna Putri\nBudi\nCitra",
        "Card club\n\nAna Putri\nBudi\nCitra",
        "Perempuan:\nAna Putri\n\nLaki-laki:\nBudi\n\nPerempuan:\nCitra",
        "1) Ana Putri\n2.Budi\n03 - Citra\n\nSri Wahyuni",
        "1. Ana Putri\n2. Budi\nCitra",
        "• Ana Putri\n• Budi\n• Citra",
        "Kelas 7B: 1. Ana Putri, 2. Budi, 3. Citra",
        "1\t2301\tAna Putri\tP\n2\t2302\tBudi\tL\n3\t2303\tCitra\tP\n",
        "Ana Putri,7B,a@x.id\nBudi,7B,b@x.id\nCitra,7B,c@x.id",
        "sep=;\nNr;Naam\n1;Ana Putri\n2;Budi\n3;Citra",
        "Last name,First name,Email address\nPutri,Ana,a@x.id\n,Budi,b@x.id\n,Citra,c@x.id",
        "Student's Name,Father's Name\nAna Putri,Joko\nBudi,Hadi\nCitra,Agus",
        "No  NIS   N A M A   L/P\n1   2301  Ana Putri   P\n2   2302  Budi   L\n3   2303  Citra  P",
        "No NIS Nama L/P\n1 2301 Ana Putri P\n2 2302 Budi L\n3 2303 Citra P",
        "| No | Nama |\n|---|---|\n| 1 | Ana Putri |\n| 2 | Budi |\n| 3 | Citra |",
        "No;Nama\n1;Ana Putri\n2;Budi\n\nNo;Nama\n3;Citra",
        "Ana Putri, Budi,\nCitra",
        "Nama: Ana Putri, Budi dan Citra",
        "Ana  Putri\nBudi\nCitra",
    ],
)
def test_titles_headers_numbers_and_other_columns_are_no_names(text):
    assert read_names(text).names == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("No;Nama\n1;Putri, Ana\n2;Budi, S.Pd", ["Putri, Ana", "Budi, S.Pd"]),
        ("Nama\nAna, Budi, Citra\nDewi, Eko", ["Ana", "Budi", "Citra", "Dewi", "Eko"]),
        ("No;Nama;No;Nama\n1;Ana;3;Citra\n2;Budi;;", ["Ana", "Citra", "Budi"]),
        ("Ana (kelas 7B)\nBudi (kelas 7A)\nCitra", ["Ana (kelas 7B)", "Budi (kelas 7A)", "Citra"]),
        ("Budi\nBudi\nWali Ahmad\n李明", ["Budi", "Budi", "Wali Ahmad", "李明"]),
        ("Group 1\nGroup 2", ["Group 1", "Group 2"]),
        ("Ana 2301\nBudi 2302", ["Ana 2301", "Budi 2302"]),
        ("A, B", ["A", "B"]),
        ("1;2301;Ana;P", ["Ana"]),
    ],
)
def test_no_name_is_lost_or_cut(text, names):
    assert read_names(text).names == names
    assert read_names(as_lines(names)).names == names


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("1;Ana;Bogor\n2;Budi;Depok", {"2": ["Ana", "Budi"], "3": ["Bogor", "Depok"]}),
        ("Name\nPutri, Ana\nSantoso, Budi", {"rows": ["Putri, Ana", "Santoso, Budi"]}),
        ("Ana, Budi\nCitra, Dewi", {"all": ["Ana", "Budi", "Citra", "Dewi"]}),
        ("No;Panggilan;Ayah\n1;Ana;Joko\n2;Budi;Hadi", {"2": ["Ana", "Budi"]}),
    ],
)
def test_where_the_column_is_unclear_it_is_asked_for(text, answers):
    with pytest.raises(UnclearColumn) as unclear:
        read_names(text)
    assert answers.keys() <= unclear.value.choices.keys()
    assert {key: read_names(text, key).names for key in answers} == answers


def test_a_workbook_is_read_and_says_what_it_left_out():
    found = read_list(workbook(Sheet1=FORM, Sheet2=[], hidden=[["Zainal"]]))
    assert found.names == THREE
    assert found.summary.startswith("3 names read: Ana Putri, Budi, Citra. Not taken as names: ")
    assert "“Sri Wahyuni, S.Pd”" in found.summary
    assert read_list(workbook(Sheet1=FORM), "nama ibu").names == ["Wati", "Sari", "Yuni"]


def test_of_a_workbook_with_several_classes_one_is_chosen():
    data = workbook(A=FORM, B=[["Nama"], ["Dewi"], ["Eko"]])
    with pytest.raises(UnclearColumn) as unclear:
        read_list(data)
    assert [*unclear.value.choices] == ["A", "B"]
    assert read_list(data, "b").names == ["Dewi", "Eko"]


def swollen():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21_000_000))
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: b"No;Nama\n", "no name in the list"),
        (lambda: b"\xd0\xcf\x11\xe0\0\0", "Save it as .xlsx or as CSV"),
        (lambda: workbook(A=FORM)[:900], "Save it as .xlsx or as CSV"),
        (lambda: b'Ana\n"Budi\nCitra', "Line 2 opens a quotation mark"),
        (lambda: b"Ana\n" + b"Budi " * 20, "too long for a name"),
        (lambda: b"Ana\n" * 2001, "2000 rows at most"),
        (lambda: workbook(A=[["Ana"]] * 2001), "2000 rows at most"),
        (swollen, "20 MB at most"),
    ],
)
def test_what_is_no_list_is_refused_with_the_cause(make, problem):
    with pytest.raises(ValueError, match=problem):
        read_list(make())


def test_names_takes_a_file_and_asks_for_an_unclear_column(tmp_path, capsys):
    def worksheet(*options):
        return main(["worksheet", "hearts/void", "--count", "1", "-o", str(tmp_path), *options])

    assert worksheet("--names", str(tmp_path / "7B.csv")) == 1
    assert "Cannot read" in capsys.readouterr().err
    (tmp_path / "7B.csv").write_text("1;Ana;Bogor\n2;Budi;Depok")
    assert worksheet("--names", str(tmp_path / "7B.csv")) == 1
    assert "--column 2      Column 2 (2): Ana, Budi" in capsys.readouterr().err
    assert not [*tmp_path.glob("*.html")]
    assert worksheet("--names", str(tmp_path / "7B.csv"), "--column", "2") == 0
    assert "2 names read: Ana, Budi." in capsys.readouterr().out
    sheets = max(tmp_path.glob("*.html")).read_text("utf-8")
    assert "Budi" in sheets and "Bogor" not in sheets and "7B.csv" not in sheets


def test_the_names_box_reads_what_is_pasted_and_asks_too(tmp_path):
    desk = Clicker(widgets.teacher()).answer("Puzzles on a sheet", 1)
    desk.field("Puzzles about").value = ("hearts/void",)
    desk.answer("Names", "1\tZulfa\tBogor\n2\tYanto\tDepok").click("Puzzles and key")
    assert "not clear" in plain(desk.with_class("cardlab-result")[3].value)
    assert desk.answer("The names are in", "Column 2").text("about").startswith("2 names read")
    desk.click("Puzzles and key")
    sheets = max(tmp_path.glob("classroom/*.html")).read_text("utf-8")
    assert "Yanto" in sheets and "Depok" not in sheets


def test_a_list_from_a_chat_loses_its_bold_title_and_the_sexes():
    text = "*Daftar siswa kelas 7B*\n1. Ana Putri (P)\n2. Budi (L)\n3. Citra(P)"
    assert read_names(text).names == THREE
