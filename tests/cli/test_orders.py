import pytest

from cli.main import main
from model.store.league_file import League
from tests.model.inbox.posting import Manager


@pytest.fixture
def orders(league, tmp_path, capsys):
    """Runs the command on an order of the first club."""
    tom = Manager(league)
    league.close()

    def run(lines, *options):
        (tmp_path / "order.txt").write_text(
            tom.text(lines.format(name=tom.players[0].name)), encoding="utf-8"
        )
        code = main(["orders", str(league.path), str(tmp_path / "order.txt"), *options])
        out, err = capsys.readouterr()
        with League.open(league.path) as opened:
            return code, out, err.replace(str(tmp_path / "order.txt"), "ORDER"), Manager(opened).order

    run.tom = tom
    return run


def test_an_order_is_printed_in_english_and_stored(orders):
    code, out, err, stored = orders("training {name}")
    player = orders.tom.players[0]
    assert (code, stored.train) == (0, (player.id,))
    assert err == f"ORDER: note: {player.name} cannot be trained: the WP are not enough.\n"
    assert out == f"Club: {orders.tom.club.name}\nRound: 1\n\nTrain: {player.name}\n"


def test_a_pattern_is_expanded_and_one_that_matches_nothing_is_named(league, tmp_path, capsys):
    tom, folder = Manager(league), tmp_path / "mails [new]"
    league.close()
    folder.mkdir()
    (folder / "tom.txt").write_text(tom.text(f"Train: {tom.players[0].name}"), encoding="utf-8")
    assert main(["orders", str(league.path), str(folder / "*.txt")]) == 0
    assert f"Train: {tom.players[0].name}" in capsys.readouterr().out
    assert main(["orders", str(league.path), str(folder / "*.eml"), str(folder / "to?.txt")]) == 1
    out, err = capsys.readouterr()
    assert "Train:" in out
    assert f"{folder / '*.eml'}: No file matches this pattern.\n" in err


def test_a_fault_names_its_line_and_the_rest_is_stored(orders):
    code, _out, err, stored = orders("Train: {name}\nSell: Xyzzy")
    assert (code, err) == (1, f'ORDER: line 3: No "Xyzzy" in {orders.tom.club.name}.\n')
    assert stored.train


def test_an_order_for_another_round_is_a_fault_and_does_not_count(orders):
    code, _out, err, stored = orders("Round: 2\nTrain: {name}")
    assert (code, stored.train) == (1, None)
    assert err.startswith("ORDER: line 2: This order is for round 2")


@pytest.mark.parametrize(
    ("lines", "options", "code"), [("Train: {name}", ["--dry-run"], 0), ("Club: ?", [], 1)]
)
def test_the_file_is_untouched_by_a_dry_run_and_by_nonsense(league, orders, lines, options, code):
    before = league.path.read_bytes()
    assert orders(lines, *options)[0] == code
    assert league.path.read_bytes() == before


def test_a_dry_run_works_while_the_window_has_the_file_open(league, tmp_path, capsys):
    tom = Manager(league)
    (tmp_path / "order.txt").write_text(tom.text("Press: Hello"), encoding="utf-8")
    assert main(["orders", str(league.path), str(tmp_path / "order.txt"), "--dry-run"]) == 0
    assert ("Press: Hello" in capsys.readouterr().out, tom.order.press) == (True, None)
