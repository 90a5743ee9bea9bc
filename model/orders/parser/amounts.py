"""Reads points for rows, bids and talents.

Each function returns None for a text that it does not understand.
"""

import re
from collections.abc import Mapping

from engine.players import FIELD_ROWS, MARKS_PATTERN, Row
from model.names import fold, tidy
from model.orders.keywords import row_of, says_nothing
from model.orders.name_matching import name_spellings, spellings
from model.orders.order import Bid, Talent
from model.orders.parser.signals import could_be_a_name

LONGEST_NAME = 60
ALL_POINTS = -1  # This stands for all the points of home advantage that a match allows.

_FILLERS = {
    "auf",
    "in",
    "im",
    "ins",
    "den",
    "die",
    "das",
    "der",
    "fur",
    "fuer",
    "on",
    "to",
    "for",
    "the",
    "x",
}
_FILLERS |= {"punkt", "punkte", "point", "points", "pkt", "into", "ins", "aufs", "alles", "alle", "all"}
_ALL_IN = re.compile(
    r"(?:alles|alle(?: punkte)?|all(?: points)?|everything|voll|komplett)(?: (?:in|ins|im|auf|aufs|on"
    r"|into|to|den|die|das|the))* (\w+)"
)
_NUMBERS_ONLY = re.compile(r"[0-9]{1,2}(?:(?: ?[-–/:] ?|, | )[0-9]{1,2})+")
IN_EACH_MATCH = re.compile(r"(?i)jeweils (?=[0-9]{1,2} ?[-–/]|[tavms] ?[0-9]|alles)")
_LIMIT = re.compile(
    r"\b(?:max(?:imal)?\b\.?|h(?:o|oe)chstens\b|bis(?: zu)?\b|up to\b|at most\b):?|\b(?:(?:[tavms]{1,3}|f) )"
    r"(?:nt|tt|i{1,3}|iv|vi?) [0-9]{1,2}\b" + MARKS_PATTERN.lower()
)
_CALLED = re.compile(
    r"(?i),? (?:(?:der|er|und|he|to) )?(?:soll|hei(?:ß|ss)t|namens|mit (?:dem )?namen|name:?|(?:be "
    r"|is )?(?:called|named)) | hei(?:ß|ss)en\.?$"
)
_TOTAL = re.compile(
    r"([0-9]{1,3}) ?[(:=] ?(.*[0-9].*?)\)?|(.*[0-9].*?) ?(?:= ?([0-9]{1,3})|\(([0-9]{1,3})\))"
)
_EACH = re.compile(r"(?:je|jeweils) ([0-9]{1,3}) (?:auf|in) (.*)|([0-9]{1,3}) each (?:on|in|to) (.*)")
_LOT = r"(?:(?:los|lot|nr|no)\.? ?)*#?([0-9]{1,3})"
_AMOUNT = (
    r"([0-9]{1,3}(?:[.,' ][0-9]{3}){1,2}|[0-9]{1,9})(?![0-9]|[.,'][0-9])(?:[.,]-+)?"
    r"(?: ?kkj\b|(?<=[0-9]{3}) ?k\b)?"
)
_BID = re.compile(rf"{_LOT}(?:\.? |\.? ?(?::|=|->|,|/) ?| [-–] )(?:(?:fur|fuer|for|mit|at|zu) )?{_AMOUNT}")
_BID_AMOUNT_FIRST = re.compile(rf"{_AMOUNT} (?:(?:auf|on) |(?:fur |fuer |for )?(?=los|lot|nr|no|#)){_LOT}\b")
# `1. 3 400` may be the first of a list, or 3400 for lot 1.
_NUMBERED_BID = re.compile(r"(?:^|[,;]) *[0-9]{1,2}\. +[0-9]{1,3} [0-9]{3}\b")
_BETWEEN_BIDS = re.compile(r"(?:[ ,;.!*•]|- |und\b|and\b)*")
_NO_NAME = re.compile(r"[,;:()]|(?<!\S)[TAVMS] ")  # A row's letter inside a name starts another talent.
_TALENT_ROW_FIRST = re.compile(r"(\w+)(?:\s*[:,]\s*|\s+[-–]\s+|\s+)(.+)")
_TALENT_ROW_LAST = re.compile(r"(.+?)(?:\s*[,:(]\s*|\s+(?:[-–]|als|as|im|in|für|for)\s+|\s+(?=\w$))(\w+)\)?")


def read_points(text: str) -> dict[Row, int] | None:
    """Read points such as `V 2, S 1`, `2 auf V`, `M+4 S+2` or `3 (V 2, S 1)`."""
    plain = fold(text).strip(" .*•").removeprefix("- ")
    plain = plain[found.end() :] if (found := IN_EACH_MATCH.match(plain)) else plain
    if plain == "0" or says_nothing(plain):
        return {}
    if (everything := _ALL_IN.fullmatch(plain)) and (row := row_of(everything[1])):
        return {row: ALL_POINTS}
    if _NUMBERS_ONLY.fullmatch(plain.strip("()")):
        numbers = [int(number) for number in re.findall(r"[0-9]+", plain)]
        named = {5: tuple(Row), 3: FIELD_ROWS}.get(len(numbers))
        return {row: n for row, n in zip(named, numbers, strict=True) if n} if named else None
    plain = re.sub(r"^([0-9]+), (?=all)", r"\1 ", plain)
    if each := _EACH.fullmatch(plain):
        rows = re.findall(r"\w+", each[2] or each[4])
        plain = ",".join(f"{row} {each[1] or each[3]}" for row in rows if row not in ("und", "and"))
    if (points := _pairs(plain)) is not None:
        return points
    if (total := _TOTAL.fullmatch(plain)) and (points := _pairs(total[2] or total[3])):
        return points if sum(points.values()) == int(total[1] or total[4] or total[5]) else None
    return None


def _pairs(plain: str) -> dict[Row, int] | None:
    points: dict[Row, int] = {}
    for part in re.split(r"[,;/&|]|\bund\b|\band\b|(?<=[0-9]) [-–] (?=[a-z]+ ?[0-9])", plain):
        tokens = [t for t in re.findall(r"[a-z]+|[0-9]{1,3}|[^\s+:=()]", part) if t not in _FILLERS]
        if len(tokens) % 2:
            return None
        first, second = tokens[::2], tokens[1::2]
        words, numbers = (second, first) if tokens and tokens[0].isdigit() else (first, second)
        for word, number in zip(words, numbers, strict=True):
            row = row_of(word)
            if row is None or row in points or not (number.isascii() and number.isdigit()):
                return None
            points[row] = int(number)
    return {row: points[row] for row in Row if points.get(row)} if points else None


def _with_lot_numbers(plain: str, lot_names: Mapping[int, str]) -> str:
    """Put each lot's number in place of its player's name. A name beside its own number is dropped."""
    words = list(re.finditer(r"[^\W\d_][\w'’-]*\.?", plain))[:60]
    found: list[tuple[int, int, int]] = []
    for first, word in enumerate(words):
        for last in reversed(words[first : first + 4]) if not found or word.start() >= found[-1][1] else ():
            typed = spellings(plain[word.start() : last.end()])
            lots = [lot for lot, name in lot_names.items() if not typed.isdisjoint(name_spellings(name))]
            if len(lots) == 1:
                found.append((word.start(), last.end(), lots[0]))
                break
    for start, end, lot in reversed(found):
        before, after = plain[:start], plain[end:]
        own = rf"(?<![0-9.,])(?:(?:los|lot|nr)\.? ?|#)?{lot}\b"
        if re.search(rf"{own}[ ,:.(–-]*$", before) or re.match(rf"[ ,(]*(?:los|lot|nr)\.? ?{lot}\b", after):
            plain = before.rstrip(" ,:–-") + " " + after
        elif re.search(r"\( ?$", before):
            plain = f"{before}?{after}"  # The name in brackets is another lot's.
        else:
            plain = f"{before} los {lot} {after}"
    return re.sub(r"\(( ?(?:los|lot|nr)\.? ?[0-9]+ ?)?[ ,]*\)", lambda found: f" {found[1] or ''} ", plain)


def read_bids(text: str, lot_names: Mapping[int, str] | None = None) -> list[Bid] | None:
    """Read one or more bids such as `3 1.200`, `Los 3 max. 450`, `1200 auf Los 3` or `500 für Meier`."""
    if not any(map(str.isdigit, text)) or _NUMBERED_BID.search(text):
        return None
    plain = _with_lot_numbers(_LIMIT.sub(" ", fold(text)), lot_names or {})
    plain = " ".join(plain.split()).replace(" :", ":").replace(" ,", ",")
    if re.search(r"(?:^|[;a-z] ?|, )[0-9]{1,3},[0-9]{3}(?: ?kkj)?(?:$|[;,])", plain) and not re.search(
        r"[0-9] [a-z]+ [0-9]{1,3},", plain
    ):
        return None  # `1,200` could be an amount without a lot, or a bid of 200 for lot 1.
    bids = []
    position = 0
    while (gap := _BETWEEN_BIDS.match(plain, position)) and (position := gap.end()) < len(plain):
        if found := _BID_AMOUNT_FIRST.match(plain, position):
            amount, lot = found.groups()
        elif found := _BID.match(plain, position):
            lot, amount = found.groups()
        else:
            return None
        bids.append(Bid(int(lot), int(re.sub(r"\D", "", amount))))
        position = found.end()
    return bids or None


def read_talents(text: str) -> list[Talent] | None:
    """Read one or more talents such as `S Jan Meier` or `Jan Meier (Sturm)`."""
    if (quoted := re.fullmatch(r'\s*([TAVMS]) "(.{1,60})"\s*', text)) and '"' not in quoted[2]:
        return [Talent(Row(quoted[1]), tidy(quoted[2]))] if any(map(str.isalpha, quoted[2])) else None
    text = re.sub(
        r"(?i)^\s*(?:ein(?:en)?|an?) (?=\w{4,}[,:]? )(?-i:(?=[a-z]|St[uü]|Vert|Mitt|Tor[wh]|Ausp))", "", text
    )
    text = (
        _CALLED.sub(" ", text).replace("Mittelfeldspieler", "Mittelfeld").replace("Abwehrspieler", "Abwehr")
    )
    text = (
        tidy(re.sub(r"\s*\bnT(?: ?0)?\b|\b(?:bitte|please)\b[.!]*\s*$", "", text))
        .strip(" ,;*•")
        .removeprefix("- ")
    )
    for separator in (r";", r"[,;]| und | and "):
        talents = [_talent(part.strip()) for part in re.split(separator, text)]
        if len(talents) > 1 and all(talents):
            return [talent for talent in talents if talent]
    talent = _talent(text)
    return [talent] if talent else None


def _talent(text: str) -> Talent | None:
    readings = []
    if first := _TALENT_ROW_FIRST.fullmatch(text):
        readings.append((first[1], first[2]))
    if last := _TALENT_ROW_LAST.fullmatch(text):
        readings.append((last[2], last[1]))
    # A single letter is tried as the row first, because a word like `Tor` may be a first name.
    for word, name in sorted(readings, key=lambda reading: len(reading[0]) > 1):
        name = name.strip(' "„“”')
        if (row := row_of(word)) and is_talent_name(name):
            return Talent(row, name)
    return None


def is_talent_name(name: str) -> bool:
    is_plain = len(name) <= LONGEST_NAME and any(map(str.isalpha, name)) and not _NO_NAME.search(name)
    return is_plain and not name.islower() and could_be_a_name(name, most_words=4)
