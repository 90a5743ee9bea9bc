from model.rounds.checklist import RoundStep, tick
from model.rounds.close import play_round
from model.website.settings import site_settings
from tests.gui.screens.round.test_screen import click
from tests.reports.mail.smtp_server import memory_keyring  # noqa: F401
from tests.reports.site.ftps_server import PASSWORD, USER, ftps_server, start_ftps_server  # noqa: F401


def test_the_step_is_optional_until_the_league_has_a_website(gui, make_league):
    league = make_league(4, rounds=1)
    screen = gui.open(league, "round")
    tile = screen.steps.tiles[RoundStep.WEBSITE]
    assert tile.status == "Optional"
    gui.dialogs.expect(lambda dialog: click(gui, dialog.ok_button))
    click(gui, tile)
    gui.settle()
    assert (league.path.with_name(f"{league.path.stem}-website") / "index.html").is_file()
    assert tile.status == "Round 1: done"
    tick(league, play_round(league).id, RoundStep.SEND)
    gui.settle()
    assert screen.next.text() == "Update the website"


def test_publishing_asks_for_the_password_and_stores_all_but_that(gui, make_league, ftps_server):  # noqa: F811
    league = make_league(4, rounds=1)
    tile = gui.open(league, "round").steps.tiles[RoundStep.WEBSITE]

    def enter_server(dialog):
        dialog.host.setText(str(ftps_server.settings.server))
        click(gui, dialog.ok_button)
        assert dialog.isVisible()  # The user name is missing.
        dialog.user.setText(USER)
        click(gui, dialog.ok_button)

    def enter_password(dialog):
        dialog.password.setText(PASSWORD)
        click(gui, dialog.ok_button)

    gui.dialogs.expect(enter_server)
    gui.dialogs.expect(enter_password)
    click(gui, tile)
    gui.settle()
    assert (ftps_server.root / "season-1" / "round-1.html").is_file()
    assert tile.done
    assert site_settings(league).port == ftps_server.settings.port
    assert PASSWORD.encode() not in league.path.read_bytes()
