"""A league is taken over from tables as a GM keeps them."""

import pytest

from model.founding.import_tables import import_tables, preview_import
from model.history.club import chronicle
from model.history.honours import honours
from model.history.lists import Ranking, all_time_table, player_totals
from model.history.player import player_history
from model.report_data.season_statistics import tallies
from tests.model.founding.tables import RESULTS, exported, findings, found, tables

CROSS = ";Aue;Elm;Ried;Wied\nAue;xxx;3:2\nElm;;xxx;1:0\nRied;;;xxx;0:0\nWied;2:2;;;xxx\n"
SQUADS = """Verein;Name;Pos;Alter;St.;Tore
Aue;Jan Berg;FW;II;8;3
Elm;Kai Alt;GK;I;5;0
Ried;Ole Tann;DF;I;5
Wied;Jo Neu;MF;I;5
"""
RECORDS = "Verein;Saisons;Sp;Tore;Punkte\nAue;6;36;1.070:65;40:32\nAlter SV;2;12;9:30;4:20\n"
TITLES = "Saison;Meister;Pokalsieger\n5;Alter SV;Aue\n6;Aue;\n7;;\n"


def played(league):
    rows = [row.split(",") for row in exported(league, "results").splitlines()[1:]]
    return sorted(row[1:5] for row in rows if row[3]), len(rows), max(row[0] for row in rows if row[3])


@pytest.mark.parametrize(
    "cross",
    [
        CROSS,
        "Stand\nVerein;A;E;R;W;Punkte\nAue;-;3:2;;;3:1\nElm;;-;1:0;;2:2\nRied;;;-;0:0;1:3\nWied;2:2;;;-;2:2\n",
        "Nr;;1;2;3;4\n1;Aue;;3-2\n2;Elm;;;1-0 *\n3;Ried;verlegt;;;0-0\n4;Wied;2-2\n",
        ";Wied;Ried;Elm;Aue\nAue;;;3:2\nElm;;1:0\nRied;0:0\nWied;;;;2:2\n",
        "Aue;Elm;Ried;Wied;Verein\nx;3:2;;;Aue\n;x;1:0;;Elm\n;;x;0:0;Ried\n2:2;;;x;Wied\n",
    ],
)
def test_a_cross_table_gives_the_results_of_a_list(tmp_path, cross):
    with found(tmp_path, cross) as league:
        assert played(league) == (sorted(row.split(",")[1:] for row in RESULTS.split()[1:]), 12, "2")


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ([CROSS.replace("3:2", "drei")], 'Aue – Elm is "drei"'),
        ([CROSS + "Zell;1:0\n"], "no column of its own"),
        ([";Aue;Elm;Ried\nAue;;1:0;2:2\nElm;0:1\nRied;2:2\n"], "stands twice"),
        ([CROSS.replace("3:2", "4:2"), RESULTS], "another result"),
        (["Verein;Saisons;Sp;S;U;N\nAue;2;12;5;5;5\n", RESULTS], "do not add up"),
    ],
)
def test_a_table_that_cannot_be_right_is_a_fault(texts, fault):
    assert fault in findings(*texts)[0][0]


def history(league):
    scorers = [
        (p.name, p.goals) for season in (7, None) for p in player_totals(league, Ranking.GOALS, season)
    ]
    table = [(c.name, c.seasons, c.played, c.scored, c.conceded, c.points) for c in all_time_table(league)]
    return scorers, table, [(h.season, h.text, h.club) for h in honours(league)]


def test_the_past_is_taken_over_shown_and_exported(tmp_path):
    with found(tmp_path, SQUADS, CROSS, RECORDS, TITLES) as league:
        scorers, table, titles = before = history(league)
        assert scorers == [("Jan Berg", 3)] * 2
        assert table[:2] == [("Aue", 7, 38, 1075, 69, 43), ("Alter SV", 2, 12, 9, 30, 4)]
        assert titles == [(6, "Champion", "Aue"), (5, "Champion", "Alter SV"), (5, "Cup winner", "Aue")]
        (tally,) = tallies(league, 7, 2)
        assert "36 matches, 1070:65 goals" in chronicle(league, tally.club_id)[1].text
        career = player_history(league, tally.player_id)
        assert (tally.goals, career.seasons[0].figures.goals, career.career.goals) == (3, 3, 3)
        texts = [exported(league, kind) for kind in ("squads", "results", "champions", "all-time", "scorers")]
        assert preview_import(league, tables(*texts)).changes == []
    (tmp_path / "copy").mkdir()
    with found(tmp_path / "copy", *texts) as copy:
        assert history(copy) == before


def test_the_past_can_be_added_to_a_league_later(tmp_path):
    with found(tmp_path, SQUADS.replace(";3\n", "\n"), RESULTS, TITLES) as league:
        outcome = import_tables(league, tables(RECORDS, CROSS, "Spieler;Tore\nBerg;2\nWeg;1\n"))
        assert (len(outcome.changes), history(league)[0]) == (3, [("Jan Berg", 2)] * 2)
        assert '"Weg"' in outcome.findings.shown_notes()[0].text


def test_more_goals_than_the_season_allows_are_a_career(tmp_path):
    with found(tmp_path, SQUADS.replace(";3\n", ";31\n"), RESULTS, TITLES) as league:
        assert history(league)[0] == [("Jan Berg", 31)]


SEASON = "Wk,Home,Score,Away\n" + "".join(
    f"{day + 3 * leg},{pair[leg]},1–0,{pair[1 - leg]}\n"
    for leg in (0, 1)
    for day, pairs in enumerate(
        [
            [("Werra Aue", "Elm"), ("Ried", "Wied")],
            [("Werra Aue", "Ried"), ("Elm", "Wied")],
            [("Werra Aue", "Wied"), ("Elm", "Ried")],
        ],
        1,
    )
    for pair in pairs
).replace("Werra Aue", "SV Werra", 1)


def test_a_club_with_far_fewer_matches_is_a_question():
    (fault,) = findings(SEASON)[0]
    assert '"SV Werra" has 1 match, while its opponents have 6. Did you mean "Werra Aue"?' in fault
    assert findings(SEASON, "club\nWerra Aue\nSV Werra\nElm\nRied\nWied\n")[0] == []
