from dataclasses import replace

import pytest

from cli.main import main
from model.errors import Refusal
from model.website.settings import SiteSettings, checked_site_settings
from reports.mail.servers import WrongPassword
from reports.site.folder import PART_LIST, SiteFolder, WrittenPart
from reports.site.upload import upload_site
from tests.reports.site.folders import differing, files_in
from tests.reports.site.ftps_server import PASSWORD, USER

PAGES = {
    "index.html": b"home",
    **{f"players/{n}.html": b"player %d" % n for n in range(45)},
    "season-1/a.html": b"a",
}


@pytest.fixture
def publish(tmp_path):
    def run(server, pages=PAGES, password=PASSWORD):
        SiteFolder(tmp_path / "site").update({"all": WrittenPart("", list(pages), [])}, pages)
        return upload_site(tmp_path / "site", server.settings, password)

    return run


def test_only_what_changed_is_uploaded_and_only_own_files_are_removed(publish, ftps_server, tmp_path):
    assert publish(ftps_server).written == len(PAGES)
    assert differing(files_in(tmp_path / "site"), files_in(ftps_server.site)) == [PART_LIST]
    assert all(ftps_server.sessions_reused)
    assert publish(ftps_server).written == 0
    (ftps_server.site / "season-1" / "photo.png").write_text("mine")
    (ftps_server.site / "players" / "3.html").unlink()
    pages = {name: content for name, content in PAGES.items() if "season" not in name} | {
        "index.html": b"new"
    }
    changes = publish(ftps_server, pages)
    assert (changes.written, changes.removed) == (2, 1)
    assert differing(files_in(tmp_path / "site"), files_in(ftps_server.site)) == [
        PART_LIST,
        "season-1/photo.png",
    ]


@pytest.mark.parametrize("stored", [0, 30])
def test_a_broken_upload_goes_on_where_it_stopped(publish, ftps_server, tmp_path, stored):
    ftps_server.hang_up_after = stored
    with pytest.raises(Refusal, match="broke off"):
        publish(ftps_server)
    assert not (ftps_server.site / "index.html").exists()
    ftps_server.hang_up_after = None
    assert publish(ftps_server).written == len(PAGES) - (20 if stored else 0)
    assert differing(files_in(tmp_path / "site"), files_in(ftps_server.site)) == [PART_LIST]


def test_somebody_elses_page_on_the_server_is_not_replaced(publish, ftps_server):
    ftps_server.site.mkdir(parents=True)
    (ftps_server.site / "index.html").write_text("My family")
    with pytest.raises(Refusal, match=r"did not write.*index\.html"):
        publish(ftps_server)
    assert files_in(ftps_server.site) == {"index.html": b"My family"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"trusted": False}, "cannot be trusted"),
        ({"name": "other.example"}, "cannot be trusted"),
        ({"encrypted": False}, "no encryption"),
    ],
)
def test_the_password_goes_only_to_a_server_with_a_good_certificate(
    publish, start_ftps_server, options, message
):
    server = start_ftps_server(**options)
    with pytest.raises(Refusal, match=message):
        publish(server)
    assert server.passwords == []


def test_a_wrong_password_is_named_as_such(publish, ftps_server):
    with pytest.raises(WrongPassword):
        publish(ftps_server, password="wrong")


def test_the_server_may_be_written_as_hosts_give_it():
    typed = SiteSettings(host=" ftp://example.org:2121/ ", user="gm")
    assert checked_site_settings(typed) == replace(typed, host="example.org", port=2121)
    with pytest.raises(Refusal, match="not by SFTP"):
        checked_site_settings(replace(typed, host="sftp://example.org"))


def test_the_command_writes_and_publishes(league, ftps_server, tmp_path, monkeypatch, capsys):
    command = ["site", str(league.path), str(tmp_path / "site"), "--publish"]
    assert main(command) == 1
    assert "No server" in capsys.readouterr().err
    monkeypatch.setenv("HYPER_UNITED_SITE_PASSWORD", PASSWORD)
    assert main([*command, "--server", str(ftps_server.settings.server), "--user", USER]) == 0
    assert differing(files_in(tmp_path / "site"), files_in(ftps_server.root)) == [PART_LIST]
