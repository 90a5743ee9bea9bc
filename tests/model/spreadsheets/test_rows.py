import datetime

import pytest
from openpyxl import Workbook

from model.errors import Refusal
from model.spreadsheets.cells import MAX_ROWS, text_grid
from model.spreadsheets.findings import Findings
from model.spreadsheets.header import find_table
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.open import read_grids
from model.spreadsheets.rows import read_entries

CLEAN = "club,name,rows,age,level\nSC Köhlau,Jörg Berg,VM,II,8\nSC Köhlau,Ole Tann,T,nT,0\n"
PLAYERS = [
    {"club": "SC Köhlau", "name": "Jörg Berg", "rows": "VM", "age": 2, "level": 8},
    {"club": "SC Köhlau", "name": "Ole Tann", "rows": "T", "age": 0, "level": 0},
]
RESULT = {"matchday": 1, "home": "Aue", "away": "Bad Elm", "home_goals": 3, "away_goals": 2}


def read(table, kind=None):
    findings = Findings()
    grid = text_grid(table, "t.csv") if isinstance(table, str) else table
    entries = read_entries(find_table(grid, kind), findings)
    return [entry.cells for entry in entries], list(map(str, findings.faults)), list(map(str, findings.notes))


def workbook(tmp_path, *rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    return read_grids(tmp_path / "book.xlsx")[0]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", ";\r\n") + ";;;;;\r\n",
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        CLEAN.replace(",", " , ").replace("ö", "o\u0308"),
        "sep=,\nKader, Stand Mai\n\n" + CLEAN.replace("8\n", "8.0\n\n") + "Summe,,,,8\n",
        CLEAN.replace("level\n", "level,\n").replace("8\n", "8,a remark\n"),
        CLEAN.replace("level\n", "level\n,,,(years),-\n"),
        "```csv\n" + CLEAN + "```",
        CLEAN.replace("8\n", "8\nclub,name,rows,age,level\n"),
        "|club|name|rows|age|level|\n|---|---|---|---|--:|\n"
        "|SC Köhlau|Jörg Berg|VM|II|8|\n|SC Köhlau|Ole Tann|T|nT|0|",
        "STAERKE;Alter;Position;Spieler;Verein\n8;2;M/V;Jörg Berg;SC Köhlau\n0;NT;Torwart;Ole Tann;SC Köhlau",
        "Verein;Spieler;Stand 3/24\nSC Köhlau;Jörg Berg;VM II 8\nSC Köhlau;Ole Tann;T nT 0",
        "Verein;Spieler\nSC Köhlau;Jörg Berg (VM II 8)\nSC Köhlau;Ole Tann T nT 0",
        "Verein;Spieler;Daten\nSC Köhlau;Jörg Berg;VM II 8\n;Ole Tann;T nT 0",
        "Verein;Spieler;Daten\nSC Köhlau\n;Jörg Berg;VM II 8\n;Ole Tann;T nT 0",
    ],
)
def test_a_squad_reads_the_same_however_it_was_saved(text):
    assert read(text)[:2] == (PLAYERS, [])


@pytest.mark.parametrize(
    "text",
    [
        "Home Goals,Away Goals,Matchday,Home,Away\n3,2,1,Aue,Bad Elm",
        "Spieltag;Heim;Gast;Ergebnis\n1. Spieltag;Aue;Bad Elm;3:2 (1:0)",
        "Spieltag;Paarung;Ergebnis\n1.;Aue - Bad Elm;03:02",
        "Spieltag;Gast;Tore;Heim;Tore\n1;Bad Elm;2;Aue;3",
        "Runde;Spieltag;Heim;Gast;Tore (Heim);Tore (Gast)\n7;1;Aue;Bad Elm;3;2",
    ],
)
def test_a_result_reads_the_same_however_it_was_written(text):
    assert read(text)[:2] == ([RESULT], [])


@pytest.mark.parametrize(
    ("header", "kind"),
    [
        ("Verein;Manager;Kasse", TableKind.CLUBS),
        ("Verein", TableKind.CLUBS),
        ("Verein;Name;Reihen;Alter", TableKind.SQUADS),
        ("Runde;Heim;Gast;Ergebnis", TableKind.RESULTS),
        ("Pokalrunde;Heim;Gast;Ergebnis", TableKind.CUP),
        ("Saison;Wettbewerb;Meister", TableKind.CHAMPIONS),
        ("Saison;Runde", TableKind.LEAGUE),
    ],
)
def test_the_header_tells_the_kind_of_table(header, kind):
    assert find_table(text_grid(header + "\nx", "t")).kind is kind


def test_all_faults_are_listed_with_the_row_a_spreadsheet_shows():
    faults = read(
        CLEAN + "\nAue,Kai,TV,II,acht\nAue,,M,23,5\nAue,Berg, Jan,M,I,5\n,Udo,M,I,5\nAue,Max,M,I,5.5"
    )[1]
    assert [fault.split(".")[1] for fault in faults] == [
        'csv, row 5: rows is "TV"',
        'csv, row 5: level is "acht"',
        'csv, row 6: age is "23"',
        "csv, row 6: Name is empty",
        "csv, row 7: This row has more cells than the header",
        "csv, row 8: Club is empty",
        'csv, row 9: level is "5',
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("club,name,rows,age\nAue,Kai,M,I", 'no column "level"'),
        ("club,name,rows,age,level,Stufe\nAue,Kai,M,I,5,6", 'More than one column stands for "level"'),
        ("club,name,data,level\nAue,Kai,M I 5,6", "disagree"),
        ("Aue,Kai,M,I,5", "No header was found"),
        ("club,name,rows,age,level", "no rows below the header"),
        ("club,name,data\nAue,#NV,M I 5", "spreadsheet's error"),
        ("club,name,data\nAue,J\ufffdrg,M I 5", "A letter was lost"),
        ("matchday,home,away,home_goals,away_goals\n1,Aue,Elm,3,", "Only one side has goals"),
    ],
)
def test_what_could_be_misread_is_a_fault(text, fault):
    assert fault in "".join(read(text)[1])


def test_an_unknown_column_is_named():
    assert read("club,name,data,baned\nAue,Kai,M I 5,2")[2] == ['t.csv: Column "baned" is left out.']


def test_stray_quotation_marks_swallow_no_rows():
    rows = read('club,name,data\nAue,"Kalle" Berg,M I 5\nAue,"Tann,M I 5\nAue,Holt",M I 5')[0]
    assert [row["name"] for row in rows] == ['"Kalle" Berg', '"Tann', 'Holt"']


def test_money_and_half_points_are_read_in_both_notations():
    rows = read("Verein;Kasse;WP\nAue;1.200 kKj;2,5\nElm;−1,200;2½\nOrt;350,00;3")[0]
    assert [(row["cash"], row["wp"]) for row in rows] == [(1200, 2.5), (-1200, 2.5), (350, 3)]


def test_a_result_that_a_spreadsheet_took_for_a_time_is_still_the_result(tmp_path):
    header = ["Spieltag", "Heim", "Gast", "Ergebnis"]
    grid = workbook(tmp_path, ["Saison 4"], [], header, [1.0, "Aue", "Bad Elm", datetime.time(3, 2)])
    assert read(grid)[:2] == ([RESULT], [])


@pytest.mark.parametrize("cell", [datetime.datetime(2024, 2, 3), '="3:2"'])
def test_a_date_or_an_uncalculated_formula_is_no_result(tmp_path, cell):
    grid = workbook(tmp_path, ["Spieltag", "Heim", "Gast", "Ergebnis"], [1, "Aue", "Elm", cell])
    assert read(grid)[1][0].startswith("book.xlsx, row 2: Ergebnis is")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "is empty"),
        (b"PK\x03\x04 torn", "Save it as .xlsx or CSV"),
        (b"\xd0\xcf\x11\xe0 old Excel", "Save it as .xlsx or CSV"),
        (b"a,b\n" * (MAX_ROWS + 100), "more than 100,000 rows"),
    ],
    ids=["empty", "torn", "xls", "long"],
)
def test_a_file_that_is_no_table_is_refused_by_name(tmp_path, data, reason):
    (tmp_path / "in.csv").write_bytes(data)
    with pytest.raises(Refusal, match=f"in.csv.*{reason}"):
        read_grids(tmp_path / "in.csv")
