import csv

import pytest

from model.clubs.staff import motivation_left
from model.errors import Refusal
from model.founding.export_tables import EXPORTS
from model.founding.import_tables import import_tables, preview_import
from model.league.journal import journal
from model.league.rule_sets import load_rules
from model.league.settings import set_rules
from model.rounds.close import play_round
from tests.model.founding.tables import CHAMPIONS, CLUBS, RESULTS, SQUADS, exported, found, tables

SCHEDULE = RESULTS + "3,Aue,Ried,,\n3,Wied,Elm,,\n5,Ried,Aue,,\n"


@pytest.fixture
def league(tmp_path):
    with found(tmp_path, SQUADS, SCHEDULE, season=7) as opened:
        yield opened


def everything(league):
    return [exported(league, kind) for kind in EXPORTS]


def test_an_import_is_previewed_and_is_one_undo_step(league):
    before = everything(league)
    given = tables(
        CLUBS, CHAMPIONS, "club,name,data\nAue,jan berg,VM II 9", SCHEDULE.replace("Ried,,", "Ried,4,0")
    )
    changes = [change.text for change in preview_import(league, given).changes]
    assert {"Aue: Cash 0 → -1200", "Jan Berg: Rows M → VM", "Aue – Ried 4:0", "Aue won in season 6."} <= set(
        changes
    )
    assert everything(league) == before
    import_tables(league, given)
    assert "Aue,Jan Berg,VM,II,9,1st Division,Ida Roth,ida@example.org,0,2,0,1," in exported(league, "squads")
    assert preview_import(league, given).changes == []
    league.undo()
    assert everything(league) == before


def test_one_fault_stops_the_whole_import(league):
    before = everything(league)
    with pytest.raises(Refusal) as refusal:
        import_tables(league, tables(CLUBS + "Nirgends", RESULTS.replace("3,2", "3,3") + "4,Elm,Aue,1,0"))
    assert [reason[:34] for reason in refusal.value.reasons] == [
        't1, row 6: There is no club "Nirge',
        "t2, row 2: Aue – Elm stands at 3:2",
        "t2, row 6: The league has no such ",
    ]
    assert everything(league) == before


def test_a_leagues_own_export_changes_nothing_and_a_real_change_is_journalled(league):
    play_round(league)
    own = tables(*(exported(league, kind) for kind in ("league", "clubs", "squads", "results")))
    outcome = preview_import(league, own)
    assert (outcome.changes, outcome.findings.faults) == ([], [])
    import_tables(league, tables("club,cash\nElm,5000"))
    assert journal(league)[-1].text == "The GM imported tables. Changes: 1."


def test_a_trainer_and_his_used_motivation_are_imported_and_exported(league):
    set_rules(league, load_rules())
    import_tables(league, tables("club,has_trainer,motivation_used\nElm,1,5"))
    assert list(motivation_left(league).values()) == [7]
    (elm,) = (row for row in csv.DictReader(exported(league, "clubs").splitlines()) if row["club"] == "Elm")
    assert (elm["has_trainer"], elm["motivation_used"]) == ("1", "5")


def test_a_name_close_to_a_known_one_is_pointed_out(league):
    notes = preview_import(league, tables("club,name,data\nAue,Jan Bergg,M II 8")).findings.notes
    assert '"Jan Bergg" is added as a new player. Correct the name if it is Jan Berg.' in [
        n.text for n in notes
    ]
