from cli.main import main
from model.clubs.clubs import clubs, edit_club
from tests.reports.reading import pdf_pages


def test_report_writes_three_public_files_and_no_sheet(make_league, tmp_path):
    league = make_league(4, rounds=2)
    before = league.path.read_bytes()
    assert main(["report", str(league.path), str(tmp_path / "a" / "b"), "--round", "1"]) == 0
    files = sorted((tmp_path / "a" / "b").iterdir())
    assert [path.name for path in files] == ["round.html", "round.pdf", "round.txt"]
    assert "Season 1, round 1" in files[2].read_text(encoding="utf-8")
    assert league.path.read_bytes() == before


def test_each_club_gets_a_sheet_of_its_own_whatever_its_name(make_league, tmp_path):
    league = make_league(4, rounds=1)
    names = ["../Nord/Ost", "Nord:Ost", "nord*ost", "round"]
    for club, name in zip(clubs(league), names, strict=True):
        edit_club(league, club.id, name=name)
    assert (
        main(["report", str(league.path), str(tmp_path / "out"), "--sheets", str(tmp_path / "private")]) == 0
    )
    sheets = [pdf_pages(path.read_bytes())[0] for path in (tmp_path / "private").iterdir()]
    assert [sum(f"managerof{name}only" in sheet for sheet in sheets) for name in names] == [1, 1, 1, 1]
    assert len(list((tmp_path / "out").iterdir())) == 3


def test_nothing_is_written_before_a_round_is_closed(league, tmp_path, capsys):
    assert main(["report", str(league.path), str(tmp_path / "out")]) == 1
    assert "No round has been closed" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_file_in_place_of_the_sheets_folder_is_refused_before_any_writing(make_league, tmp_path, capsys):
    path = str(make_league(4, rounds=1).path)
    assert main(["report", path, str(tmp_path / "out"), "--sheets", path]) == 1
    assert "not a folder" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
