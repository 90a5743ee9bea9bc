"""Checks that the plan's cup matches form a knock-out, and works out the ties, byes, replays and winners."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from engine.rules import Rules
from model.founding.plan.values import ImportedMatch, LeaguePlan
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.rows import ImportedRow
from resources.i18n import _

Tie = list[ImportedMatch]  # a match, and perhaps its replay


def number_named_stages(entries: Sequence[ImportedRow], clubs: int) -> None:
    """Stages with a name follow those with a number. Without any, the number of clubs says where the final is."""
    stages = {entry["stage"] for entry in entries if entry["stage"]}
    if not stages or (first := min(stages)) > 0:
        return
    before = max(stages) if max(stages) > 0 else max((clubs - 1).bit_length() + first, 0)
    for entry in entries:
        if (entry["stage"] or 0) < 0:
            entry.cells["stage"] += before + 1 - first


def cup_stages(matches: list[ImportedMatch]) -> dict[int, list[Tie]]:
    stages: defaultdict[int, defaultdict[frozenset[str], Tie]] = defaultdict(lambda: defaultdict(list))
    for match in matches:
        stages[match.number][frozenset(match.clubs)].append(match)
    return {stage: list(stages[stage].values()) for stage in sorted(stages)}


def complete_cup(plan: LeaguePlan, rules: Rules, findings: Findings) -> None:
    stages = cup_stages(plan.cup)
    if not stages:
        return
    before = len(findings.faults)
    _add_byes(plan, stages, findings)
    for stage, ties in stages.items():
        _check_once_each(ties, findings)
        for tie in ties:
            _check_tie(tie, _clubs(stages.get(stage + 1, [])), rules, findings)
    for earlier, later in pairwise(stages) if len(findings.faults) == before else ():
        _check_winners_advance(stages[earlier], stages[later], findings)
    first = stages[min(stages)]
    if len(first).bit_count() != 1:
        text = _("Stage {stage} has {n} ties and byes, but a knock-out needs 1, 2, 4, 8, 16 and so on.")
        findings.fault(CellPlace(first[0][0].place.source), text.format(stage=min(stages), n=len(first)))
    plan.cup = [match for ties in stages.values() for tie in ties for match in tie]
    if plan.round == 1 and (len(stages) > 1 or any(len(tie) > 1 for tie in first)):
        text = _("The cup is beyond its first matches, but round 1 is still open. Add the league's results.")
        findings.fault(CellPlace(first[0][0].place.source), text)


def _clubs(ties: list[Tie]) -> set[str]:
    return {club for tie in ties for club in tie[0].clubs}


def _add_byes(plan: LeaguePlan, stages: dict[int, list[Tie]], findings: Findings) -> None:
    """Adds unlisted byes for the clubs that enter in the second stage, or else for all without a match."""
    first = min(stages)
    ties = stages[first]
    if first + 1 in stages:
        entering = _clubs(stages[first + 1])
    elif first == 1 and all(tie[0].away for tie in ties):
        entering = {club.name for club in plan.clubs.values() if club.facts.get("cup")} or set(plan.clubs)
    else:
        return
    byes = sorted(entering - _clubs(ties))
    if byes and (len(ties) + len(byes)).bit_count() == 1:
        source = CellPlace(ties[0][0].place.source)
        ties += [[ImportedMatch(first, club, None, place=source)] for club in byes]
        findings.note(source, _("Clubs with a bye in stage {stage}: {n}.", stage=first, n=len(byes)))


def _check_once_each(ties: list[Tie], findings: Findings) -> None:
    seen: dict[str, ImportedMatch] = {}
    for match, *_replay in ties:
        for club in match.clubs:
            if (first := seen.setdefault(club, match)) is not match:
                text = _("{club} is in this stage already: {place}.", club=club, place=first.place)
                findings.fault(match.place, text)


def _check_tie(tie: Tie, next_stage: set[str], rules: Rules, findings: Findings) -> None:
    first, last = tie[0], tie[-1]
    for match in tie:
        if match.away is None and match.goals:
            findings.fault(match.place, _("A bye has no goals. Is the other club missing?"))
        elif match.winner and (
            match.winner not in match.clubs
            or match.winner != match.goes_through
            or (match.away and not match.goals)
        ):
            findings.fault(match.place, _("The winner {club} does not fit this result.", club=match.winner))
    if len(tie) > 2 or (len(tie) == 2 and (first.goes_through or not first.goals)):
        findings.fault(last.place, _("Only a drawn match has a replay, and only one."))
    elif last.goals and not last.goes_through:
        if len(through := next_stage.intersection(last.clubs)) == 1:
            tie[-1] = replace(last, winner=through.pop())
        elif len(tie) == 2 or not rules.cup_replay:
            findings.fault(last.place, _('This match is level. Name who went through in a column "winner".'))


def _check_winners_advance(earlier: list[Tie], later: list[Tie], findings: Findings) -> None:
    stage, entrants = later[0][0].number, _clubs(later)
    winners = {tie[-1].goes_through for tie in earlier}
    for tie in earlier:
        if (winner := tie[-1].goes_through) is None:
            findings.fault(
                tie[-1].place, _("This tie is not decided, but stage {stage} is listed.", stage=stage)
            )
        elif winner not in entrants:
            text = _("{club} went through, but is missing in stage {stage}.", club=winner, stage=stage)
            findings.fault(tie[-1].place, text)
    for match, *_replay in later:
        if match.away is None:
            findings.fault(match.place, _("Only the first stage has byes."))
        for club in match.clubs:
            if club not in winners and None not in winners:
                findings.fault(match.place, _("{club} did not go through the stage before.", club=club))
