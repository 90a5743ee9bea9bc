import re
from dataclasses import replace

from engine.competitions.table import Standing
from model.competitions.fixtures import ClubRef
from model.competitions.standings import DivisionTable, TableLine, TableZone
from model.report_data.club_articles import ClubArticles
from reports.stories.division_story import write_division_story
from reports.stories.phrasebook import Phrasebook


def division(*clubs):
    lines = (
        TableLine(
            ClubRef(ord(name), name), "", Standing(ord(name), rank, 3, 3, 2, 0, 0, points, 0), 0, form, "", ""
        )
        for rank, name, points, form in clubs
    )
    return DivisionTable(1, "First", 1, tuple(lines))


def told(table, before=None, complete=False):
    keys = (
        "leader",
        "leader_stays",
        "leader_new",
        "shared",
        "champion",
        "gap",
        "no_gap",
        "gap_only",
        "climber",
        "faller",
        "streak",
        "bottom",
    )
    book = Phrasebook(
        "en", 1, {f"table_{key}": [key + ":{{ team }}{{ opponent }}{{ count }}"] for key in keys}
    )
    return write_division_story(table, before, complete, book, ClubArticles()).text.split()


BEFORE = division((1, "A", 8, ""), (2, "B", 7, ""), (3, "C", 6, ""), (4, "D", 5, ""), (5, "E", 4, ""))


def test_the_paragraph_tells_who_leads_by_how_much_and_who_is_in_form():
    now = division(
        (1, "B", 11, "LWWW"), (2, "D", 9, "W"), (3, "C", 8, "D"), (4, "A", 8, "L"), (5, "E", 4, "L")
    )
    assert told(now, BEFORE) == [
        "leader_new:BA0",
        "gap:BD2",
        "streak:B3",
        "bottom:E0",
    ]


def test_clubs_that_moved_are_named_unless_they_have_been_already():
    now = division((1, "A", 11, ""), (2, "B", 9, ""), (3, "E", 8, ""), (4, "D", 8, ""), (5, "C", 6, ""))
    assert told(now, BEFORE) == ["leader_stays:AB0", "gap:AB2", "climber:E2", "bottom:C0"]


def test_deposed_leaders_in_second_place_are_not_named_again():
    now = division((1, "B", 9, ""), (2, "A", 8, ""))
    assert told(now, BEFORE) == ["leader_new:BA0", "gap_only:BA1"]


def test_shared_ranks_have_no_sole_leader_and_no_sole_last():
    assert told(division((1, "A", 4, ""), (1, "B", 4, ""), (3, "C", 0, ""), (3, "D", 0, ""))) == [
        "shared:AB0"
    ]


def test_a_run_longer_than_the_form_is_not_counted_short():
    now = division((1, "A", 16, "WWWWW"), (2, "B", 16, "D"))
    assert told(now, BEFORE, complete=True) == ["champion:AB0", "no_gap:AB0"]


def test_the_final_table_names_an_unbeaten_club_and_all_who_go_down_or_into_a_tie():
    table = division(*((rank, name, 20 - rank, "") for rank, name in enumerate("ABCDE", 1)))
    zones = ("", "", TableZone.RELEGATION_TIE, TableZone.RELEGATION, TableZone.RELEGATION)
    lines = tuple(
        replace(
            line,
            zone=zone,
            standing=Standing(line.club.id, place + 1, 8 - place, 0, place, 0, 0, 16 - 2 * place, 0),
        )
        for place, (line, zone) in enumerate(zip(table.lines, zones, strict=True))
    )
    own = {f"table_{key}": [key + ":{{ clubs }}."] for key in ("unbeaten", "play_off", "relegated", "bottom")}

    def paragraph(complete):
        book = Phrasebook("en", 1, own)
        return write_division_story(replace(table, lines=lines), None, complete, book, ClubArticles()).text

    assert paragraph(complete=True).endswith("unbeaten:A. play_off:C. relegated:D and E.")
    assert re.findall(r"(\w+):", paragraph(complete=False)) == ["bottom"]
