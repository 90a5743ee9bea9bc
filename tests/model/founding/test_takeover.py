"""Tables as a GM kept them for himself: in blocks, with gaps, and with several faults at once."""

import pytest

from tests.model.founding.tables import CUP, RESULTS, SQUADS, exported, findings, found

HEADER = "Name;Reihe;Alter;Stufe;Sperre\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Kader 2026\n{HEADER}Aue\nJan Berg;V;I;5;2 Spiele\n\nElm:\nUdo Tal;T;II;6\n",
        f"Kader 2026\nAue\n{HEADER}Jan Berg;V;I;5;2\n\nElm\n{HEADER}Udo Tal;T;II;6\n",
        "Name;Sperre\nAue\nJan Berg (V I 5);2\nElm\nUdo Tal (T II 6)\n",
    ],
)
def test_a_club_may_stand_alone_above_its_players(tmp_path, text):
    with found(tmp_path, text) as league:
        rows = [line.split(",") for line in exported(league, "squads").splitlines()[1:]]
    assert [(*row[:2], row[9]) for row in rows] == [("Aue", "Jan Berg", "2"), ("Elm", "Udo Tal", "0")]
    assert any(note.endswith("below it: Aue, Elm.") for note in findings(text)[1])


@pytest.mark.parametrize(
    "text", [f"Kader 2026\n{HEADER}Jan Berg;V;I;5\n", f"{HEADER}Abwehr\nJan Berg;V;I;5\n"]
)
def test_a_title_or_a_rows_name_is_not_taken_for_a_club(text):
    assert 'There is no column "club"' in findings(text)[0][-1]


def test_a_matchday_may_stand_alone_above_its_matches(tmp_path):
    text = "Heim;Gast;Ergebnis\n1. Spieltag\nAue;Elm;3:2\nSpieltag 2\nElm;Aue;-:-\n"
    with found(tmp_path, text) as league:
        assert exported(league, "results").endswith("1,Aue,Elm,3,2,1st Division\n2,Elm,Aue,,,1st Division\n")


def test_squads_and_results_read_back_when_some_clubs_are_empty(tmp_path):
    (tmp_path / "again").mkdir()
    with found(tmp_path, SQUADS[: SQUADS.index("Ried")], RESULTS) as league:
        tables = [exported(league, kind) for kind in ("squads", "results")]
    with found(tmp_path / "again", *tables) as again:
        assert [exported(again, kind) for kind in ("squads", "results")] == tables
    assert "Wied" in tables[1]


@pytest.mark.parametrize("count", [1, 2])
def test_another_name_for_a_club_with_a_squad_makes_no_new_club(count):
    faults, _notes = findings(SQUADS, RESULTS.replace("Wied", "Blau-Weiß", count))
    assert len(faults) == count
    assert all('There is no club "Blau-Weiß"' in fault for fault in faults)


def test_faults_of_rows_cup_and_open_round_come_together():
    faults, _notes = findings(SQUADS.replace("I,5", "I,x"), RESULTS, CUP.replace("2,Wied", "2,Ried"), round=3)
    told = "\n".join(faults)
    assert all(words in told for words in ("t1, row 4", "Round 3 cannot", "Ried did not go through"))


def test_a_faulty_row_makes_no_false_fault_in_its_competition():
    faults, _notes = findings(SQUADS, RESULTS.replace("2,2\n", "2,x\n"), CUP.replace("0:1", "x"), round=2)
    assert [fault.split(":")[0] for fault in faults] == ["t2, row 5", "t3, row 4"]
