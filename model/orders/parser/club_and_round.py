"""Finds the club and the round of an order, and the level of quoting at which the order stands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import pairwise

from model.names import fold
from model.orders.keywords import PLAYER_KEYS, TEXT_KEYS, Key, inner_keywords, keyword_at
from model.orders.name_matching import SquadNames, spellings
from model.orders.parser.amounts import read_bids, read_points
from model.orders.parser.context import ClubFacts, ParserContext
from model.orders.parser.headings import read_heading
from model.orders.parser.lines import LineOrigin, OrderLine
from model.orders.parser.signatures import is_contact

_ROUND = re.compile(
    r"[\s*_=#(-]{0,40}(?:(?:(?:saison|season):? ?[0-9/]{1,9}|[0-9]{1,4}\. ?saison)[\s,;/|·–-]{1,9})?"
    r"(?:(?:runde|round|spielrunde)[*_]*\s*[:=–-]?[*_]*\s*(?:nr\.?\s*|#)?([0-9]{1,4})\.?"
    r"|([0-9]{1,4})\.\s*runde)(?:\s*(?:/|von|of)\s*[0-9]+)?(?:[\s,(]*(?:saison|season):?\s*[0-9/]+)?"
    r"(?![.,]?[0-9])(?:[\s*_=:)-]*$|\s*[,;/|–-]?\s+(?=[0-9. ]*(?:spieltag|matchday|pokal|cup|\w+:)))",
    re.IGNORECASE,
)
_AFTER_CLUB = re.compile(r"[\s,;/|(–-]+(?=(?:runde|round|spieltag|matchday)\W{0,3}[0-9])", re.IGNORECASE)
_ORDER_WORD = re.compile(r"\b(?:zug|zuge|zuege|zugabgabe|orders?|aufstellung(?:en)?)\b")
_ORDER_FOR_ROUND = re.compile(
    _ORDER_WORD.pattern + r"[^.0-9]{0,40}(?:(?<=saison |season )[0-9]{1,4}[, /-]{1,3})?"
    r"(?:\b(?:runde|round) ?([0-9]{1,4})\b|\b([0-9]{1,4})\. runde)"
)
_SEASON = re.compile(
    r"\b(?:saison|season|spielzeit)[*_ ]{0,9}[:=]?[*_ ]{0,9}(?:nr\.? ?|#)?([0-9]{1,4})\b(?:[/-]([0-9]{1,4})\b)?"
    r"|\b(?<!runde )(?<!round )([0-9]{1,4})\. ?(?:saison|spielzeit)\b(?![: ]*[0-9]{1,4}\b(?!\. ?runde))"
)
_CLUB_OR_ROUND_WORD = re.compile(r"(?i)r[ou]+nd|[ck]lub|verein|team|mannschaft")
_ROUND_IN_TITLE = re.compile(r"\b(?:runde|round):? ?([0-9]{1,4})\b|\b([0-9]{1,4})\. ?runde\b")
_TITLE_MARK = re.compile(
    r"\b(?:(?:[0-9]\.|erste|zweite|dritte|first|second|third|[0-9](?:st|nd|rd)) ?(?:(?:bundes)?liga|league|division)"
    r"(?: [a-d]\b)?|(?:liga|league|division|staffel):? ?(?:[0-9][a-d]?|[a-d])|zug|zugabgabe|orders?)\b|"
    + _ROUND_IN_TITLE.pattern
)
_TITLE_FILLER = re.compile(
    r"\b(?:f(?:u|ue)r|for|von|vom|des|of|mein|my|united|(?:saison|season):? ?[0-9/]+)\b|[\W_]"
)
_FIRST_YEAR = 1900


@dataclass(frozen=True, slots=True)
class ClubAndRound:
    """The club and the round that the start of a line names, and the column where that part ends."""

    club: str | None
    round: int | None
    end: int


def named_clubs(typed: str, names: Sequence[str]) -> list[str]:
    if typed in names:
        return [typed]
    for form in (typed, re.sub(r"\s*\([^()]*\)$", "", typed)):
        if found := [name for name in names if spellings(name) & spellings(form)]:
            return found
    return []


def read_title(text: str, club_names: Sequence[str]) -> ClubAndRound | None:
    """Read a title that names a club beside its league or the word `order`, as in `1. Liga / FC Nordstern`."""
    plain = fold(text[:200])
    if not _TITLE_MARK.search(plain):
        return None
    for name in sorted(club_names, key=len, reverse=True):
        rest, count = (
            re.subn(rf"(?<!\w){re.escape(fold(name))}(?!\w)", " ", plain) if fold(name) in plain else ("", 0)
        )
        if count and not _TITLE_FILLER.sub("", _TITLE_MARK.sub(" ", rest)):
            number = _ROUND_IN_TITLE.search(rest)
            return ClubAndRound(name, int(number[1] or number[2]) if number else None, len(text))
    return None


def read_club_and_round(text: str, club_names: Sequence[str]) -> ClubAndRound | None:
    club, number, end = None, None, 0
    if len(text) > 2000 or not _CLUB_OR_ROUND_WORD.search(text):
        return None
    if found := _ROUND.match(text):
        number, end = int(found[1] or found[2]), found.end()
    keyword = keyword_at(text, end)
    if keyword and keyword.key == Key.CLUB:
        start, stop, after = keyword.value_start, len(text), len(text)
        if text[start:] not in club_names:
            if inner := inner_keywords(text, start):
                stop = after = inner[0].start
            if (more := _AFTER_CLUB.search(text, start)) and more.start() < stop:
                stop, after = more.span()
        typed = text[start:stop] if text[start:stop] in club_names else text[start:stop].strip(" \t,;|/*_")
        if keyword.has_colon or named_clubs(typed, club_names):
            club, end = typed, after
            if number is None and (found := _ROUND.match(text, end)):
                number, end = int(found[1] or found[2]), found.end()
    return ClubAndRound(club or None, number, end) if end else None


def club_and_round_lines(
    lines: Sequence[OrderLine], club_names: Sequence[str]
) -> list[tuple[OrderLine, ClubAndRound]]:
    """The lines that name a club or a round. After `Press:`, one that starts with a bar is free text."""
    found = []
    after_press = False
    for index, line in enumerate(lines):
        if after_press and line.text.lstrip().startswith("|"):
            continue
        parts = read_club_and_round(line.text, club_names)
        if parts is None and (title := read_title(line.text, club_names)):
            below = [each.text for each in lines[index + 1 : index + 5] if each.text.strip()][:2]
            parts = title if not after_press or any(map(is_instruction, below)) else None
        if parts:
            found.append((line, parts))
        keyword = keyword_at(line.text)
        after_press = after_press or (keyword is not None and keyword.key in TEXT_KEYS)
    return found


def join_club_and_round_values(lines: Sequence[OrderLine]) -> list[OrderLine]:
    """Move a club or a round that stands below its keyword up to it."""
    joined = list(lines)
    for index, (line, below) in enumerate(pairwise(lines)):
        keyword = keyword_at(line.text) if line.text.endswith(":") and line.text.lstrip()[0] != "|" else None
        if keyword and keyword.key in (Key.CLUB, Key.ROUND) and keyword.value_start == len(line.text):
            is_value = below.text.strip().isdigit() if keyword.key == Key.ROUND else ":" not in below.text
            if is_value and not (keyword_at(below.text) or read_heading(below.text[:200])):
                joined[index] = replace(line, text=f"{line.text} {below.text.strip()}")
                joined[index + 1] = replace(below, text="")
    return joined


def is_instruction(text: str) -> bool:
    """Whether a line orders something, as far as that can be told without the squad."""
    keyword = keyword_at(text)
    if keyword is None or keyword.key in (Key.CLUB, Key.ROUND, Key.CODE, Key.MESSAGE) or is_contact(text):
        return False
    value = text[keyword.value_start :][:200]
    if keyword.has_colon:
        return True
    names_players = (
        keyword.key in PLAYER_KEYS and value[:1].isupper() and ("," in value or len(value.split()) <= 2)
    )
    return names_players or bool(read_points(value) or read_bids(value))


def order_depth(lines: Sequence[OrderLine]) -> int:
    """The lowest level of quoting that holds an instruction. Lines that are quoted more deeply are older."""
    lines = [line for line in lines if line.origin not in (LineOrigin.OLDER, LineOrigin.SENT)]
    depths = [line.depth for line in lines if is_instruction(line.text)]
    return min(depths) if depths else max((line.depth for line in lines), default=0)


def is_reply(subject: str) -> bool:
    """Whether a subject starts with `Re:`, `AW:`, `Fwd:` or the like, and so belongs to an older mail."""
    return bool(re.match(r"\s*\w{2,4}:", subject))


def round_in_sentence(text: str) -> int | None:
    """The round in a sentence or a subject like `my order for round 3`."""
    found = _ORDER_FOR_ROUND.search(fold(text[:300]))
    return int(found[1] or found[2]) if found else None


def season_named(text: str, club_names: Sequence[str], current: int, *, is_opening: bool) -> int | None:
    """The season that a line names: alone, beside the club or round, or in a sentence that opens the order.

    Calendar years such as `2026` or `25/26` are ignored in a league that counts its seasons from 1.
    """
    plain = fold(text[:300])
    if not _SEASON.search(plain):
        return None
    for name in club_names:
        plain = plain.replace(fold(name), " ") if _SEASON.search(fold(name)) else plain
    found = _SEASON.search(plain)
    if found is None:
        return None
    stands_alone = not re.search(r"[^\W_]", plain[: found.start()] + plain[found.end() :])
    if not (
        stands_alone
        or read_club_and_round(text, club_names)
        or read_title(text, club_names)
        or (is_opening and _ORDER_WORD.search(plain))
    ):
        return None
    number = int(found[1] or found[3])
    is_year = number >= _FIRST_YEAR or (found[2] is not None and int(found[2]) == number + 1)
    return None if is_year and min(number, current) < _FIRST_YEAR else number


def round_of_matchdays(lines: Sequence[OrderLine], club: ClubFacts) -> int | None:
    """The one round in which all the matchdays of an order lie."""
    headings = (read_heading(line.text[:200]) for line in lines)
    slots = {slot for heading in headings if heading and not heading.rest for slot in heading.slots}
    days = {slot for slot in slots if slot.startswith("matchday")}
    rounds = [n for n, matches in club.matches.items() if days <= {match.slot for match in matches}]
    return rounds[0] if days and len(rounds) == 1 else None


def likely_clubs(typed: str, lines: Sequence[OrderLine], context: ParserContext) -> list[ClubFacts]:
    """The clubs that an order may be from: first those whose players it names, then those with a similar
    name.
    """
    words = set(re.findall(r"[^\W\d_]{3,}", " ".join(line.text[:200] for line in lines[:200])))
    scores = {}
    for club in context.clubs:
        names = SquadNames(club.squad)
        scores[club.id] = len({player.id for word in words for player in names.fitting(word)})
    best = max(scores.values(), default=0)
    likely = [club for club in context.clubs if scores[club.id] * 3 > best * 2]
    by_name = {fold(club.name): club for club in context.clubs}
    if wanted := fold(typed[:100]):
        near = get_close_matches(wanted, by_name, 3, 0.7)
        likely += [club for name, club in by_name.items() if name in near or wanted in name or name in wanted]
    return list({club.id: club for club in likely}.values())[:4]


def split_orders(lines: Sequence[OrderLine], context: ParserContext) -> list[tuple[int, int | None]]:
    """Find the orders in a text.

    Returns the index of each one's first line, and the club of the order above it.
    """
    names = [club.name for club in context.clubs]
    depth = order_depth(lines)
    named_in_line = {line.number: parts for line, parts in club_and_round_lines(lines, names)}
    starts: list[tuple[int, int | None]] = [(0, None)]
    club: str | None = None
    number: int | None = None
    head: int | None = None  # This is the first of several club and round lines in a row.
    has_content = False
    for index, line in enumerate(lines):
        parts = named_in_line.get(line.number) if line.depth <= depth else None
        if parts is None:
            if line.text.strip():
                head = None
            has_content = has_content or (line.depth <= depth and is_instruction(line.text))
            continue
        head = index if head is None else head
        named = next(iter(named_clubs(parts.club, names)), parts.club) if parts.club else None
        other_club = named and club and named != club
        other_round = parts.round is not None and number is not None and parts.round != number
        if number is None and parts.round not in (None, context.round):
            other_round = any(is_instruction(below.text) for below in lines[index + 1 : index + 6])
        if has_content and (other_club or other_round):
            starts.append((head, next((c.id for c in context.clubs if c.name == club), None)))
            has_content = False
        club, number = named or club, number if parts.round is None else parts.round
    return starts
