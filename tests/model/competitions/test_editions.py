import json
from dataclasses import asdict

from engine.competitions.format import Grounds, StageKind
from model.competitions.editions import format_from_json


def test_the_stored_names_and_defaults_of_a_format_never_change():
    stage = {"kind": "one-match", "round": 0, "groups": 1, "going_on": 2}
    switches = ("seeded", "groups_apart", "divisions_apart", "away_goals", "third_place", "amateurs")
    stored = dict.fromkeys(switches, False) | {
        "name": "",
        "entrants": {"everyone": True, "divisions": [], "title_holders": False, "clubs": [], "qualifier": ""},
        "stages": [stage],
        "final": stage,
        "places": 1,
        "gap": 0,
        "grounds": "neutral-final",
        "counts": {"wp": True, "money": True, "cards": True, "appearances": True},
    }
    assert json.loads(json.dumps(asdict(format_from_json('{"stages": [{}]}')))) == stored
    assert set(StageKind) >= {"one-match", "replay", "shootout", "two-legs", "groups", "groups-twice"}
    assert set(Grounds) >= {"neutral-final", "home", "neutral"}
