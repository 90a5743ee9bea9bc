from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.match.setup import Lineup
from engine.players import Row
from model.inbox.mail_files import unpack_text
from model.orders.format import print_order
from model.orders.name_matching import labels
from model.orders.order import Bid, Order, Talent
from resources.i18n import in_language
from tests.model.orders.nordstern import CLEAN, CLUB, GERMAN, SQUAD, read

player = st.sampled_from([each.id for each in SQUAD])
players = st.lists(player, max_size=4, unique=True).map(tuple)
points = st.dictionaries(st.sampled_from(Row), st.integers(1, 999), max_size=3)
places = st.lists(st.tuples(st.sampled_from(Row), player), max_size=13).map(
    lambda named: tuple(sorted(named, key=lambda place: list(Row).index(place[0])))
)
FRAGMENTS = [
    *GERMAN.split(),
    *CLEAN.splitlines(),
    *[
        "Presse:",
        "Gebot:",
        "Talent:",
        "Training",
        "Pokal",
        "Cup",
        ">",
        ">>",
        "|",
        "#",
        "--",
        "-",
        "*",
        "(",
        ")",
        ",",
        ";",
        ":",
        "1.200",
        "²",
        "٣",
        "0",
        "keine",
        "wie",
        "PS:",
        "Von:",
        "An:",
    ],
    "Viele Grüße",
    "Am 1.1. schrieb Tom:",
    "[Attachment: a.txt]",
    "Runde: 2",
    "\n",
    "\n",
    "\n",
]
soup = st.lists(st.sampled_from(FRAGMENTS), max_size=30).map(" ".join)
press = soup.map(lambda text: "\n".join(line.strip() for line in text.strip().split("\n")))
talent = st.builds(Talent, st.sampled_from(Row), st.sampled_from(["Jo Neu", "Tor Sturm", "Ö'Ast-Heim", "Zé"]))
bid = st.builds(Bid, st.integers(1, 4), st.integers(0, 10**8))


def lineups(home):
    return st.builds(
        Lineup, places, points, home, captain=st.none() | player, specialists=players, doped=players
    )


orders = st.builds(
    Order,
    st.fixed_dictionaries({"matchday 1": lineups(points)}, optional={"matchday 2": lineups(st.just({}))}),
    st.none() | players,
    st.none() | players,
    st.none() | players,
    st.none() | st.lists(talent, max_size=3, unique=True).map(tuple),
    st.none() | st.lists(bid, max_size=3, unique_by=lambda each: each.lot).map(tuple),
    st.none() | press,
)


@settings(max_examples=150)
@example(Order(press="Verein: FC\n3. Runde\nClub:\nAue\n> Spieltag 2\nViele Grüße"), "en")
@given(orders, st.sampled_from(["en", "de"]))
def test_printing_then_reading_is_the_identity(order, language):
    with in_language(language):
        reading = read(print_order(order, CLUB.name, 1, labels(SQUAD)))
    assert (reading.order, reading.changes, reading.faults) == (order, {}, ())


@settings(max_examples=200)
@given(soup | st.text(), st.sampled_from(["", "Club: FC Nordstern\n", GERMAN]))
def test_no_text_makes_the_reader_raise_and_every_choice_can_be_taken(text, start):
    for mail in unpack_text(start + text, "pasted").mails:
        reading = read(mail.text)
        assert {remark.line for remark in reading.remarks} <= {line.number for line in reading.lines}
        for choice in (choice for remark in reading.remarks[:2] for choice in remark.choices[:2]):
            assert len(read(mail.text, corrections=reading.corrected_by(choice.edits)).lines) == len(
                reading.lines
            )


@settings(max_examples=150)
@given(st.integers(GERMAN.index("Spieltag"), len(GERMAN) - 1), st.sampled_from(["", "x", "q", " "]))
def test_one_mistyped_character_gives_the_same_order_or_a_remark(position, typed):
    if GERMAN[position].isdigit():
        return
    reading = read(GERMAN[:position] + typed + GERMAN[position + 1 :])
    assert reading.faults or reading.order == read(GERMAN).order
