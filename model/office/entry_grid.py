"""The open round's entry grid, for a GM who finds cards, injuries, training or money by rules of his own."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.record import EXTRA_TIME, NORMAL_TIME
from engine.players import Player
from model import tables as t
from model.closing.entered_values import CLUB_VALUES, EnteredValue, entered_amounts, values_entered_by_gm
from model.clubs.clubs import club_keys, clubs
from model.clubs.squads import squads
from model.competitions.fixtures import FixtureView, match_key, round_fixtures
from model.errors import Refusal
from model.league.calendar import require_open_round
from model.league.settings import current_rules, league_dice
from model.ledger.accounts import LARGEST_AMOUNT
from model.ledger.text import number_text
from model.spreadsheets.cell_values import BadValue, halves, money, whole
from model.store.league_file import action, query
from model.tables.office import GridCell
from resources.i18n import N_, _

_TITLES = {
    EnteredValue.INJURY: (N_("Injury"), N_("Matches he will miss, after any treatment")),
    EnteredValue.DOPING_BAN: (N_("Doping ban"), N_("Matches he is banned for")),
    EnteredValue.LEVELS: (N_("Levels"), N_("Levels he gains, or with a minus loses")),
    EnteredValue.HALF_WP: (N_("WP"), N_("WP the club gains, or with a minus spends")),
    EnteredValue.CASH: (N_("kKj"), N_("Money the club receives, or with a minus pays")),
    EnteredValue.POPULARITY: (N_("Popularity"), N_("Popularity the club gains, or with a minus loses")),
}
_CARD = re.compile(r"(?:(yellow|gelb|y|g)|(red|rot|r))[ :]*(\d{1,3})?['.]?[ ,;]*")
_MOST_FAULTS = 8


@dataclass(frozen=True, slots=True)
class GridColumn:
    key: str  # This is a value of `EnteredValue`, or the slot of the match whose cards the column holds.
    title: str
    explanation: str

    @property
    def for_cards(self) -> bool:
        return self.key not in list(EnteredValue)


@dataclass(frozen=True, slots=True)
class GridRow:
    """The row of a club or of one of its players."""

    club_id: int
    club: str
    player: Player | None
    cells: Mapping[str, str]  # This holds the text by column key, for the columns that apply to this row.
    locked: frozenset[str] = frozenset()  # These are the slots of the matches that have a result.

    @property
    def name(self) -> str:
        return f"{self.player.name} ({self.club})" if self.player else self.club


@dataclass(frozen=True, slots=True)
class EntryGrid:
    columns: tuple[GridColumn, ...]
    rows: tuple[GridRow, ...]


@dataclass(frozen=True, slots=True)
class CellEntry:
    club_id: int
    player_id: int | None
    key: str
    text: str  # An empty text clears the cell.


def _card_matches(db: Session, round_id: int) -> defaultdict[int, dict[str, FixtureView]]:
    """Return the round's fixtures by club id and slot, or nothing unless the rules let the GM enter cards."""
    matches: defaultdict[int, dict[str, FixtureView]] = defaultdict(dict)
    for fixture in round_fixtures(db, round_id) if current_rules(db).cards == "entered" else ():
        matches[fixture.home.id][fixture.slot] = matches[fixture.away.id][fixture.slot] = fixture
    return matches


def _figure_text(figure: EnteredValue, amount: int) -> str:
    return number_text(figure, amount) if amount else ""


@query
def entry_grid(db: Session) -> EntryGrid:
    """Return the open round's grid. It has no columns if the rules leave nothing for the GM to enter."""
    round_id = require_open_round(db).id
    amounts = {
        figure: entered_amounts(db, round_id, figure) for figure in values_entered_by_gm(current_rules(db))
    }
    matches = _card_matches(db, round_id)
    cards = defaultdict(list)
    entered = select(t.EnteredCard).join(t.Fixture).where(t.Fixture.round_id == round_id)
    for card in db.exec(entered.order_by(col(t.EnteredCard.minute))):
        cards[card.fixture_id, card.player_id].append(
            f"{'R' if card.red else _('yellow card|Y')}{card.minute}"
        )

    def figures(owner: int, of_a_club: bool) -> dict[str, str]:
        own = [figure for figure in amounts if (figure in CLUB_VALUES) == of_a_club]
        return {figure: _figure_text(figure, amounts[figure].get(owner, 0)) for figure in own}

    players, rows = squads(db), []
    for club in clubs(db):
        rows.append(GridRow(club.id, club.name, None, figures(club.id, True)))
        locked = frozenset(slot for slot, fixture in matches[club.id].items() if fixture.result)
        for player in players[club.id]:
            shown = {slot: " ".join(cards[each.id, player.id]) for slot, each in matches[club.id].items()}
            rows.append(GridRow(club.id, club.name, player, shown | figures(player.id, False), locked))
    hint = _("Cards with their minutes, as in Y23 R67. A card without a minute gets one by W90.")
    slots = (
        {each.slot: each.occasion for each in round_fixtures(db, round_id)} if any(matches.values()) else {}
    )
    columns = [GridColumn(slot, occasion, hint) for slot, occasion in slots.items()]
    columns += [GridColumn(figure, *map(_, _TITLES[figure])) for figure in amounts]
    return EntryGrid(tuple(columns), tuple(row for row in rows if row.cells))


@action("Enter figures")
def enter_cells(db: Session, entries: Sequence[CellEntry]) -> None:
    """Store all the entries or none of them. The refusal names the faulty cells."""
    grid, round_id = entry_grid(db), require_open_round(db).id
    rows = {(row.club_id, row.player.id if row.player else None): row for row in grid.rows}
    titles = {column.key: column.title for column in grid.columns}
    matches, faults = _card_matches(db, round_id), []
    for entry in entries:
        row, text = rows.get((entry.club_id, entry.player_id)), entry.text.strip()
        if row is None or entry.key not in titles:
            raise Refusal(_("This entry no longer exists."))
        text = "" if text in ("0", "-", "–") else text
        if text == row.cells.get(entry.key, ""):
            continue
        try:
            if entry.key not in row.cells:
                raise BadValue(_("This cell takes no entry."))
            if entry.key in row.locked:
                raise BadValue(_("The match has a result. Reopen it to change its cards."))
            if entry.key in matches[row.club_id]:
                _store_cards(db, matches[row.club_id][entry.key], entry.player_id or 0, text)
            else:
                _store_figure(db, round_id, entry, _read_figure(EnteredValue(entry.key), text) if text else 0)
        except BadValue as bad:
            faults.append(f'{row.name}, {titles[entry.key]}, "{text[:20]}": {bad}')
    if faults:
        raise refusal_listing(faults)


def refusal_listing(faults: Sequence[str]) -> Refusal:
    more = [_("… and {n} more.", n=len(faults) - _MOST_FAULTS)] if len(faults) > _MOST_FAULTS else []
    return Refusal(_("Nothing was entered."), *faults[:_MOST_FAULTS], *more)


def _read_figure(figure: EnteredValue, text: str) -> int:
    text = text.removeprefix("+")
    if figure == EnteredValue.HALF_WP:
        negative = text[:1] in ("-", "−")
        return int(2 * halves(text[negative:])) * (-1 if negative else 1)
    if figure in (EnteredValue.CASH, EnteredValue.POPULARITY):
        return whole(-LARGEST_AMOUNT, LARGEST_AMOUNT)(str(money(text)))
    return whole(-99 if figure == EnteredValue.LEVELS else 0, 99)(text)


def _store_figure(db: Session, round_id: int, entry: CellEntry, amount: int) -> None:
    club_id = None if entry.player_id else entry.club_id
    db.exec(
        delete(GridCell).filter_by(
            round_id=round_id, figure=entry.key, club_id=club_id, player_id=entry.player_id
        )
    )
    if amount:
        db.add(
            GridCell(
                round_id=round_id, figure=entry.key, club_id=club_id, player_id=entry.player_id, amount=amount
            )
        )


def _store_cards(db: Session, fixture: FixtureView, player_id: int, text: str) -> None:
    cards = _CARD.findall(text.lower())
    late = any(not 1 <= int(minute or 1) <= NORMAL_TIME + EXTRA_TIME for *_colour, minute in cards)
    if _CARD.sub("", text.lower()) or late or len(cards) > 2:
        raise BadValue(_("Expected one or two cards with minutes from 1 to 120, as in Y23 R67."))
    db.exec(delete(t.EnteredCard).filter_by(fixture_id=fixture.id, player_id=player_id))
    dice = league_dice(db, "entered cards", match_key(fixture, club_keys(db)), player_id)
    drawn = sorted(dice.roll(f"minute/{place}", NORMAL_TIME) for place in range(len(cards)))
    for (_yellow, red, minute), by_dice in zip(cards, drawn, strict=True):
        db.add(
            t.EnteredCard(
                fixture_id=fixture.id, player_id=player_id, red=bool(red), minute=int(minute or by_dice)
            )
        )
