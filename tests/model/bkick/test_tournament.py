import multiprocessing
import shutil

import pytest

from engine.bkick.parameters import Parameters
from model.bkick.matches import EXAMPLE_PROGRAM, Entrant, play_bkick
from model.bkick.replay_file import read_replay
from model.bkick.tournament import TournamentInterrupted, plan_tournament, play_tournament
from model.bkick.tournament_folder import RESULTS_FILE, read_tournament
from model.bkick.tournament_teams import programs_in, tournament_teams
from model.errors import Cancelled, Refusal

RULES = Parameters(steps=30)
TEAMS = ["pressing", "chasers"]


def play(folder, teams=TEAMS, matches=4, **more):
    return play_tournament(folder, plan_tournament(folder, teams, matches, 1, RULES), **more)


def program(path, source=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(source)
    return path


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    return play(tmp_path_factory.mktemp("finished"))


@pytest.fixture
def folder(finished, tmp_path):
    return shutil.copytree(finished.folder, tmp_path / "cup")


def test_a_tournaments_match_is_the_single_match_of_its_seed(finished):
    stored = read_replay(finished.replay_path(finished.played[1]))
    single = play_bkick(*(Entrant(side.team) for side in stored.sides), RULES, int(stored.seed))
    assert stored.frames[-1].players == pytest.approx(single.frames[-1].players, abs=1e-4)


def test_resuming_plays_only_the_matches_whose_replay_or_result_is_not_whole(finished, folder):
    paths = [folder / finished.replay_path(match).name for match in finished.played]
    lines = (folder / RESULTS_FILE).read_bytes()
    last = next(path for path in paths if path.name.encode() in lines.splitlines()[-1])
    kept, cut, replaced = (path for path in paths if path != last)
    original, written = [path.read_bytes() for path in paths], kept.stat().st_mtime_ns
    (folder / RESULTS_FILE).write_bytes(lines[:-9])
    cut.write_bytes(cut.read_bytes()[:-1])
    shutil.copy(kept, replaced)
    assert len(read_tournament(folder).played) == 1
    assert play(folder, TEAMS[::-1]) == read_tournament(folder)
    assert ([path.read_bytes() for path in paths], kept.stat().st_mtime_ns) == (original, written)


def test_a_folder_supplies_its_seed_and_its_number_of_matches(finished, folder):
    assert plan_tournament(folder, TEAMS, None, None, RULES) == finished.plan


def test_a_tournament_can_be_extended_by_more_matches(finished, folder):
    longer = play(folder, matches=5)
    assert (longer.played[:4], len(longer.played)) == (finished.played, 5)


@pytest.mark.parametrize(
    ("teams", "seed", "rules", "reason"),
    [
        (["pressing", "billiards"], 1, RULES, "Its teams are chasers, pressing."),
        (TEAMS, 2, RULES, "Its seed is 1."),
        (TEAMS, 1, Parameters(), "Its parameter steps is 30."),
    ],
)
def test_a_folder_of_another_tournament_is_refused_with_the_difference(folder, teams, seed, rules, reason):
    with pytest.raises(Refusal, match="holds another tournament") as refusal:
        plan_tournament(folder, teams, 4, seed, rules)
    assert refusal.value.reasons[1:] == (reason,)


def test_a_changed_program_makes_another_tournament_and_a_moved_one_does_not(tmp_path):
    play(tmp_path / "cup", ["chasers", program(tmp_path / "mine.py")], 1)
    moved = program(tmp_path / "new" / "mine.py")
    assert plan_tournament(tmp_path / "cup", ["chasers", moved], 1, 1, RULES).programs == [moved]
    with pytest.raises(Refusal, match="program of mine has changed"):
        plan_tournament(tmp_path / "cup", ["chasers", program(moved, "pass")], 1, 1, RULES)


@pytest.mark.parametrize(
    ("old", "new"), [('"version": 1', '"version": 2'), ('"chasers"', '"nobody"'), ("{", "")]
)
def test_a_results_file_that_cannot_be_read_is_refused(folder, old, new):
    (folder / RESULTS_FILE).write_text((folder / RESULTS_FILE).read_text().replace(old, new))
    with pytest.raises(Refusal, match="damaged, or was written by a later version"):
        play(folder)


def test_replays_without_their_results_file_are_not_overwritten(folder):
    (folder / RESULTS_FILE).unlink()
    with pytest.raises(Refusal, match="holds replays of a tournament"):
        play(folder)


def test_a_results_file_of_version_1_is_read(tmp_path):
    (tmp_path / "001_01-02_chasers_v_mine.bkick").write_bytes(b"")
    side = '"goals": 1, "breaches": 2, "thinking": {"answers": 3, "total": 0.5, "longest": 0.25}'
    (tmp_path / RESULTS_FILE).write_text(
        '{"format": "hyper-united-bkick-tournament", "version": 1, "teams": [{"name": "chasers", '
        '"source": "chasers", "checksum": ""}, {"name": "mine", "source": "/mine.py", "checksum": "ab"}], '
        '"matches": 1, "seed": 1, "parameters": {"steps": 30}}\n'
        '{"replay": "001_01-02_chasers_v_mine.bkick", "seed": 336427178, "checksum": '
        '"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", "sides": '
        f'[{{{side}, "failed_at": null}}, {{{side}, "failed_at": 4, "cause": "crashed", "detail": "x"}}]}}\n'
    )
    (match,) = read_tournament(tmp_path).played
    failed = match.sides[1]
    assert (match.score, failed.breaches, failed.thinking.longest, failed.cause) == (
        (3, 0),
        2,
        0.25,
        "crashed",
    )


IDLE = """print('{"actions": [{}, {}, {}, {}, {}, {}, {}]}')"""


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1 / 0", "crashed"),
        (f"import time\n{IDLE}\ntime.sleep(600)", "timed_out"),
        ("while True: print('x' * 999, end='')", "nonsense"),
        (f"import sys\n{IDLE}\nwhile True: print('x', file=sys.stderr)", "timed_out"),
    ],
    ids=["crash", "hang", "flood of stdout", "flood of stderr"],
)
def test_a_failing_program_loses_its_match(tmp_path, source, cause):
    results = play(tmp_path / "cup", ["chasers", program(tmp_path / "faulty.py", source)], 1)
    assert [
        (side.cause, goals)
        for side, goals in zip(results.played[0].sides, results.played[0].score, strict=True)
    ] == [
        ("", 3),
        (cause, 0),
    ]


def test_a_program_that_cannot_be_started_stops_no_other_match(tmp_path):
    broken = program(tmp_path / "broken.exe", "no program")
    broken.chmod(0o755)
    results = play(tmp_path / "cup", [broken, "chasers", EXAMPLE_PROGRAM], 1)
    assert [match.forfeited for match in results.played] == [True, True, False]
    assert str(tmp_path) not in repr(results.played)
    assert results.played[2].sides[0].thinking.answers == RULES.steps - 1


def test_cancelling_keeps_the_finished_matches_and_leaves_no_worker(tmp_path):
    def progress(done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        play(tmp_path, matches=500, progress=progress)
    assert (1 <= len(read_tournament(tmp_path).played) < 500, multiprocessing.active_children()) == (True, [])


def test_a_worker_that_is_killed_interrupts_the_tournament(tmp_path):
    def progress(done, total):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    with pytest.raises(TournamentInterrupted, match="resume"):
        play(tmp_path, progress=progress)
    assert multiprocessing.active_children() == []


def test_teams_of_one_name_are_told_apart_in_any_order(tmp_path):
    ada, bob = (program(tmp_path / name / "team.py") for name in ("ada", "bob"))
    chosen = [
        bob,
        "chasers",
        ada,
        "chasers",
        program(ada.with_name("Chasers.py")),
        program(ada.with_suffix(".js")),
    ]
    teams = tournament_teams(chosen)
    names = ["ada/Chasers", "ada/team", "ada/team (2)", "bob/team", "chasers", "chasers (2)"]
    assert ([team.name for team in teams], teams) == (names, tournament_teams(chosen[::-1]))


def test_a_folders_teams_are_its_programs(tmp_path):
    with pytest.raises(Refusal, match="no team program"):
        programs_in(tmp_path)
    for name in ("a.py", "b.JAR", "_shared.py", "notes.txt", ".hidden.py", "old/c.py"):
        program(tmp_path / name)
    names = [[path.name for path in paths] for paths in programs_in(tmp_path)]
    assert names == [["a.py", "b.JAR"], ["_shared.py", "notes.txt", "old"]]
