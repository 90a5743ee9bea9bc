from model.clubs.squads import player_view, squad
from model.founding.draft import DraftClub, DraftDivision, draft_plan, split_player_data, squad_faults
from model.founding.found import LeagueSetup, complete_plan, create_league
from model.league.rule_sets import load_rules
from model.spreadsheets.findings import Findings
from model.store.league_file import League

PASTED = ("Udo Hälter T I 7", "Jan Berg S II 10 >11 [0.5] 4*M", "Kai Eis VMS tT 4", "Ole Frei F nT 8")


def test_special_players_in_a_typed_squad_break_the_budget_and_keep_their_marks(tmp_path):
    cells = [split_player_data([line]) for line in PASTED]
    assert cells[1:3] == [["Jan Berg", "S", "II", "10 >11 [0.5] 4*M"], ["Kai Eis", "VMS", "tT", "4"]]
    clubs = [DraftClub(name, squad=cells) for name in ("FC Aue", "SV Bach")]
    setup = LeagueSetup(rules=load_rules("oberfoul"))
    unreadable, breaches = squad_faults(clubs[0], setup.rules)
    assert (unreadable, sum("no special players" in each for each in breaches)) == ([], 3)
    plan = draft_plan([DraftDivision("League", 1, 2, clubs)])
    complete_plan(plan, setup, Findings())
    create_league(tmp_path / "new.league", plan, setup)
    with League.open(tmp_path / "new.league") as league:
        players = {player.name: player for player in squad(league, 1)}
        data = {f"{name} {player.data}" for name, player in players.items()}
        assert data == {line.removesuffix(" 4*M") for line in PASTED}
        assert player_view(league, players["Jan Berg"].id).facts["matches_m"] == 4
