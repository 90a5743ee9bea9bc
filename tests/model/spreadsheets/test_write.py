import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from model.errors import Refusal
from model.names import tidy
from model.spreadsheets.cells import text_grid
from model.spreadsheets.findings import Findings
from model.spreadsheets.header import find_table
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.open import read_grids
from model.spreadsheets.rows import read_entries
from model.spreadsheets.write import Sheet, csv_text, save_sheets

RISKY = ["=1+1", "+Kai", "-Ole", "@Udo", "'=quoted", "'t Hart", "007"]
NAMES = st.text("aÖğ=+-@'\",;| 1", min_size=1, max_size=8).map(tidy).filter(bool)
SCRAPS = st.sampled_from(
    ["club", "name", "data", "heim", "gast", "spieltag", "ergebnis", "M I 5", "3:2", "1e9"]
)


def squad(names):
    return Sheet("squads", ("club", "name", "rows", "age", "level"), [(n, n, "M", "I", 5) for n in names])


def names_in(grid):
    findings = Findings()
    entries = read_entries(find_table(grid, TableKind.SQUADS), findings)
    assert findings.faults == []
    return [entry["name"] for entry in entries]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(NAMES, min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_a_written_table_reads_back_unchanged(names, separator):
    assert names_in(text_grid(csv_text(squad(names), separator), "t")) == names


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.lists(SCRAPS | st.text(max_size=4), max_size=5).map(",".join), max_size=4).map("\n".join))
def test_any_text_gives_rows_or_a_refusal(text):
    findings = Findings()
    with contextlib.suppress(Refusal):
        assert read_entries(find_table(text_grid(text, "t")), findings) or findings.faults


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_names_that_look_like_formulas_read_back_unchanged(tmp_path, name):
    save_sheets(tmp_path / name, [squad(RISKY)])
    assert names_in(read_grids(tmp_path / name)[0]) == RISKY


def test_no_name_becomes_a_formula(tmp_path):
    assert not any(line[0] in "=+-@" for line in csv_text(squad(RISKY)).splitlines())
    save_sheets(tmp_path / "out.xlsx", [squad(RISKY)])
    assert {cell.data_type for cell in load_workbook(tmp_path / "out.xlsx").active["B"]} == {"s"}


def test_a_place_that_cannot_be_written_is_named_and_left_clean(tmp_path):
    (tmp_path / "taken.csv").mkdir()
    with pytest.raises(Refusal, match=r"taken\.csv cannot be written"):
        save_sheets(tmp_path / "taken.csv", [squad(["Kai"])])
    assert [path.name for path in tmp_path.iterdir()] == ["taken.csv"]
