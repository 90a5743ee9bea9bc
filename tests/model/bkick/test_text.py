import pytest

from engine.bkick.parameters import Parameters
from engine.bkick.values import BkickEvent, BkickSide, EventKind, Frame, Replay
from model.bkick.text import event_text, listed_events
from resources.i18n import in_language


@pytest.mark.parametrize(
    ("outcome", "text"),
    [
        (EventKind.KICK, "Rot 2 gewinnt den Ball gegen Blau 2 und Blau 3"),
        (EventKind.MISS, "Rot 2, Blau 2 und Blau 3 kämpfen vergeblich um den Ball"),
    ],
)
def test_a_contest_of_three_reads_as_a_sentence(outcome, text):
    frame = Frame(
        0j, 0j, (), events=(BkickEvent(EventKind.CONTEST, 0, 1, (1, 8, 9)), BkickEvent(outcome, 0, 1))
    )
    replay = Replay(Parameters(), "", (BkickSide("Rot", ""), BkickSide("Blau", "")), (frame,))
    with in_language("de"):
        assert event_text(replay, listed_events(replay)[0]) == text
