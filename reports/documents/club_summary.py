"""How a club stands after a round, in a few labelled lines. They open both its sheet and its letter."""

from collections.abc import Iterator

from engine.players import Player
from model.clubs.books import Account
from model.clubs.staff import staff_of, staff_title
from model.ledger.text import amount_text
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import _, plural

LabelledLines = tuple[str, list[str]]


def absence_texts(player: Player) -> Iterator[str]:
    if player.banned:
        yield plural("banned for {n} match", "banned for {n} matches", player.banned)
    if player.injured:
        yield plural("injured for {n} match", "injured for {n} matches", player.injured)


def club_summary(facts: RoundFacts, club_id: int) -> list[LabelledLines]:
    """A label that has nothing to say is left out."""
    results = [
        f"{fixture.pairing} {fixture.result.text} ({fixture.occasion})"
        for fixture in facts.fixtures
        if fixture.result and club_id in (fixture.home.id, fixture.away.id)
    ]
    places = [
        _("Place {rank} with {points} points", rank=line.standing.rank, points=line.points_text)
        + f" ({table.name})"
        for table in facts.tables
        for line in table.lines
        if line.club.id == club_id and line.standing.played
    ]
    absent = [
        f"{member.player.name} ({', '.join(reasons)})"
        for member in facts.squads[club_id]
        if (reasons := list(absence_texts(member.player)))
    ]
    held = " · ".join(_holdings(facts, club_id))
    summary = (
        (_("summary|Results"), results),
        (_("summary|Table"), places),
        (_("summary|Missing"), absent or [_("Nobody is banned or injured.")]),
        (_("sheet|In hand"), [held] if held else []),
    )
    return [(label, lines) for label, lines in summary if lines]


def _holdings(facts: RoundFacts, club_id: int) -> Iterator[str]:
    if facts.rules.money != "off":
        yield amount_text(Account.CASH, facts.balances[club_id, Account.CASH])
    if facts.rules.training != "off":
        yield amount_text(Account.HALF_WP, facts.balances[club_id, Account.HALF_WP])
    if facts.is_current and facts.rules.talents_per_season:
        yield plural(
            "{n} talent left to discover", "{n} talents left to discover", facts.talents_left[club_id]
        )
    if popularity := facts.balances[club_id, Account.POPULARITY]:
        yield _("{amount} popularity", amount=popularity)
    view = facts.clubs[club_id]
    yield from map(staff_title, staff_of(view))
    if facts.is_current and view.trainer and facts.rules.motivation_per_season:
        yield plural(
            "{n} point of motivation left", "{n} points of motivation left", facts.motivation_left[club_id]
        )
