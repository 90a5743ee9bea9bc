import pytest

from tests.model.orders.nordstern import CLEAN, GERMAN, printed, quoted, read

swap = GERMAN.replace


def guesses(fault):
    return [choice.label for choice in fault.choices if choice.is_guess]


@pytest.mark.parametrize(
    ("text", "line", "candidates"),
    [
        (swap("Zezinho", "Brandt"), 9, ["Emil Brandt", "Otto Brandt"]),
        (swap("M: Müllner", "M: Mülllner"), 8, ["Jan Müllner"]),
        (swap("M: Müllner", "M: Jan"), 8, ["Jan Müllner"]),
        (swap("M: Müllner", "M: K. Müllner"), 8, ["Jan Müllner"]),
        (swap("Perić-Lenz", "Lenz"), 9, ["Đuro Perić-Lenz"]),
        (swap("Zezinho", "Anders"), 9, []),
        (swap("Zezinho", "~~Zezinho~~"), 9, ["Zezinho"]),
        (swap("V 2, S 1", "3"), 10, ["V 3", "M 3", "S 3"]),
        (swap("V 2, S 1", "0-2-0-1"), 10, []),
        (swap("V 2, S 1", "4 (V 2, S 1)"), 10, []),
        (swap("V 2, S 1", "V -2"), 10, []),
        (swap("V 2, S 1", "V 1,5"), 10, []),
        (swap("V 2, S 1", "V 2, V 1"), 10, []),
        (swap("Kapitän: Hälter", "Kapitän: Hälter, Han"), 12, ["Udo Hälter", "Han Ji-ho"]),
        (swap("Kapitän", "Kapitain"), 12, ["Captain"]),
    ],
)
def test_a_doubtful_line_is_named_with_candidates_and_the_rest_is_kept(text, line, candidates):
    reading = read(text)
    assert [(fault.line, guesses(fault)) for fault in reading.faults] == [(line, candidates)]
    assert len(set(CLEAN.splitlines()) - set(printed(reading).splitlines())) == 1


@pytest.mark.parametrize(
    "line",
    [
        "Bitte Heim statt Lindqvist",
        "Ich biete ordentlich auf Los 3",
        "Bank: Heim, Lindqvist",
        "PS: Kapitän doch Han",
        "Lindqvist",
        "Sell Niemandsmann",
        "Verkauf: nicht Han",
        "Verkauf: Han 500",
        "Training: Han 2x",
        "Bid: 1.200",
        "Bid: 1,200",
        "Bid: 3 1.2",
        "Bid: 3 -500",
        "Bid: 9 500",
        "3 1000 4 2000",
        "S Jo Neu",
        "Spieltag 2 - 3\nHärte: M 1",
        "Talent: Jo Neu",
        "Talent: S Jo Neu V Udo Ast",
        "Runde: zwei",
        "Spieltag 2 wie gehabt",
        "S: Emil Brandt, Sturm",
        "Spieltg 2\nT: O'Dell Jr.\nHärte: M 1",
        "Rückspiel\nHärte: M 1",
        "Pokal\nT: Hälter",
        "T: Hälter\nV: Otto Brandt",
        "[Unread attachment: zug.pdf]",
    ],
)
def test_what_looks_like_an_instruction_is_never_dropped_in_silence(line):
    reading = read(f"{GERMAN}\n{line}")
    assert reading.faults[0].line == 15
    assert printed(reading) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        swap("M: Müllner", "M: Mülllner"),
        swap("Spieltag 1", "Spieltg 1"),
        swap("Spieltag 1", "Spieltag 7"),
        swap("Spieltag 1\n", ""),
        swap("Schützen", "Schüzen"),
        quoted(swap("Zezinho", "Zezino")),
        swap("S: Sturm, Perić-Lenz, Zezinho", "S: Heim") + "S: Sturm, Perić-Lenz, Zezinho",
    ],
)
def test_the_first_choice_mends_the_order(text):
    faulty = read(text)
    mended = read(text, corrections=faulty.corrected_by(faulty.faults[0].choices[0].edits))
    assert (mended.faults, printed(mended)) == ((), CLEAN)


def test_only_a_name_that_is_nobodys_own_becomes_a_nickname():
    def nickname(typed):
        return read(swap("Zezinho", typed)).faults[0].choices[0].nickname

    assert nickname("Zezi") == ("Zezi", 11)
    assert nickname("Brandt") is None
    assert nickname("nicht Zezinho") is None


def test_new_lines_among_quoted_ones_are_asked_about():
    text = swap("\nM:", "\n> M:")
    assert [fault.line for fault in read(text).faults] == [8]
    assert printed(read(text, read_quotes=True)) == CLEAN


def test_an_order_without_a_club_suggests_the_one_whose_players_it_names():
    reading = read(swap("Verein: FC Nordstern\n", ""))
    assert (reading.club_id, guesses(reading.faults[0])) == (None, ["FC Nordstern"])


def test_small_talk_alone_is_no_order():
    assert read("Club: FC Nordstern\nSee you!").faults[0].text == "No instruction was found in this text."
