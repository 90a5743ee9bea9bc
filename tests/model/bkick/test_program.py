import pytest

from engine.bkick.parameters import Parameters
from engine.bkick.values import EventKind
from model.bkick import matches, program
from model.bkick.matches import Entrant, play_bkick, play_timed
from model.bkick.text import event_text, listed_events
from model.errors import Cancelled, Refusal

IDLE = """print('{"actions": [{}, {}, {}, {}, {}, {}, {}]}')"""


@pytest.fixture
def play(tmp_path):
    def play(source, steps=6, **more):
        path = tmp_path / "my team.py"
        path.write_text(f"import sys, time\ninput()\n{source}\n")
        return play_bkick(Entrant(path), Entrant("chasers"), Parameters(steps=steps), 1, **more)

    return play


def story(replay):
    return [(moment.step, event_text(replay, moment)) for moment in listed_events(replay)]


def test_the_example_plays_a_whole_match_as_a_subprocess_without_a_breach():
    replay = play_bkick(Entrant("chasers"), Entrant("example"), Parameters(), 1)
    events = [event for frame in replay.frames for event in frame.events if event.side == 1]
    assert len(replay.frames) == 3001
    assert sum(event.kind is EventKind.KICK for event in events) > 20
    assert not [event for event in events if event.kind in (EventKind.BREACH, EventKind.FAILURE)]


def test_a_crash_is_told_with_the_programs_last_error(play):
    replay = play(f"input()\n{IDLE}\ninput()\n1 / 0")
    text = "my team stands still from here on: its program has ended. (ZeroDivisionError: division by zero)"
    assert story(replay) == [(2, text)]
    assert replay.frames[-1].players[:7] == replay.frames[0].players[:7]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (r"raise ValueError('Tor\xfcberh\xf6hung \u2192 \u0141')", "Torüberhöhung → Ł"),
        (
            r"sys.stderr.buffer.write(b'Ung\xfcltige Gr\xf6\xdfe f\xfcr das Tor')",
            "Ungültige Größe für das Tor",
        ),
        (
            r"sys.stderr.buffer.write(b'Ung\x81ltige Gr\x94\xe1e f\x81r das Tor')",
            "Ungültige Größe für das Tor",
        ),
    ],
)
def test_a_programs_message_keeps_its_letters_in_every_code_page(play, monkeypatch, source, text):
    monkeypatch.setenv("PYTHONUTF8", "0")
    monkeypatch.setenv("LC_ALL", "C")
    assert text in story(play(source))[0][1]


@pytest.mark.parametrize("line", ["'hello'", """'{"actions": [{}]}'""", "'[' * 99999", "''"])
def test_nonsense_stops_a_team(play, line):
    ((step, text),) = story(play(f"print({line})\nfor line in sys.stdin: pass"))
    assert step == 1
    assert "not seven actions" in text
    assert len(text) < 300


def test_a_team_that_hangs_is_given_up(play, monkeypatch):
    monkeypatch.setattr(program, "ANSWER_SECONDS", 0.1)
    ((step, text),) = story(play(f"input()\n{IDLE}\nprint('hm', file=sys.stderr)\ntime.sleep(600)"))
    assert step == 2
    assert text.endswith("did not answer in time. (hm)")


@pytest.mark.parametrize(("seconds_a_step", "forfeits"), [(0, True), (100, False)])
def test_a_program_that_uses_up_its_thinking_time_fails_only_in_a_tournament(
    play, tmp_path, monkeypatch, seconds_a_step, forfeits
):
    monkeypatch.setattr(matches, "CLOCK_SECONDS", 0)
    monkeypatch.setattr(matches, "CLOCK_SECONDS_A_STEP", seconds_a_step)
    assert story(play(f"for line in sys.stdin: {IDLE}")) == []
    teams = Entrant(tmp_path / "my team.py"), Entrant("chasers")
    replay, _thinking = play_timed(*teams, Parameters(steps=6), 1, lambda done, total: None)
    text = "my team stands still from here on: its program did not answer in time. (thinking time used up)"
    assert story(replay) == [(2, text)] * forfeits


def test_a_match_can_be_cancelled_while_a_program_thinks(play):
    calls = []

    def progress(done, total):
        calls.append(done)
        if len(calls) == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        play("time.sleep(600)", progress=progress)
    assert calls == [0, 0, 0]


def test_much_on_stderr_does_not_block_a_team(play):
    assert story(play(f"for line in sys.stdin:\n sys.stderr.write('x' * 200000)\n {IDLE}")) == []


def test_a_value_that_is_no_number_is_a_breach_and_repeats_are_told_once(play):
    actions = '{"move": [NaN, 0]}, {"move": ["1", true]}, {"kick": [1e999, 0]}, {"move": [0, 0]}, {}, {}, {}'
    replay = play(f"""for line in sys.stdin: print('{{"actions": [{actions}]}}')""")
    assert story(replay) == [
        (1, "my team 3 orders an invalid kick (BK11), up to step 6"),
        (2, "my team 1 orders an invalid move and stays put (BK10), up to step 6"),
        (2, "my team 2 orders an invalid move and stays put (BK10), up to step 6"),
    ]


def test_a_file_that_is_no_program_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("4-4-2")
    with pytest.raises(Refusal, match=r"notes\.txt.* cannot be started"):
        play_bkick(Entrant("chasers"), Entrant(tmp_path / "notes.txt"), Parameters(), 1)


def test_a_null_action_is_no_action(play):
    replay = play(f"for line in sys.stdin: {IDLE.replace('{}', 'null')}")
    assert story(replay) == []
    assert replay.frames[-1].players[:7] == replay.frames[0].players[:7]


def test_a_program_is_told_no_negative_zero(play):
    assert story(play(f"for line in sys.stdin:\n assert '-0.0]' not in line\n {IDLE}")) == []


@pytest.mark.parametrize(
    ("error", "stack"),
    [
        ("TypeError: x is not a function", "    at Module._compile (loader:1)\n\nNode.js v20.1.0"),
        ('Exception in thread "main" java.lang.NullPointerException', "\tat Error.main(Error.java:3)"),
    ],
)
def test_a_crash_is_told_by_its_error_and_not_by_the_stack_below(play, error, stack):
    output = f"ready\n{error}\n{stack}"
    ((_step, text),) = story(play(f"sys.exit({output!r})"))
    assert text.endswith(f"({error})")


def test_a_team_that_plays_itself_has_two_names():
    replay = play_bkick(Entrant("pressing"), Entrant("pressing"), Parameters(steps=1), 1)
    assert [side.name for side in replay.sides] == ["Pressing A", "Pressing B"]
