from cli.main import main
from tests.model.inbox.posting import Manager


def test_open_messages_are_named_in_their_own_round_and_leave_the_exit_code_alone(league, capsys):
    tom = Manager(league)
    tom.send("Message: See what I told you on the phone")
    league.close()
    note = f"note: Messages that may change an order are not ticked off yet, from: {tom.club.name}.\n"
    for expected in (note, ""):
        assert (main(["evaluate", str(league.path)]), capsys.readouterr().err) == (0, expected)
