"""Reads the value of a single cell. Each function returns the value or raises `BadValue`, and never guesses."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from engine.players import AGES, MARKS_PATTERN, rows_text
from model.errors import Refusal
from model.names import fold
from model.store.validation import LONGEST_NAME, checked_email
from resources.i18n import _

UNCALCULATED = "#FORMULA!"  # stands for a formula that was saved without its value
UNKNOWN_ERROR = "#ERROR!"  # stands for an error cell of an .xls or .ods workbook
DASHES = ("-", "–", "—")

_ERROR = re.compile(r"#(N/A|NV|[A-ZÄÖÜ/0]+[!?])|#{3,}")
_NUMBER = re.compile(r"[+-]?(\d{1,20}([.,]\d{0,20})?|[.,]\d{1,20})(e[+-]?\d{1,2})?", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*", re.ASCII)
_DATA = re.compile(r"([tavms]{1,3}|f)[ ,/-]*(nt|tt|[ivx]{1,4})[ ,/-]*(\d{1,3})", re.ASCII)
_NAME_WITH_DATA = re.compile(
    rf"(.+?)[ ,(\[]+((?:[TAVMS]{{1,3}}|F)[ ,/]+(?:nT|NT|nt|tT|[IVX]{{1,4}})[ ,/]+\d{{1,3}}{MARKS_PATTERN})[)\]]?"
)
_SCORE = re.compile(
    r"(\d{1,2}) ?[-:–] ?(\d{1,2})(?::00)?(?: ?\(\d+ ?[-:–] ?\d+\))?(?: ?(?:n\.? ?v|a\.?e\.?t)\.?)?"
    r"(?: ?(?:\*+|[(\[]?(?:w|wertung|gewertet|nmr|awarded|awd)\.?[)\]]?))?"  # marks an awarded result
)
_NOT_PLAYED = re.compile(
    r"[-–—: _]*|p ?[-–:] ?p|(?:verl|verlegt|verschoben|ausg|ausgefallen|abgesagt|offen|postponed|ppd|tbd)\.?"
)
# A cup match's goals may be followed by those of its shootout, or may include them.
_ON_PENALTIES = r"(?:[in]\.? ?e|i\.? ?elfm|pens?|p|pso|on penalties)\.?"
_SHOOTOUT = re.compile(rf"(.+?)[ ,;(\[]+(\d{{1,2}}) ?[-:–] ?(\d{{1,2}}) ?{_ON_PENALTIES}[)\]]?")
_WITH_PENALTIES = re.compile(rf" ?\(?{_ON_PENALTIES}\)?$")
# These are the last stages of a cup, counted backwards from the final.
_STAGE_NAMES = (
    "finale final endspiel",
    "halbfinale hf semifinal semifinals",
    "viertelfinale vf quarterfinal quarterfinals",
    "achtelfinale af lastsixteen last16 roundof16",
    "sechzehntelfinale last32 roundof32",
)
_STAGE_BY_NAME = {name: -n for n, names in enumerate(_STAGE_NAMES, 1) for name in names.split()}
_NO_TITLE = re.compile(
    r"[-–—?./ ]+|n/a|nicht (?:ausgetragen|ausgespielt|vergeben|gespielt)|ausgefallen|abgebrochen|entfa(?:e)?llt"
    r"|keine?r?|offen|la(?:e)?uft(?: noch)?|not (?:played|held|awarded)|abandoned|cancell?ed|none"
)
_PAIR = re.compile(r"(\d{1,6}) ?[-:–] ?(\d{1,6})")
_ROW_NAMES = {
    "T": "tw tor torwart torhuter torhueter keeper goalkeeper gk",
    "A": "ausputzer libero sweeper sw lib",
    "V": "verteidigung verteidiger abwehr defence defense defender df def abw",
    "M": "mittelfeld midfield midfielder mf mid",
    "S": "sturm sturmer stuermer angriff attack forward striker fw fwd att st",
}
_ROW_BY_NAME = {name: row for row, names in _ROW_NAMES.items() for name in names.split()}
_AGE_BY_NAME = {name.lower(): age for age, name in enumerate(AGES)} | {str(n): n for n in range(len(AGES))}
_YES = {"1", "1.0", "1,0", "x", "y", "yes", "true", "j", "ja", "wahr", "✓", "✔"}
_NO = {"0", "0.0", "0,0", "n", "no", "false", "nein", "falsch", *DASHES}


class BadValue(Exception):
    """A cell cannot be read. The message tells the GM what was expected."""


def text(cell: str) -> str:
    if cell == UNCALCULATED:
        raise BadValue(_("This formula was never calculated. Open the file in a spreadsheet and save it."))
    if _ERROR.fullmatch(cell):
        raise BadValue(_("This is a spreadsheet's error message."))
    if "\ufffd" in cell:
        raise BadValue(_("A letter was lost when the file was saved. Save it as UTF-8 or .xlsx."))
    if len(cell) > LONGEST_NAME:
        raise BadValue(_("At most {most} characters fit.", most=LONGEST_NAME))
    return cell


def email(cell: str) -> str:
    try:
        return checked_email(cell)
    except Refusal:
        raise BadValue(_("Expected one mail address, such as name@example.org.")) from None


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(cell: str) -> int:
        number = _number(cell)
        if number is None or not least <= number <= most or number % 1:
            raise BadValue(_("Expected a whole number from {least} to {most}.", least=least, most=most))
        return int(number)

    return read


def ordinal(most: int) -> Callable[[str], int]:
    """Returns a function that reads `7`, `7.`, `7. Spieltag` or `Round 7` as 7."""
    words = re.compile(r"\.? ?(spieltag|matchday|runde|round|saison|season|stage|liga) ?")
    read = whole(1, most)
    return lambda cell: read(words.sub("", fold(cell), count=1))


def cup_stage(cell: str) -> int:
    """Reads a stage's number, or a name such as `Semi-finals`. The final is then -1, the semi-finals are -2."""
    if stage := _STAGE_BY_NAME.get("".join(filter(str.isalnum, fold(cell)))):
        return stage
    try:
        return ordinal(12)(re.sub(r"(?:haupt|pokal)(?=runde)", "", fold(cell)))
    except BadValue:
        raise BadValue(_("Expected a stage's number from 1 to 12, or a name such as Semi-finals.")) from None


def title_holder(cell: str) -> str | None:
    """Reads the club that won a title. Returns None for a remark such as `not played`."""
    return None if _NO_TITLE.fullmatch(fold(cell).strip("()")) else text(cell)


def matches(cell: str) -> int:
    """Reads a number of matches, such as `2`, `2 Spiele` or `1 match`."""
    return whole(0, 99)(re.sub(r" ?(sp\.?|spiele?|match(es)?|games?)$", "", fold(cell)))


def money(cell: str) -> int:
    """Money is counted in whole kKj, so `1.200` can only be twelve hundred."""
    amount = _normalised(cell).removesuffix("kkj").strip()
    if grouped := _THOUSANDS.fullmatch(amount):
        amount = amount.replace(grouped[1], "")
    return whole(-(10**9), 10**9)(amount)


def halves(cell: str) -> float:
    number = _number(_normalised(cell.replace("½", ".5").replace(" .", ".")).removesuffix("wp"))
    if number is None or not 0 <= number <= 999 or number * 2 % 1:
        raise BadValue(_("Expected whole or half points, such as 2.5."))
    return float(number)


def flag(cell: str) -> bool:
    word = _normalised(cell)
    if word not in _YES | _NO:
        raise BadValue(_("Expected yes or no."))
    return word in _YES


def rows(cell: str) -> str:
    """Reads a player's rows, such as `VM`, `M/V` or `Abwehr, Mittelfeld`."""
    letters = "".join(_ROW_BY_NAME.get(word, word.upper()) for word in re.split(r"[ ,;/+&.-]+", fold(cell)))
    if not re.fullmatch("T|A|F|[VMS]{1,3}", letters) or len(set(letters)) < len(letters):
        raise BadValue(_("Expected T, A, or one or more of V, M and S."))
    return rows_text(letters)


def age(cell: str) -> int:
    word = _normalised(cell).rstrip(".")
    if word not in _AGE_BY_NAME:
        raise BadValue(_("Expected nT, or I to X."))
    return _AGE_BY_NAME[word]


def player_data(cell: str, age: Callable[[str], Any] = age) -> tuple[str, Any, int]:
    found = _DATA.fullmatch(_normalised(cell).strip("()[] "))
    if not found:
        raise BadValue(_("Expected rows, age and level, such as VM II 8."))
    return rows(found[1]), age(found[2]), int(found[3])


def split_name(cell: str) -> tuple[str, str] | None:
    """Splits `Jan Berg (VM II 8)` into the name and the data. Returns None for a name without data."""
    found = _NAME_WITH_DATA.fullmatch(cell[: 2 * LONGEST_NAME])
    return (found[1], found[2]) if found else None


def score(cell: str) -> tuple[int, int] | None:
    """Reads `3:2`, with or without the half-time score. Returns None for a match still to play."""
    word = _normalised(cell)
    if _NOT_PLAYED.fullmatch(word):
        return None
    if not (found := _SCORE.fullmatch(word)):
        raise BadValue(_("Expected a result such as 3:2."))
    return int(found[1]), int(found[2])


def cup_score(cell: str) -> dict[str, Any] | None:
    """Like `score`, and reads `2:2 n.V., 4:5 i.E.` too. `shootout` is then the key of the winner's column."""
    word = _normalised(cell[:LONGEST_NAME])
    shootout = _SHOOTOUT.fullmatch(word)
    goals = score(shootout[1] if shootout else _WITH_PENALTIES.sub("", word))
    if shootout and not (goals and goals[0] == goals[1] and int(shootout[2]) != int(shootout[3])):
        raise BadValue(_("A shootout follows a draw, and has a winner."))
    side = shootout and ("home" if int(shootout[2]) > int(shootout[3]) else "away")
    return goals and {"home_goals": goals[0], "away_goals": goals[1], "shootout": side}


def goal_record(cell: str) -> tuple[int, int]:
    if not (found := _PAIR.fullmatch(_normalised(cell).replace(".", ""))):
        raise BadValue(_("Expected goals for and against, such as 70:65."))
    return int(found[1]), int(found[2])


def total(cell: str) -> int:
    """Reads a sum over many seasons, such as `1.204`."""
    return whole(0, 999_999)(
        re.sub(r"\D", "", cell) if _THOUSANDS.fullmatch(cell) and cell[0] != "-" else cell
    )


def points(cell: str) -> int:
    """Reads `300`, or `300:272` with the points against, which are not kept."""
    return total(cell.partition(":")[0].strip() if _PAIR.fullmatch(cell.replace(".", "")) else cell)


def pairing(cell: str) -> tuple[str, str]:
    sides = re.split(r" (?:[-–—:]|vs\.?|gegen) ", cell)
    if len(sides) != 2:
        raise BadValue(_("Expected two clubs with a dash between them."))
    return text(sides[0]), text(sides[1])


def _normalised(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().replace("−", "-").strip()


def _number(cell: str) -> Decimal | None:
    word = _normalised(cell)
    return Decimal(word.replace(",", ".")) if _NUMBER.fullmatch(word) else None
