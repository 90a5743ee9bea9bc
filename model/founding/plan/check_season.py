"""Checks the plan's clubs and results, and works out the divisions, missing fixtures and open round."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.competitions.fixtures import round_of
from engine.dice import Dice, derive_seed
from engine.rules import Rules
from model.founding.plan.missing_fixtures import rest_of_season
from model.founding.plan.values import NO_MATCHDAY, ImportedMatch, LeaguePlan
from model.names import fold
from model.spreadsheets.findings import CellPlace, Findings
from resources.i18n import _, plural

MOST_CLUBS = 128  # in one division
_MOST_CLUBS_IN_ALL, _MOST_MATCHES = 1000, 50_000
_LEVEL_WORDS = {
    "erste": 1,
    "zweite": 2,
    "dritte": 3,
    "vierte": 4,
    "first": 1,
    "second": 2,
    "third": 3,
    "fourth": 4,
}


def assign_divisions(plan: LeaguePlan, findings: Findings, default_name: str) -> None:
    named = list(dict.fromkeys(club.division for club in plan.clubs.values() if club.division)) or [
        default_name
    ]
    for club in plan.clubs.values():
        if not club.division and len(named) > 1:
            findings.fault(club.place, _("{club} is in no division.", club=club.name))
        elif not club.division:
            club.facts["division"] = named[0]
    given, deepest = plan.levels, 0
    plan.levels = {}
    for name in sorted(named, key=lambda name: bool(given.get(name) or level_in_name(name))):
        plan.levels[name] = given.get(name) or level_in_name(name) or deepest + 1
        deepest = max(deepest, plan.levels[name])
    plan.levels = {name: plan.levels[name] for name in sorted(named, key=plan.levels.__getitem__)}
    if len(named) > 1 and not given.keys() >= set(named):
        levels = ", ".join(f"{name} = {level}" for name, level in plan.levels.items())
        text = _(
            'The divisions\' levels are taken as: {levels}. A column "tier" in a clubs table sets others.'
        )
        findings.note(CellPlace(), text.format(levels=levels))
    sizes = Counter(club.division for club in plan.clubs.values())
    for name in named:
        if sizes[name] > MOST_CLUBS:
            findings.fault(CellPlace(), _("{division} has more than {n} clubs.", division=name, n=MOST_CLUBS))
        elif sizes[name] < 2 and not findings.faults:
            findings.fault(CellPlace(), _("{division} needs at least two clubs.", division=name))
    matches = sum(size * (size - 1) for size in sizes.values())
    if not findings.faults and (len(plan.clubs) > _MOST_CLUBS_IN_ALL or matches > _MOST_MATCHES):
        text = _("A league may have 1,000 clubs, and 50,000 league matches in a season. This one has more.")
        findings.fault(CellPlace(), text)


def level_in_name(division: str) -> int | None:
    """`2. Liga Nord`, `Division 2B` and `Zweite Liga` are on level 2."""
    for word in re.findall(r"\d+|[a-z]+", fold(division)):
        if word in _LEVEL_WORDS or (word.isdecimal() and len(word) == 1 and int(word)):
            return _LEVEL_WORDS.get(word) or int(word)
    return None


def check_results(plan: LeaguePlan, findings: Findings) -> None:
    busy: dict[tuple[int, str], ImportedMatch] = {}
    for match in plan.results:
        if len({plan.clubs[club].division for club in match.clubs} - {""}) > 1:
            text = _("{home} and {away} are in different divisions.", home=match.home, away=match.away)
            findings.fault(match.place, text)
        for club in match.clubs if match.number != NO_MATCHDAY else ():
            if (first := busy.setdefault((match.number, club), match)) is not match:
                text = _(
                    "{club} plays on matchday {n} already: {place}.",
                    club=club,
                    n=match.number,
                    place=first.place,
                )
                findings.fault(match.place, text)
                break


def complete_fixtures(plan: LeaguePlan, findings: Findings, *, draw_rest: bool) -> None:
    """Draws the remaining fixtures if only played matches are listed. A listed schedule stays as it is."""
    for division in plan.levels:
        listed, clubs = plan.results_in(division), plan.clubs_in(division)
        if not listed:
            if any(match.goals for match in plan.results):
                findings.note(
                    CellPlace(), _("{division} has no results; its fixtures are drawn.", division=division)
                )
            continue
        pairings = Counter((match.home, match.away) for match in listed)
        missing = len(clubs) * (len(clubs) - 1) - len(pairings)
        if not missing:
            continue
        days = _by_matchday(listed)
        again = [match for match in listed if pairings[match.home, match.away] > 1]
        if again:
            text = _("{home} – {away} is listed more than once.", home=again[-1].home, away=again[-1].away)
            findings.note(again[-1].place, text)
        if not draw_rest or again or any(match.goals is None for match in listed):
            findings.note(CellPlace(), _left_out(missing, division))
            continue
        played = [[(match.home, match.away or "") for match in days[day]] for day in sorted(days)]
        ahead = rest_of_season(sorted(clubs), played, Dice(derive_seed("rest of season", division)))
        plan.results += [
            ImportedMatch(day, *pair) for day, pairs in enumerate(ahead, max(days) + 1) for pair in pairs
        ]
        findings.note(CellPlace(), _drawn(missing, division, max(days) + 1))


def _left_out(n: int, division: str) -> str:
    return plural(
        "{division}: {n} match of home and away is not listed, and will not be played.",
        "{division}: {n} matches of home and away are not listed, and will not be played.",
        n,
        division=division,
    )


def _drawn(n: int, division: str, day: int) -> str:
    return plural(
        "{division}: {n} match is not listed, and is added on matchday {day}.",
        "{division}: {n} matches are not listed, and are drawn from matchday {day} on.",
        n,
        division=division,
        day=day,
    )


def choose_open_round(plan: LeaguePlan, rules: Rules, findings: Findings) -> None:
    """Chooses the open round. A matchday is over once most of it is played; the rest is made up later."""
    per_round = rules.matchdays_per_round
    ahead, last_day = [], 0
    for division in plan.levels:
        days, size = _by_matchday(plan.results_in(division)), len(plan.clubs_in(division))
        ahead += [
            day for day, matches in days.items() if 2 * sum(bool(m.goals) for m in matches) <= len(matches)
        ]
        ahead += [] if days else [1]
        last_day = max(last_day, max(days, default=2 * (size - 1 + size % 2)))
    last = round_of(last_day, per_round)
    unplayed = [match for match in plan.results if match.goals is None]
    due = round_of(min(ahead), per_round) if ahead else last + (not unplayed)
    if plan.round is None or plan.round > last + 1 == due:
        plan.round = due
    if plan.round > due:
        text = _("Round {round} cannot be the open one: the results end before round {due} is complete.")
        findings.fault(CellPlace(), text.format(round=plan.round, due=due))
        return
    for match in unplayed:
        if round_of(match.number, per_round) < plan.round:
            text = _("{home} – {away} has no result, and is made up in round {round}.")
            findings.note(match.place, text.format(home=match.home, away=match.away, round=plan.round))


def _by_matchday(matches: Sequence[ImportedMatch]) -> dict[int, list[ImportedMatch]]:
    days = defaultdict(list)
    for match in matches:
        days[match.number].append(match)
    return days
