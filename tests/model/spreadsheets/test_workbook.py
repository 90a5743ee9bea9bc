import pytest

from model.errors import Refusal
from model.spreadsheets.cell_values import UNCALCULATED, BadValue, text
from model.spreadsheets.open import read_grids
from tests.model.spreadsheets.workbooks import (
    ERROR,
    FORMULA,
    HIDDEN,
    SCORE,
    cells,
    edited,
    ods,
    strict_xlsx,
    xls,
    xlsx,
)

every_format = pytest.mark.parametrize("write", [xlsx, strict_xlsx, xls, ods])


@pytest.fixture
def read(tmp_path):
    def rows_by_sheet(data):
        (tmp_path / "book").write_bytes(data)
        grids = read_grids(tmp_path / "book")
        return {grid.sheet: {line.number: line.cells for line in grid.lines} for grid in grids}

    return rows_by_sheet


@every_format
def test_every_format_gives_the_visible_cells_at_their_places(read, write):
    table = cells([], [None, "Köhlau", 8], [], [None, SCORE, None, 2.5])
    assert read(write({"Empty": {}, HIDDEN: cells(["x"]), "Spiele": table})) == {
        "Spiele": {2: ("", "Köhlau", "8"), 4: ("", "3:2", "", "2.5")}
    }


@every_format
@pytest.mark.parametrize(("row", "column"), [(0, 0), (1, 2), (5, 7)])
def test_an_error_cell_is_not_read_as_empty(read, write, row, column):
    sheets = read(write({"One": cells(["a"]), "Two": {(1, 1): "Aue", (1, 3): 1, (row, column): ERROR}}))
    assert sheets["One"] == {1: ("a",)}
    with pytest.raises(BadValue, match="error message"):
        text(sheets["Two"][row + 1][column])


@pytest.mark.parametrize("write", [xlsx, strict_xlsx, ods])
def test_a_formula_without_a_value_is_not_read_as_empty(read, write):
    assert read(write({"One": cells(["Aue", FORMULA])})) == {"One": {1: ("Aue", UNCALCULATED)}}


@pytest.mark.parametrize(
    ("cell", "value"), [("<c><f>1+1</f><v>2</v></c>", "2"), ('<c t="str"><f>""</f><v/></c>', "")]
)
def test_a_calculated_formula_gives_its_value(read, cell, value):
    row = f"<row>{cell}<c><v>7</v></c></row></sheetData>".encode()
    assert read(edited(xlsx({"One": cells(["Aue"])}), (b"</sheetData>", row)))["One"][2] == (value, "7")


@every_format
def test_a_far_cell_is_refused_before_the_sheet_is_loaded(read, write, monkeypatch):
    monkeypatch.delattr("model.spreadsheets.workbook.CalamineWorkbook")
    with pytest.raises(Refusal, match=r"10,000,000 cells.*row 65536 and column 256"):
        read(write({"One": {(0, 0): "Aue", (65_535, 255): 1}}))


def test_a_far_cell_that_is_only_formatted_does_no_harm(read):
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    assert read(edited(xlsx({"One": cells(["Aue"])}), (b"</sheetData>", far))) == {"One": {1: ("Aue",)}}


def test_a_row_that_is_repeated_too_often_is_refused(read):
    repeated = (b"<table:table-row>", b'<table:table-row table:number-rows-repeated="2000000000">')
    with pytest.raises(Refusal, match="100,000 rows"):
        read(edited(ods({"One": cells(["Aue"])}), repeated))


@every_format
def test_too_many_columns_are_refused(read, write):
    with pytest.raises(Refusal, match="more than 200 columns"):
        read(write({"One": {(0, 0): "Aue", (0, 200): 1}}))


@every_format
def test_a_workbook_that_was_cut_off_is_refused(read, write):
    with pytest.raises(Refusal, match="book is not a table"):
        read(write({"One": cells(["Aue"])})[:700])
