from engine.match.record import Outcome, Play
from reports.stories.block import block_lines, half_time, short_names
from tests.reports.stories.matches import NAMES, SHOOTOUT, event, match


def test_the_block_parts_home_and_away_by_three_stars():
    played = match(
        event(12, 1),
        event(45, 1, play=Play.PENALTY),
        event(50, 12, Outcome.YELLOW, Play.CARD),
        event(90, 11, stoppage=2),
    )
    assert block_lines(played, NAMES) == (
        ("Goals", "Adler (12', 45' pen) *** Xaver (90+2')"),
        ("Yellow", "– *** Yilmaz (50')"),
    )
    assert half_time(played) == "2:0"
    assert block_lines(match(shootout=SHOOTOUT), NAMES) == (("Shootout", "Adler *** Xaver (wide)"),)


def test_surnames_are_used_only_where_they_are_sure_and_unique():
    names = {
        1: "Jan Müller",
        2: "Tom Müller",
        3: "Ole Brandt",
        4: "Jan van der Meer",
        5: "Neto Jr.",
        6: "De Vries",
    }
    assert short_names(names) == names | {3: "Brandt"}


def test_of_the_saves_only_penalties_are_listed():
    played = match(event(12, 1, Outcome.SAVED), event(30, 11, Outcome.SAVED, Play.PENALTY))
    assert block_lines(played, NAMES) == (("Saved", "– *** Xaver (30' pen)"),)
