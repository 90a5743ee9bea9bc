"""Finds the match that a heading names by its opponent, its ground or its place in the round."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from model.names import fold
from model.orders.name_matching import spellings
from model.orders.parser.context import ClubMatch
from model.orders.parser.headings import (
    MatchHeading,
    introduces_lineup,
    read_heading,
    read_same_as,
    same_as_target,
)
from model.orders.slots import competition_of_slot, competition_pattern

_MATCH = r"(?:(?:liga|punkt)?spiel|(?:league )?(?:match|game))"
_PLACE_WORDS = ("erste[sn]?|first", "zweite[sn]?|second", "dritte[sn]?|third")
_PLACE = re.compile(
    rf"\b(?:({')|('.join(_PLACE_WORDS)})|([0-9]{{1,2}})(?:\.|st|nd|rd|th)) ?{_MATCH}\b"
    rf"|\b(?:{_MATCH}|sp\.) ?(?:nr\.? ?|#)?([0-9]{{1,2}})\b(?![.:-][0-9])"
)
_AT_HOME = re.compile(r"\b(?:heimspiel|zu ?hause|daheim|at home|home (?:match|game|to|against|vs?))\b")
_AWAY = re.compile(r"\b(?:auswae?rts(?:spiel)?|away)\b")
_GROUND_MARK = re.compile(r"\((?:(h|heim|home)|a)\)|\b(heim|home)\b(?= (?:gegen|gg|vs))")
_AGAINST = re.compile(r"\b(?:gegen|gg|vs?|versus|against|to)\b")
_AT = re.compile(r"\b(?:beim?|in|at)\b|@")
_FILLERS = re.compile(
    rf"\b(?:{_MATCH}|liga|league|aufstellung|line-?up|fue?rs?|for|im|in|zum|das|den|die|dem|the|mein|unser)\b"
    r"|\b[0-9](?:-[0-9]){2,4}\b|[^\w?]"
)
_LEAGUE_MATCHES = re.compile(
    r"(?:(?:beide|alle) ligaspiele|(?:both|all) league (?:matches|games)):?|(?:liga|league|ligaspiele):"
)
_FIRST_UNUSED_NUMBER = 900
_LONGEST_HEADING = 120


class MatchNames:
    def __init__(
        self, club: str, matches: Sequence[ClubMatch], clubs: Sequence[str], slots: Iterable[str]
    ) -> None:
        """`slots` are those of all the league's matches, from which the competitions' names are taken."""
        named = sorted({slot for slot in slots if competition_of_slot(slot)}, key=len, reverse=True)
        self._named = {competition_pattern(competition_of_slot(slot)): slot for slot in named}
        self.matches = matches
        self.clubs = clubs
        self._club = club

    def heading(self, text: str) -> MatchHeading | None:
        # A competition's own name is read as a numbered match that no league has, and is then put back.
        plain, slots = fold(text) if self._named else "", dict[str, str]()
        for number, (name, slot) in enumerate(self._named.items(), _FIRST_UNUSED_NUMBER):
            plain, count = re.subn(rf"(?<!\w)(?:{name})(?!\w)", f"relegation {number}", plain)
            slots |= {f"relegation {number}": slot} if count else {}
        if not (slots and (found := self._heading(plain))):
            return self._heading(text)
        named = tuple(slots.get(slot, slot) for slot in found.slots)
        return replace(found, slots=named, same_as=slots.get(found.same_as or "", found.same_as))

    def same_as(self, text: str) -> str | None:
        """Like `read_same_as`, but the match may be named in any way that a heading can name it."""
        heading = self.heading(target) if (target := same_as_target(text)) else None
        return (
            heading.slots[0]
            if heading and not heading.rest and len(heading.slots) == 1
            else read_same_as(text)
        )

    def _heading(self, text: str) -> MatchHeading | None:
        text = introduces_lineup(text) or text
        heading = read_heading(text, self.clubs)
        if heading is None:
            is_comment = text.lstrip().startswith("# ")  # The form describes each match in a comment.
            return None if is_comment or len(text) > _LONGEST_HEADING else self._described(text)
        if heading.rest and (named := self._clubs_in(heading.rest)) and not named[1].strip():
            heading = replace(heading, rest="", clubs=(*heading.clubs, *named[0]))
        grounds = _grounds(fold(text))[0]
        return replace(heading, at_home=grounds.pop()) if len(grounds) == 1 else heading

    def is_heading(self, text: str) -> bool:
        heading = self.heading(text)
        return heading is not None and not heading.rest

    def _clubs_in(self, plain: str) -> tuple[list[str], str]:
        """The clubs that a text names, in its order, and the rest of it.

        This club and its opponents may be named by any words that no other of them has.
        """
        near = list(dict.fromkeys((self._club, *(match.opponent for match in self.matches))))
        forms = {form: name for name in near for form in (fold(name), *spellings(name))}
        words = {name: {word for form in spellings(name) for word in form.split()} for name in near}
        for name, own in words.items():
            shared = {word for other in near if other != name for word in words[other]}
            forms |= {word: name for word in own - shared if len(word) > 2 and not word.isdigit()}
        found: dict[str, int] = {}
        for form in sorted((form for form in forms if form in plain), key=len, reverse=True):
            if place := re.search(rf"(?<!\w){re.escape(form)}(?!\w)", plain):
                found.setdefault(forms[form], place.start())
                plain = plain[: place.start()] + " " * len(form) + plain[place.end() :]
        short = {word for name in found for word in words[name] if len(word) <= 2 or word.isdigit()}
        plain = re.sub(r"(?<![\w(.])\w+\b(?!\.)", lambda word: " " if word[0] in short else word[0], plain)
        return sorted(found, key=found.__getitem__), plain

    def _described(self, text: str) -> MatchHeading | None:
        plain, place = fold(text), None
        if _LEAGUE_MATCHES.fullmatch(plain):
            league = tuple(match.slot for match in self.matches if match.slot.startswith("matchday"))
            return MatchHeading(league) if league else None
        if found := _PLACE.search(plain):
            assert found.lastindex
            place = found.lastindex if found.lastindex <= len(_PLACE_WORDS) else int(found[found.lastindex])
            plain = plain[: found.start()] + " " + plain[found.end() :]
        clubs, plain = self._clubs_in(plain)
        names_ground = bool(_AT_HOME.search(plain) or _AWAY.search(plain))
        grounds, plain = _grounds(plain)
        opponents = [club for club in clubs if club != self._club]
        is_at, is_against = bool(_AT.search(plain)), bool(_AGAINST.search(plain))
        is_pairing = len(clubs) == 2 and len(opponents) == 1
        names_opponent = len(opponents) == 1 and (
            is_at or is_against or is_pairing or grounds or text.rstrip().endswith(":")
        )
        rest = _FILLERS.sub("", _AT.sub(" ", _AGAINST.sub(" ", plain)))
        if rest or len(opponents) > 1 or not (place or names_ground or names_opponent):
            return None
        fitting = [
            match
            for match in (self.matches if place is None else self._at_place(place))
            if grounds <= {match.at_home} and set(opponents) <= {match.opponent}
        ]
        if len(fitting) > 1 and opponents and (is_pairing or (is_at and not is_against)):
            fitting = [match for match in fitting if match.at_home == (clubs[0] == self._club)] or fitting
        slots = tuple(match.slot for match in fitting)
        return MatchHeading(slots if len(slots) == 1 else (), candidates=slots, is_described=True)

    def _at_place(self, place: int) -> list[ClubMatch]:
        """The matches that `3. Spiel` can mean: the third of the round, or matchday 3."""
        return [m for n, m in enumerate(self.matches, 1) if n == place or m.slot == f"matchday {place}"]


def _grounds(plain: str) -> tuple[set[bool], str]:
    """What a text says of the ground, with True for home, and the rest of it."""
    said = {bool(mark[1] or mark[2]) for mark in _GROUND_MARK.finditer(plain)}
    plain = _GROUND_MARK.sub(" ", plain)
    for at_home, pattern in ((True, _AT_HOME), (False, _AWAY)):
        plain, count = pattern.subn(" ", plain)
        said |= {at_home} if count else set()
    return said, plain
