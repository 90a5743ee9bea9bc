import gzip
import json
from pathlib import Path

import pytest

from engine.bkick.parameters import Parameters
from engine.bkick.values import BkickEvent, EventKind
from model.bkick import replay_file
from model.bkick.matches import Entrant, play_bkick
from model.bkick.replay_file import read_replay, write_replay
from model.errors import Refusal

VERSION_1 = Path(__file__).with_name("version-1.jsonl")


@pytest.fixture(scope="module")
def replay():
    home = Entrant("pressing", "Łódź <b>", tuple("ABCDEFG"))
    return play_bkick(home, Entrant("billiards"), Parameters(steps=200, k=2), 5)


@pytest.fixture
def packed(tmp_path):
    def packed(text):
        (tmp_path / "m.bkick").write_bytes(gzip.compress(text.encode()))
        return tmp_path / "m.bkick"

    return packed


def test_a_replay_comes_back_with_its_parameters_names_and_events(replay, tmp_path):
    write_replay(replay, tmp_path / "m.bkick")
    read = read_replay(tmp_path / "m.bkick")
    assert (read.parameters, read.sides, read.seed) == (replay.parameters, replay.sides, "5")
    for before, after in zip(replay.frames, read.frames, strict=True):
        assert after.events == before.events
        assert (after.ball, *after.players, *after.rebounds) == pytest.approx(
            (before.ball, *before.players, *before.rebounds), abs=1e-4
        )


def test_version_1_stays_readable(packed):
    replay = read_replay(packed(VERSION_1.read_text()))
    assert (replay.parameters.steps, replay.sides[1].name, len(replay.frames)) == (3, "Chasers", 4)
    assert replay.frames[1].events == (BkickEvent(EventKind.KICK_OFF, 0), BkickEvent(EventKind.KICK, 0, 6))


def test_keys_and_events_of_a_later_release_are_skipped(packed):
    lines = [json.loads(line) | {"weather": "rain"} for line in VERSION_1.read_text().splitlines()]
    lines[0]["parameters"]["wind"] = 3
    lines[3]["events"] = [{"kind": "streaker", "side": 0}, {"kind": "rain", "player": "all", "code": 7}]
    assert read_replay(packed("\n".join(map(json.dumps, lines)))).frames[2].events == ()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1', '"version":2', "version 2. Update"),
        ('"version":1', '"version":0', "not a B-KICK replay"),
        ('"kick","side":0,', '"kick",', "at line 3"),
        ('"kind":"kick_off"', '"kind":"goal"', "at line 3"),
        ("hyper-united-bkick", "other", "not a B-KICK replay"),
        ('"steps":3', '"steps":999999999', "at line 1"),
        ('"steps":3', '"steps":4', "at line 6"),
        ('"steps":3', '"steps":2', "at line 5"),
        ('"step":2', '"step":7', "at line 4"),
        ('"player":6', '"player":14', "at line 3"),
        ('"ball":[0.0,0.0]', '"ball":[NaN,0.0]', "at line 2"),
        ('"ball":[0.0,0.0]', '"ball":[51,0.0]', "at line 2"),
        ('"velocity":[0.0,0.0]', '"velocity":[1e300,0.0]', "at line 2"),
        ('"seed"', " " * 70000 + '"seed"', "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_replay_is_refused_with_the_place(packed, old, new, message):
    with pytest.raises(Refusal, match=message):
        read_replay(packed(VERSION_1.read_text().replace(old, new, 1)))


@pytest.mark.parametrize(
    "damage",
    [lambda b: b[: len(b) // 2], lambda b: b[:-6] + b"\0" * 6, lambda b: b[:9000] + b[9100:], bytes.hex],
)
def test_damaged_packing_is_refused(replay, tmp_path, damage):
    path = tmp_path / "m.bkick"
    write_replay(replay, path)
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged if isinstance(damaged, bytes) else damaged.encode())
    with pytest.raises(Refusal, match="damaged"):
        read_replay(path)


def test_unpacking_stops_at_the_limit(packed, monkeypatch):
    monkeypatch.setattr(replay_file, "MAX_MEGABYTES", 0.1)
    with pytest.raises(Refusal, match="too large"):
        read_replay(packed(VERSION_1.read_text().replace("\n", " " * 60000 + "\n")))


def test_a_missing_file_or_folder_is_refused(replay, tmp_path):
    with pytest.raises(Refusal, match="cannot be read"):
        read_replay(tmp_path / "none.bkick")
    with pytest.raises(Refusal, match="cannot be written"):
        write_replay(replay, tmp_path / "none" / "m.bkick")


def test_a_program_that_a_replay_names_is_not_run(packed, tmp_path):
    (tmp_path / "team.py").write_text("open('ran', 'w')")
    replay = read_replay(packed(VERSION_1.read_text().replace('"team":"chasers"', '"team":"team.py"')))
    assert replay.sides[1].team == "team.py"
    assert not (tmp_path / "ran").exists()


def test_an_endless_name_is_read_as_one_short_line(packed):
    replay = read_replay(packed(VERSION_1.read_text().replace("Chasers", "FC\\n" * 9000)))
    assert replay.sides[1].name == " ".join(["FC"] * 80)


def test_no_negative_zero_is_written(replay, tmp_path):
    write_replay(replay, tmp_path / "m.bkick")
    assert b"-0.0]" not in gzip.decompress((tmp_path / "m.bkick").read_bytes())
