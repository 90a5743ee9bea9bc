"""Claims about what a match meant for the table, the cup or a relegation tie."""

from collections.abc import Iterator

from engine.match.setup import Side
from model.competitions.standings import TableZone
from model.report_data.match_background import MatchStake
from model.report_data.matchday_places import TablePlace
from reports.stories.claims import ALWAYS, Claim, ClaimTopic, StoryFacts

SETTLED = 3  # Before a club has played this many matches, its place in the table says little.
BIG_MOVE = 2


def stakes(facts: StoryFacts) -> Iterator[Claim]:
    background = facts.background
    if background.stake.is_knockout:
        yield _knockout(facts)
    elif background.stake is MatchStake.FIRST_LEG:
        occasion = "first_leg_lead" if facts.margin else "first_leg_level"
        yield Claim(occasion, max(Side, key=facts.lead), ClaimTopic.STAKES, 7)
    elif background.promoted:
        yield Claim("tie_promoted", background.promoted, ClaimTopic.STAKES, ALWAYS, "head_promoted")
    elif background.stays_up:
        yield Claim("tie_stays_up", background.stays_up, ClaimTopic.STAKES, ALWAYS, "head_stays_up")
    elif background.stake is MatchStake.POINTS:
        for side in Side:
            yield from _table(facts, side)


def _knockout(facts: StoryFacts) -> Claim:
    background, winner = facts.background, facts.goes_through
    if winner is None:
        return Claim("cup_replay", Side.HOME, ClaimTopic.STAKES, 8)
    if background.competition:  # The phrases below speak of the league's cup.
        occasion, weight, headline = {
            MatchStake.TROPHY: ("competition_won", ALWAYS, "head_competition"),
            MatchStake.PLACE_IN_FINAL: ("competition_finalist", 9, "head_competition_final"),
            MatchStake.NEXT_STAGE: ("competition_through", 8, "head_competition_through"),
        }[background.stake]
        return Claim(occasion, winner, ClaimTopic.STAKES, weight, headline)
    if background.stake is MatchStake.TROPHY:
        return Claim("cup_won", winner, ClaimTopic.STAKES, ALWAYS, "head_cup")
    if background.stake is MatchStake.PLACE_IN_FINAL:
        return Claim("cup_finalist", winner, ClaimTopic.STAKES, 9, "head_finalist")
    if background.club(winner).division_level > background.club(winner.other).division_level > 0:
        return Claim("cup_shock", winner, ClaimTopic.STAKES, 8, "head_cup_shock")
    return Claim(
        "cup_through", winner, ClaimTopic.STAKES, 8 if facts.setup.first_leg else 4, "head_cup_through"
    )


def _is_top(place: TablePlace | None) -> bool:
    return place is not None and place.rank == 1 and not place.shared


def _table(facts: StoryFacts, side: Side) -> Iterator[Claim]:
    club, lead = facts.background.club(side), facts.lead(side)
    before, after = club.before, club.after
    if before is None or after is None:
        return
    # Only the club's last match of the round ends at the table that the report prints.
    printed = club.last_of_round and after == club.round_end and not after.shared
    # Most phrases about the table look ahead, so they do not fit the last matchday.
    last, printed = printed and after.final, printed and not after.final
    settled = printed and club.season_matches >= SETTLED
    moved = 0 if before.shared else before.rank - after.rank
    # A reader compares with the last issue, so a move that only undoes the round's first match is no news.
    start = club.round_start or before
    if moved * (start.rank - after.rank) <= 0 and not last:
        moved = 0
    was_down, is_down = (place.zone == TableZone.RELEGATION for place in (before, after))
    goes_up = after.zone == TableZone.PROMOTION and before.zone != TableZone.PROMOTION
    changes_zone = settled and start.zone != after.zone
    new_leaders = _is_top(club.round_end) and not _is_top(club.round_start)
    old_leaders = _is_top(before) and not new_leaders
    takes_over = new_leaders and _is_top(after) and before.rank > 1
    opening = club.round_start is None  # This is the season's first round, so no table has been printed yet.
    for occasion, holds, weight, headline in (
        (
            "first_despite_defeat" if lead < 0 else "first_for_certain",
            after.first_for_certain and not before.first_for_certain,
            ALWAYS,
            "head_title",
        ),
        (
            "down_despite_win" if lead > 0 else "down_for_certain",
            after.down_for_certain and not before.down_for_certain,
            ALWAYS,
            "head_relegated",
        ),
        ("first_leaders", opening and new_leaders and printed and lead >= 0, 8, "head_first_leaders"),
        ("goes_top", takes_over and not opening and lead >= 0, 8, "head_top"),
        (
            "loses_top",
            printed and _is_top(club.round_start) and _is_top(before) and after.rank > 1 and lead <= 0,
            7,
            "",
        ),
        ("ends_promoted", last and goes_up and moved > 0 and lead >= 0, 9, "head_promoted"),
        ("final_place", last and moved != 0, 7 if before.zone != after.zone else 4, ""),
        ("stays_top", printed and old_leaders and _is_top(after) and not after.first_for_certain, 5, ""),
        ("into_promotion", changes_zone and goes_up and moved > 0 and lead > 0, 7, ""),
        ("into_drop_zone", changes_zone and is_down and not was_down and moved < 0 and lead <= 0, 7, ""),
        (
            "out_of_drop_zone",
            settled and was_down and start.zone == before.zone and not is_down and moved > 0 and lead >= 0,
            7,
            "",
        ),
        ("stays_bottom", settled and before.rank == after.rank == after.clubs and lead <= 0, 4, ""),
        ("climbs", printed and moved >= BIG_MOVE and lead > 0, 4, ""),
        ("drops", printed and moved <= -BIG_MOVE and lead < 0, 4, ""),
    ):
        if holds:
            topic = ClaimTopic.RELEGATION if headline == "head_relegated" else ClaimTopic.STAKES
            yield Claim(occasion, side, topic, weight, headline, count=abs(moved))
            return
