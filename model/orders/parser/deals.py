"""Reads a private deal (N1), and the lowest price of a listed player (N3)."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from model.names import tidy
from model.orders.keywords import Key
from model.orders.name_matching import SquadNames, spellings
from model.orders.order import Deal, OtherClub
from model.orders.parser.context import ClubFacts
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.signals import could_be_a_name, has_qualifier
from model.orders.parser.small_talk import is_pleasantry

_AMOUNT = r"([0-9]{1,3}(?:[.,' ][0-9]{3}){1,2}|[0-9]{1,7})(?![0-9]|[.,'][0-9])(?:[.,]-+)?(?: ?kkj\b)?"
_AND = r"(?: ?[,+&] ?| (?:und|and|plus) )"
_MONEY = re.compile(rf"(?i)(?:^|{_AND}){_AMOUNT}(?:$|(?={_AND}))")
_DIRECTION = re.compile(r"(?i) (?:(to|an|zu[mr]?|nach|->|→)|from|vo[nm])(?= )")
_IN_RETURN = re.compile(r"(?i) (?:for|für|fuer|gegen)(?= )")
_ARTICLE = re.compile(r"(?i)^(?:the|de[nmr]|die|das) ")
LOWEST_PRICE_WORDS = re.compile(
    rf"(?i),? \(?(?:from|ab|(?:für |for )?(?:mindestens|at least)|min(?:d|imum)?\.?|mindestpreis:?) {_AMOUNT}\)?"
    r"(?= *(?:$|[,;.]|und\b|and\b))"
)
PRICE_AFTER_NAME = re.compile(rf"(?i):? (?:(?:from|ab) )?{_AMOUNT}(?= *(?:$|[,;.]|und\b|and\b))")
_PRICE_BEFORE_CLUB = re.compile(
    r"(?i)^(.+?)( (?:for|für|fuer) [0-9][0-9.]*(?: kkj)?)( (?:to|an|from|vo[nm]) .+)$"
)
_LONGEST_DEAL = 400


class _Share(NamedTuple):
    """What one club puts into a deal."""

    names: str
    money: int


def amount_of(found: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", found[1]))


def club_named(typed: str, clubs: Sequence[ClubFacts]) -> ClubFacts | None:
    """The one club that has this name, or else the one whose name has all these words."""
    typed = tidy(typed)
    if exact := [club for club in clubs if club.name == typed]:
        return exact[0]
    wanted = spellings(typed) | spellings(_ARTICLE.sub("", typed))
    fitting = [club for club in clubs if spellings(club.name) & wanted] or [
        club
        for club in clubs
        if any(
            len(words) > 2 and set(words.split()) <= set(name.split())
            for words in wanted
            for name in spellings(club.name)
        )
    ]
    return fitting[0] if len(fitting) == 1 else None


def _share(text: str) -> _Share | None:
    text = text.strip()
    amounts = list(_MONEY.finditer(text))
    if len(amounts) > 1:
        return None
    names = re.sub(rf"(?i)^{_AND}", "", _MONEY.sub("", text))
    return _Share(names, amount_of(amounts[0]) if amounts else 0)


class DealReader:
    def __init__(self, lists: PlayerLists, clubs: Sequence[ClubFacts]) -> None:
        self._lists, self._clubs = lists, clubs

    def read(self, text: str) -> Deal | None:
        """Names can hold words such as `von`, so every way to cut the text is tried. Only one may make sense."""
        text = _PRICE_BEFORE_CLUB.sub(r"\1\3\2", tidy(text).rstrip(".!")[: _LONGEST_DEAL + 1])
        found = set(self._readings(text)) if len(text) <= _LONGEST_DEAL else set()
        return found.pop() if len(found) == 1 else None

    def _readings(self, text: str) -> Iterator[Deal]:
        for direction in list(_DIRECTION.finditer(text))[:8]:
            for in_return in list(_IN_RETURN.finditer(text, direction.end()))[:4]:
                club = club_named(text[direction.end() : in_return.start()], self._clubs)
                first, second = _share(text[: direction.start()]), _share(text[in_return.end() :])
                if not (club and first and second):
                    continue
                is_own = club.name == self._lists.club
                own, theirs = (first, second) if bool(direction[1]) != is_own else (second, first)
                partner = self._club_of(theirs.names) if is_own else club
                if partner and (deal := self._deal(partner, own, theirs)):
                    yield deal

    def _club_of(self, names: str) -> ClubFacts | None:
        """A manager may copy the other club's line, which names his own club. The players then tell whose it is."""
        players = re.split(f"(?i){_AND}", names)
        others = (club for club in self._clubs if club.name != self._lists.club)
        fitting = [club for club in others if all(map(SquadNames(club.squad).match, players))]
        return fitting[0] if len(fitting) == 1 else None

    def _deal(self, partner: ClubFacts, own: _Share, theirs: _Share) -> Deal | None:
        gives = tuple(dict.fromkeys(each.id for each in self._lists.clearly_named(own.names, Key.CAPTAIN)))
        takes = tuple(re.split(f"(?i){_AND}", theirs.names)) if theirs.names else ()
        is_clear = bool(gives) == bool(own.names) and all(map(_is_name, takes))
        # Money is the price of the other side's players, so it needs one, and flows only one way.
        is_paid_for = (
            (takes or not own.money) and (gives or not theirs.money) and not (own.money and theirs.money)
        )
        if not (is_clear and is_paid_for and (gives or takes)):
            return None
        return Deal(OtherClub(partner.id, partner.name), gives, takes, theirs.money - own.money)


def _is_name(text: str) -> bool:
    plain = re.sub(r" #[0-9]+$", "", text)
    is_remark = has_qualifier(plain) or is_pleasantry(plain)
    return could_be_a_name(plain, most_words=4) and not is_remark and not re.search(r"[0-9()]", plain)
