"""Prepares the line-up that the editor shows when it is opened on a match."""

from engine.match.setup import Lineup
from gui.shared.lineup_editor.edited_lineup import EditedLineup
from model.clubs.squads import player_view
from model.errors import Refusal
from model.league.settings import current_rules
from model.matches.lineups import LineupPlan, last_lineup
from model.matches.standing_orders import lineup_for_match
from model.store.league_file import League


def adapted_to_match(lineup: Lineup, plan: LineupPlan) -> Lineup:
    return lineup_for_match(lineup, plan.fixture.kind, plan.allowance)


def last_played(league: League, plan: LineupPlan) -> Lineup | None:
    last = last_lineup(league, plan.club.id)
    return None if last is None else adapted_to_match(last, plan)


def load_edited_lineup(league: League, plan: LineupPlan, lineup: Lineup) -> EditedLineup:
    names = {player.id: player.name for player in plan.squad}
    named = {*(player for _row, player in lineup.players), *lineup.specialists, *lineup.doped, lineup.captain}
    for player in named - set(names):
        if player is not None:
            try:
                names[player] = player_view(league, player).player.name
            except Refusal:  # An undo has removed the player from the league.
                names[player] = "?"
    return EditedLineup(plan, lineup, current_rules(league), names)
