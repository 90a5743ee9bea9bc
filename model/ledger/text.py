"""The sentences for the lines of the books."""

import json
from collections.abc import Mapping

from engine.amateurs import AmateurFault
from engine.club.training import TrainingObstacle
from engine.players import AGES
from model.clubs.books import Account
from model.clubs.causes import Cause, Reason
from model.clubs.squads import FACTS
from model.clubs.staff import staff_title
from model.ledger.lines import BookLine
from model.orders.format import format_of
from model.orders.kinds import ORDER_KINDS
from model.orders.verdicts import unpack_verdicts
from resources.i18n import N_, _, local_digits, plural

ACCOUNTS = {
    Account.CASH: N_("Cash"),
    Account.HALF_WP: N_("WP"),
    Account.POPULARITY: N_("Popularity"),
}
REASONS: dict[str, str] = {
    TrainingObstacle.NEW_TALENT: N_("he is not played in yet"),
    TrainingObstacle.FROZEN: N_("he is a frozen talent"),
    TrainingObstacle.CEILING: N_("he is at the highest level"),
    TrainingObstacle.SEASON_LIMIT: N_("he has had this season's training"),
    TrainingObstacle.ROUND_LIMIT: N_("he has had this round's training"),
    TrainingObstacle.TOO_DEAR: N_("the WP are not enough"),
    AmateurFault.TOO_DEAR: N_("they cost more WP than the rules allow"),
    AmateurFault.RATIO: N_("V, M and S break the ratio rule"),
    AmateurFault.BACK_ROW: N_("T or A is higher than the rules allow"),
    Reason.NOT_IN_SQUAD: N_("he is not in the squad"),
    Reason.SWITCHED_OFF: N_("the league plays without it"),
    Reason.NO_CONDITIONS: N_("the league plays without conditions"),
    Reason.ENTERED_BY_GM: N_("the GM entered no level for him"),
    Reason.NO_TALENT_LEFT: N_("this season's talents are all discovered"),
    Reason.NAME_TAKEN: N_("the club has a player of that name"),
    Reason.NO_SUCH_LOT: N_("it is not on offer"),
    Reason.OWN_LOT: N_("it is the club's own"),
    Reason.BELOW_MINIMUM: N_("the bid is below the lowest price"),
    Reason.CANNOT_PAY: N_("the club cannot pay that much"),
    Reason.ON_THE_LIST: N_("he is in this round's auction"),
    Reason.JUST_SOLD: N_("he is sold in this round"),
    Reason.TRADING_OVER: N_("it is too late for this season's last auction"),
    Reason.TOO_MANY_TALENTS: N_("the club owns as many talents as it may"),
    Reason.VETOED: N_("the GM has vetoed it"),
    Reason.NOT_CONFIRMED: N_("the other club did not order the same"),
    Reason.PLAYER_GONE: N_("a player in it has left the club by then"),
    Reason.OTHER_SIDE_FAILED: N_("the other club could not keep its side of it"),
    Reason.NO_MORE_CHARITY: N_("one of the clubs could play no more charity matches"),
    Reason.CHARITY_MATCH: N_("a charity match cannot have them"),
    Reason.NOT_THE_HOST: N_("it is no home match of the club"),
    Reason.EMPLOYED: N_("the club has one already"),
    Reason.NOT_EMPLOYED: N_("the club has none"),
    Reason.NOT_LISTED: N_("he is not put on the transfer list"),
    Reason.WITHDRAWN: N_("the GM withdrew his lot"),
}
_BOOKINGS: dict[str, str] = {
    Cause.BASIC_WP: N_("Basic WP"),
    Cause.RESULTS: N_("Wins and draws"),
    Cause.TRAINING: N_("Training"),
    Cause.LAPSED: N_("Lapsed, since nobody could use them"),
    Cause.FAIR_PLAY: N_("Fair play in a charity match"),
    Cause.SALE: N_("Sale out of the league"),
    Cause.AUCTION: N_("Auction"),
    Cause.TRANSFER: N_("Private transfer"),
    Cause.INTEREST: N_("Interest"),
    Cause.INCOME: N_("Income"),
    Cause.GATE: N_("Gate money"),
    Cause.WIN_PREMIUM: N_("Premium for a win"),
    Cause.DRAW_PREMIUM: N_("Premium for a draw"),
    Cause.TAX: N_("Wealth tax"),
    Cause.TRAINER_WAGE: N_("The trainer's wage"),
    Cause.DOCTOR_WAGE: N_("The doctor's wage"),
    Cause.MASSEUR_WAGE: N_("The masseur's wage"),
    Cause.POLICE: N_("More police"),
    Cause.TROUBLE: N_("Crowd trouble"),
    Cause.ACCLAIM: N_("Wins, goals and fair play"),
    Cause.DISREPUTE: N_("Red cards and doping"),
    Cause.TOWARDS_MEAN: N_("Towards the league's mean"),
    Cause.ENTERED: N_("Entered by the GM"),
    Cause.HAND: N_("Booked by the GM"),
}
_PLAIN: dict[str, str] = {
    Cause.CARD: N_("Discipline points: {before} → {after}"),
    Cause.WORN: N_("Worn by his appearances: level {before} → {after}"),
    Cause.DISCOVERED: N_("Discovered as {text} nT 0"),
    Cause.PLAYED_IN: N_("Played in, now level {after}"),
    Cause.QUALIFIED: N_("Now qualified for {text}"),
    Cause.LISTED: N_("On the transfer list as lot {amount}"),
    Cause.UNSOLD: N_("Found no club"),
    Cause.STAYS: N_("Stays, since no bid reached his lowest price"),
    Cause.RETIRED: N_("player|Retired"),
    Cause.STANDING: N_("No new order: the standing order was played"),
    Cause.UNSETTLED: N_("The order came, but could not be used in time: the stand-in acted"),
    Cause.JOINED: N_("Joined the league"),
    Cause.LEFT: N_("Left the league"),
}
_STAFF_CHANGES: dict[str, str] = {
    Cause.HIRED: N_("{role} hired"),
    Cause.DISMISSED: N_("{role} dismissed"),
    Cause.UNPAID: N_("{role} gone, since his wage could not be paid"),
}


def number_text(account: str, amount: int, *, signed: bool = False) -> str:
    """An amount without its unit, such as `1.200` or `2,5` in German."""
    whole, half = divmod(abs(amount), 2) if account == Account.HALF_WP else (abs(amount), 0)
    digits = local_digits(f"{whole:,}" + (".5" if half else ""))
    return ("−" if amount < 0 else "+" if signed and amount else "") + digits


def amount_text(account: str, amount: int, *, signed: bool = False) -> str:
    unit = {Account.CASH: "kKj", Account.HALF_WP: "WP"}.get(Account(account), "")
    return f"{number_text(account, amount, signed=signed)} {unit}".strip()


def booking_title(cause: str) -> str:
    return _(_BOOKINGS.get(cause, N_("Brought forward")))


def refusal_text(section: str, subject: object, reason: str, *, is_closed: bool) -> str:
    """Say that a part of an order was refused, or before closing that it will be."""
    wording = ORDER_KINDS[section].refusal
    assert wording is not None, f"closing refuses {section}, so its kind needs a wording"
    phrase = wording.after_closing if is_closed else wording.before_closing
    return _(phrase, subject=format_of(ORDER_KINDS[section]).subject_text(subject), reason=_(REASONS[reason]))


def line_text(line: BookLine, clubs: Mapping[int, str]) -> str:
    """The sentence for a line. It leaves out the player's name, which is shown beside it."""
    if line.account:
        amount = amount_text(line.account, line.amount or 0, signed=True)
        if line.account == Account.POPULARITY:
            amount = _("{amount} popularity", amount=amount)
        return f"{booking_title(line.cause)}: {amount}"
    if line.cause in _PLAIN:
        return _(_PLAIN[line.cause], **line._asdict())
    if line.player_id is None:
        return _club_text(line)
    return _move_text(line, clubs) if line.text == "club_id" else _player_text(line)


def _player_text(line: BookLine) -> str:
    before, after = line.before or 0, line.after or 0
    match line.cause:
        case Cause.BAN:
            return plural("Banned for {n} match", "Banned for {n} matches", after - before)
        case Cause.DOPING:
            return plural(
                "Caught doping: banned for {n} match", "Caught doping: banned for {n} matches", after - before
            )
        case Cause.YELLOW if line.text == "yellows_cup":
            return _("Yellow card no. {n} in the cup", n=after)
        case Cause.YELLOW:
            return _("Yellow card no. {n} in the league", n=after)
        case Cause.BLOCKED:
            return _(
                "Stays, since his own club bid most: {price}",
                price=amount_text(Account.CASH, line.amount or 0),
            )
        case Cause.AGEING if line.text == "frozen":
            return _("Now of age {age}", age=AGES[0])
        case Cause.INJURY:
            return _injury_text(after - before, line.amount or 0)
        case Cause.SERVED if after:
            return plural("Still banned for {n} match", "Still banned for {n} matches", after)
        case Cause.SERVED:
            return _("Has served his ban")
        case Cause.HEALING if after:
            return plural("Still injured for {n} match", "Still injured for {n} matches", after)
        case Cause.HEALING:
            return _("Fit again")
        case Cause.KEPT:
            fact, value = ("rows", line.text) if line.after is None else (line.text, str(after))
            return _("The GM's correction stands. {fact}: {value}", fact=_(FACTS[fact]), value=value)
        case Cause.AGEING if line.text == "age":
            return _("Now of age {age}", age=AGES[after])
        case Cause.AGEING:
            return _("Ageing: level {before} → {after}", before=before, after=after)
    trained = _("Training: level {before} → {after}", before=before, after=after)
    return f"{trained} ({amount_text(Account.HALF_WP, line.amount)})" if line.amount else trained


def _injury_text(matches: int, rolled: int) -> str:
    if not matches:
        return _("Injured, but treated in time for the next match")
    text = plural("Injured for {n} match", "Injured for {n} matches", matches)
    return _("{injured} ({n} without treatment)", injured=text, n=rolled) if rolled > matches else text


def _move_text(line: BookLine, clubs: Mapping[int, str]) -> str:
    seller, buyer = clubs.get(line.before or 0), clubs.get(line.after or 0)
    price = amount_text(Account.CASH, line.amount or 0)
    if buyer is None:
        return _("Sold out of the league for {price}", price=price)
    if seller is None:
        return _("Bought at auction by {buyer} for {price}", buyer=buyer, price=price)
    if line.cause == Cause.AUCTION:
        return _("Auctioned by {seller} to {buyer} for {price}", seller=seller, buyer=buyer, price=price)
    return _("Transferred from {seller} to {buyer} for {price}", seller=seller, buyer=buyer, price=price)


def _club_text(line: BookLine) -> str:
    detail = json.loads(line.text)
    match line.cause:
        case Cause.TESTED:
            return _("Tested for doping: {names}", names=", ".join(detail["names"]))
        case Cause.NMR if detail.get("standing"):
            return _("No new order: the standing order was played (NMR)")
        case Cause.NMR:
            return _("No order: the stand-in acted (NMR)")
        case Cause.CONDITION:
            return unpack_verdicts(detail["verdicts"])[0].text
        case Cause.REFUSED:
            return refusal_text(detail["section"], detail["subject"], detail["reason"], is_closed=True)
        case Cause.OUTBID:
            bid, price = (amount_text(Account.CASH, detail[key]) for key in ("bid", "price"))
            if bid == price:
                return _("Lost the draw for {name} at {price}", name=detail["name"], price=price)
            return _("Outbid for {name}: {bid} against {price}", name=detail["name"], bid=bid, price=price)
        case Cause.HIRED | Cause.DISMISSED | Cause.UNPAID:
            return _(_STAFF_CHANGES[line.cause], role=staff_title(detail["role"]))
        case Cause.MOTIVATION:
            return plural("{n} point of motivation used", "{n} points of motivation used", detail["points"])
        case Cause.CROWD:
            spectators = number_text(Account.CASH, detail["spectators"])
            return _(
                "Spectators at {pairing}: {spectators}", pairing=detail["pairing"], spectators=spectators
            )
        case Cause.TROUBLE:
            return _("Crowd trouble at {pairing}", pairing=detail["pairing"])
        case Cause.MARKET_VALUE:
            text, change = (
                _("Market value: {value}", value=amount_text(Account.CASH, detail["value"])),
                detail["change"],
            )
            return text if change is None else f"{text} ({number_text(Account.CASH, change, signed=True)})"
        case Cause.PROMOTED:
            return _("Promoted to {division}", division=detail["division"])
        case Cause.RELEGATED:
            return _("Relegated to {division}", division=detail["division"])
    return str(detail)  # This is a match result, stored when the round was reopened.
