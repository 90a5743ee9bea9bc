"""Reads one conditional clause, in German or English (C1, C2).

Every word must be known. A clause with any other word is refused, because that word may change its meaning.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from model.names import fold, tidy
from model.orders.condition_text import fact_text
from model.orders.conditions import Condition, FactKind, OrderFact, Substitute, condition_of
from model.orders.name_matching import SquadNames, spellings
from model.orders.slots import competition_of_slot, competition_pattern, slot_title
from resources.i18n import _

LONGEST_CLAUSE = 300

_IF = r"(?:falls|wenn|sofern|if)"
_UNLESS = rf"(?:au(?:ß|ss)er,? {_IF}|es sei denn(?:,? dass)?|unless|except (?:if|when))"
# In `S: Ben Falls, Heim` the word is a surname: it has a capital, follows a word, and ends an item of a list.
_SURNAME = rf"(?<=[^\W\d] )(?-i:Falls|Wenn)(?: *(?:[,\"]|$)| (?:{_IF}|for|für|unless)\b)"
# This finds the words that open a clause. The group `unless` is set if they negate it.
CONDITION_OPENING = re.compile(
    rf"\b(?!{_SURNAME})(?:(?:aber|but) )?(?:(?P<unless>{_UNLESS})|(?:(?:nur|only)(?: dann)?,? )?{_IF}"
    r"|only when|provided(?: that)?|vorausgesetzt(?:,? dass)?)\b",
    re.IGNORECASE,
)
_COURSE_OF_PLAY = re.compile(
    r"\b(?:ru(?:e)?ckstand\w*|hinten(?: ?lieg\w*)?|zuru(?:e)?ck ?lieg\w*|vorne? ?lieg\w*|fu(?:e)?hrung"
    r"|fu(?:e)?hren?|halbzeit\w*|pause|minuten?|gegentor\w*|spielstand|platzverweis|unterzahl|verla(?:e)?ngerung"
    r"|behind|trail(?:ing)?|lead(?:ing)?|ahead|losing|winning|half-? ?time|conceded?|sent off|extra time)\b"
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NOT = _words("nicht keine not no")
_FILLERS = _words(
    "ich wir mir uns mein meine meinem unser unsere unserem i we me us my our der die das den dem the ist sind"
    " bin is are am be been was were wird werden wurde worden habe haben hab hat hatte have has do does should"
    " sollte sollten noch still schon already dann then auch also doch"
)
_GET = _words(
    "bekomme bekommen bekomm kriege kriegen krieg gekriegt erhalte erhalten ersteigere ersteigern ersteigert"
    " gewinne gewinnen gewonnen kaufe gekauft klappt get got win won buy bought"
)
_MISS = _words("uberboten ueberboten outbid verliere verloren lose lost miss verpasse")
_LOT_FILLERS = _words("zuschlag fur fuer bei on for werde")
_RESULTS = {
    FactKind.WON: _words("gewinne gewinnen gewonnen siege siegen sieg win won"),
    FactKind.DRAWN: _words("unentschieden remis draw drawn drew"),
    FactKind.LOST: _words("verliere verlieren verloren niederlage lose lost loss"),
}
_MATCH_FILLERS = _words(
    "im in on at a an einem einer spiel spiele spielen endet ausgeht geht gehen ends match game"
)
_KNOCKED_OUT = _words("ausgeschieden ausscheide ausscheiden raus rausfliege rausfliegen out eliminated")
_STILL_IN = _words("im in weiter weiterkomme weiterkommen dabei drin through")
_CUP_FILLERS = _words("pokal cup aus of from knocked")
_OUT = _words(
    "gesperrt verletzt ausfallt ausfaellt ausfallen aus fehlt fehlen out banned suspended injured unavailable"
)
_FIT = _words("fit spielberechtigt einsatzbereit available")
_PLAYER_FILLERS = _words("fallt faellt oder or sein wieder again")
_SOLD = _words("verkauft verkaufe verkaufen sold sell")
_PRONOUNS = _words("er ihn he him it den der das dieser diesen that")

_LOT = re.compile(r"\b(?:los|lot) ?(?:nr\.? ?|no\.? ?|#)?([0-9]{1,3})\b")
_TWO_LOTS = r"lo[st][es]? ([0-9]{1,3}) (?:und|and) (?:lo[st] )?([0-9]{1,3})"
_BOTH_LOTS = re.compile(
    rf"(?:ich|wir) {_TWO_LOTS} (?:bekomm|krieg|ersteiger)e?n?|(?:i|we) (?:get|win) {_TWO_LOTS}"
)
_AMOUNT = re.compile(r"(?<![\w.,])(-?(?:[0-9]{1,3}(?:[.,'][0-9]{3}){1,2}|[0-9]{1,9}))(?![0-9]|[.,'][0-9])")
_MONEY = _words("cash kasse geld konto kontostand guthaben money balance kkj")
_MONEY_FILLERS = _words("in auf im bank account als than at left ubrig uebrig liegt steht stehe stehen go")
_IN_DEBT = _words("minus schulden debt red overdrawn")
# Each comparison gives a kind of fact, and what must be added to the amount.
_COMPARISONS = {
    **dict.fromkeys(("mindestens", "mind", "least", "ab", ">="), (FactKind.CASH_AT_LEAST, 0)),
    **dict.fromkeys(("uber", "ueber", "mehr", "more", "above", "over", ">"), (FactKind.CASH_AT_LEAST, 1)),
    **dict.fromkeys(("unter", "weniger", "below", "under", "less", "<"), (FactKind.CASH_BELOW, 0)),
    **dict.fromkeys(("hochstens", "hoechstens", "most", "<="), (FactKind.CASH_BELOW, 1)),
}
_NAMED_SLOTS = (
    (re.compile(r"\b(?:spieltag|match ?day|md) ?([0-9]{1,3})\b"), "matchday {}"),
    (re.compile(r"\b([0-9]{1,3})(?:\.|st|nd|rd|th)? ?(?:spieltag|match ?day)\b"), "matchday {}"),
    (re.compile(r"\brelegation(?:sspiel)? ?([0-9])\b"), "relegation {}"),
    (re.compile(r"\b(?:pokal(?:spiel)?|cup(?: tie)?)\b"), "cup"),
    (re.compile(r"\b(?:benefiz(?:spiel)?|charity)\b"), "charity"),
)
_PLACES = (r"ersten?|first|1\.|1st", r"zweiten?|second|2\.|2nd", r"dritten?|third|3\.|3rd")
_AT_HOME = re.compile(r"\b(?:heimspiel|zu ?hause|daheim|home)\b")
_AWAY = re.compile(r"\b(?:auswae?rts(?:spiel)?|away)\b")
_BOTH_MATCHES = re.compile(r"\b(?:beide (?:liga)?spiele|both (?:league )?(?:matches|games))\b")
_OTHERWISE = re.compile(r"[,;]? (?:sonst nicht|otherwise not)$", re.IGNORECASE)


class ConditionFault(Exception):
    """A clause that cannot be used. Its text says why, in a sentence for the manager."""


class MatchOfClub(Protocol):
    @property
    def slot(self) -> str: ...
    @property
    def opponent(self) -> str: ...
    @property
    def at_home(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class ClauseContext:
    """What the words of a clause can refer to."""

    names: SquadNames
    matches: Sequence[MatchOfClub] = ()  # The club's matches of the round, in playing order.
    lot_names: Mapping[int, str] = field(default_factory=dict)  # The player of each lot on offer.
    last_lot: int | None = None  # The lot of the bid before the clause, which "den" or "him" means.
    last_player: int | None = None  # The one player of the instruction, whom "er" or "he" means.


def course_of_play_fault(text: str) -> str | None:
    """Say why nothing can depend on the score or the time, if a text speaks of them."""
    if not _COURSE_OF_PLAY.search(fold(text)):
        return None
    return _(
        "Nothing can depend on the course of a match, because United fixes the chances at kick-off. "
        "An order can depend on the result of an earlier match."
    )


def read_condition(clause: str, context: ClauseContext) -> Condition:
    """Read a clause from its opening word on, such as `falls ich Los 3 bekomme`. Raises `ConditionFault`."""
    text = _OTHERWISE.sub("", tidy(clause).strip(" ()[],.:;!"))
    opening = CONDITION_OPENING.match(text)
    try:
        if opening is None or len(text) > LONGEST_CLAUSE:
            raise _not_understood(text)
        rest = text[opening.end() :].strip(" ,:")
        if both := _BOTH_LOTS.fullmatch(fold(rest)):
            rest = "lot {} won and lot {} won".format(*filter(None, both.groups()))
        parts = re.split(rf",? (?:und|and|&) (?:{_IF} )?", rest, flags=re.IGNORECASE)
        if len(parts) > 1 and fold(rest).startswith(("nicht ", "not ")):
            raise ConditionFault(_('It is not plain how far "not" reaches in "{text}".', text=text))
        facts = [fact for part in parts for fact in _facts(part, context)]
    except ConditionFault as fault:
        raise ConditionFault(course_of_play_fault(text) or str(fault)) from None
    return condition_of(facts, unless=bool(opening["unless"]))


def _not_understood(text: str) -> ConditionFault:
    if re.search(r"\b(?:oder|or)\b", text):
        return ConditionFault(_('The facts of a condition can be joined with "and", but not with "or".'))
    return ConditionFault(
        _(
            '"{text}" is no condition that can be judged. Examples are "if lot 3 won", "if Matchday 5 lost", '
            '"if in cup", "if cash below 0", "if Meier out" and "if Meier sold".',
            text=text[:80],
        )
    )


def _tokens(text: str) -> list[str]:
    return re.findall(r"[<>]=?|[\w#'-]+|[^\s.,:]", text)


def _is_made_of(text: str, *known: frozenset[str]) -> bool:
    return set(_tokens(text)) <= _FILLERS.union(*known)


def _facts(part: str, context: ClauseContext) -> list[OrderFact]:
    plain = re.sub(r"\b(?:nicht spielen (?:kann|darf)|(?:can't|cannot) play)\b", "out", fold(part))
    plain = re.sub(r"\b(?:won|don|doesn|didn|isn|aren|haven)'t\b", "not", plain)
    plain = re.sub(r"^((?:we|i) (?:not )?)beat\b", r"\1win against", plain)
    plain = re.sub(r"'(?:m|re|ve)\b", "", plain)
    plain = re.sub(r"\b(?:nicht mehr|no longer)\b(?! als)", "not", plain)
    negation = re.compile(rf"\b(?:{'|'.join(_NOT)})\b(?!\.? ?[0-9])")
    plain, negations = negation.subn(" ", plain)
    plain = " ".join(plain.split())
    if negations < 2:
        for read in (_match_facts, _cup_facts, _cash_facts, _player_facts, _lot_facts):
            facts = list(read(plain, context))
            if facts and not (negations and len(facts) > 1):
                return [facts[0].opposite()] if negations else facts
    raise _not_understood(part)


def _match_facts(plain: str, context: ClauseContext) -> Iterator[OrderFact]:
    said = [kind for kind, words in _RESULTS.items() if not words.isdisjoint(_tokens(plain))]
    joints = _words("oder or") if len(said) == 2 and re.search(r"\b(?:oder|or)\b", plain) else _words("")
    if len(said) != 1 and not joints:
        return
    slots, rest = _matches_named(plain, context.matches)
    if not _is_made_of(rest, _MATCH_FILLERS, joints, *_RESULTS.values()):
        return
    if len(slots) != (2 if _BOTH_MATCHES.search(plain) else 1):
        if rest == plain and context.last_lot is not None:
            return  # "If I win" after a bid may mean the lot.
        example = slot_title(context.matches[0].slot if context.matches else "matchday 5")
        raise ConditionFault(
            _('It is not plain which match is meant. Name it, as in "{match}".', match=example)
        )
    kind = next(each for each in _RESULTS if (each in said) != bool(joints))
    yield from (OrderFact(kind, slot=slot, negated=bool(joints)) for slot in slots)


def _matches_named(plain: str, matches: Sequence[MatchOfClub]) -> tuple[list[str], str]:
    """The slots that fit all that a text says of a match, and the rest of the text."""
    league = [match.slot for match in matches if match.slot.startswith("matchday")]
    tests: list[tuple[re.Pattern[str], list[str]]] = [(_BOTH_MATCHES, league)]
    for name in sorted({match.opponent for match in matches}, key=len, reverse=True):
        against = re.compile(
            rf"\b(?:gegen|gg\.?|bei|in|against|to|at|with|vs?\.?) {re.escape(fold(name))}(?!\w)"
        )
        tests.append((against, [match.slot for match in matches if match.opponent == name]))
    tests += [(pattern, [slot]) for slot, pattern in _competitions(matches).items()]
    for pattern, slot in _NAMED_SLOTS:
        if len(found := list(pattern.finditer(plain))) == 1:
            tests.append((pattern, [slot.format(*map(int, found[0].groups()))]))
    for place, words in enumerate(_PLACES):
        pattern = re.compile(rf"\b(?:{words}) ?(?:(?:liga)?spiel|(?:league )?(?:match|game))\b")
        tests.append((pattern, [match.slot for match in matches[place : place + 1]]))
    tests.append((_AT_HOME, [match.slot for match in matches if match.at_home]))
    tests.append((_AWAY, [match.slot for match in matches if not match.at_home]))
    fitting: list[str] | None = None
    for pattern, slots in tests:
        plain, count = pattern.subn(" ", plain)
        if count:
            fitting = [slot for slot in slots if fitting is None or slot in fitting]
    return [match.slot for match in matches] if fitting is None else fitting, plain


def _competitions(matches: Sequence[MatchOfClub]) -> dict[str, re.Pattern[str]]:
    """The patterns that find the names of the club's other competitions, by slot, the longest name first."""
    return {
        match.slot: re.compile(rf"\b{competition_pattern(name)}(?:-?spiel)?(?!\w)")
        for match in sorted(matches, key=lambda match: -len(match.slot))
        if (name := competition_of_slot(match.slot))
    }


def _cup_facts(plain: str, context: ClauseContext) -> Iterator[OrderFact]:
    others = _competitions(context.matches)
    slot = next((slot for slot, pattern in others.items() if pattern.search(plain)), "")
    rest = others[slot].sub(" ", plain) if slot else plain
    words = set(_tokens(rest))
    names_cup = bool(words & {"pokal", "cup"})
    if not (words & (_KNOCKED_OUT | _STILL_IN) and _is_made_of(rest, _KNOCKED_OUT, _STILL_IN, _CUP_FILLERS)):
        return
    if not (slot or names_cup or words & {"ausgeschieden", "ausscheide", "ausscheiden", "eliminated"}):
        return
    if others and names_cup == bool(slot):
        example = fact_text(OrderFact(FactKind.IN_CUP, slot=next(iter(others)), negated=True), {})
        raise ConditionFault(
            _('It is not plain which competition is meant. Name it, as in "{fact}".', fact=example)
        )
    yield OrderFact(FactKind.IN_CUP, slot=slot, negated=bool(words & _KNOCKED_OUT))


def _cash_facts(plain: str, context: ClauseContext) -> Iterator[OrderFact]:
    amounts, rest = _AMOUNT.findall(plain), _AMOUNT.sub(" ", plain)
    words = set(_tokens(rest))
    if not amounts and _is_made_of(rest, _MONEY, _MONEY_FILLERS, _IN_DEBT) and words & _IN_DEBT:
        yield OrderFact(FactKind.CASH_BELOW)
    elif not amounts and _is_made_of(rest, _MONEY, _MONEY_FILLERS, _words("plus")) and "plus" in words:
        yield OrderFact(FactKind.CASH_AT_LEAST)
    elif len(amounts) == 1 and _is_made_of(rest, _MONEY, _MONEY_FILLERS, frozenset(_COMPARISONS)):
        compared = {_COMPARISONS[word] for word in words & _COMPARISONS.keys()}
        has = words & {"habe", "haben", "hab", "have"}
        if len(compared) == 1 and (has or words & _MONEY):
            kind, more = compared.pop()
            yield OrderFact(kind, int(re.sub(r"[.,']", "", amounts[0])) + more)
    elif not amounts and words & (_MONEY | {"pleite", "broke"}):
        raise ConditionFault(
            _('A condition on money needs an amount, as in "if cash below 0" or "if cash at least 500".')
        )


def _name_in(plain: str, known: frozenset[str]) -> Iterator[str]:
    """Each run of words that may be a name because all the words around it are known, the longest first."""
    words = plain.replace(",", " ").split()
    unknown = [place for place, word in enumerate(words) if word not in known and word not in _FILLERS]
    for length in range(min(len(words), 7), 0, -1):
        for start in range(len(words) - length + 1):
            if all(start <= place < start + length for place in unknown):
                yield " ".join(words[start : start + length])


def _player_facts(plain: str, context: ClauseContext) -> Iterator[OrderFact]:
    meanings = (
        (_OUT, _PLAYER_FILLERS, OrderFact(FactKind.OUT)),
        (_FIT, _PLAYER_FILLERS, OrderFact(FactKind.OUT, negated=True)),
        (_SOLD, _words(""), OrderFact(FactKind.SOLD)),
    )
    for verbs, others, fact in meanings:
        if verbs.isdisjoint(_tokens(plain)):
            continue
        for typed in _name_in(plain, verbs | others):
            if verbs.isdisjoint(_tokens(plain.replace(typed, " ", 1))):
                continue
            if player := context.names.match(typed):
                yield replace(fact, player=player.id)
                return
            if len(fitting := context.names.fitting(typed)) > 1:
                names = _(" or ").join(context.names.labels[each.id] for each in fitting)
                raise ConditionFault(_("The condition may mean {names}.", names=names))
        is_pronoun = {"er", "he", "ihn", "him"} & set(_tokens(plain))
        if context.last_player is not None and is_pronoun and _is_made_of(plain, verbs, others, _PRONOUNS):
            yield replace(fact, player=context.last_player)


def _lot_facts(plain: str, context: ClauseContext) -> Iterator[OrderFact]:
    words = set(_tokens(plain))
    if bool(words & _GET) == bool(words & _MISS):
        return
    known = _GET | _MISS | _LOT_FILLERS
    lots = [int(number) for number in _LOT.findall(plain)]
    if lots:
        lots = lots if _is_made_of(_LOT.sub(" ", plain), known) else []
    elif _is_made_of(plain, known, _PRONOUNS - {"er", "he"}):
        refers_back = words & (_PRONOUNS | {"zuschlag", "uberboten", "ueberboten", "outbid"})
        lots = [context.last_lot] if refers_back and context.last_lot is not None else []
    else:
        typed = {spelling for name in _name_in(plain, known) for spelling in spellings(name)}
        lots = [lot for lot, name in context.lot_names.items() if typed & _name_forms(name)]
    if len(lots) == 1:
        yield OrderFact(FactKind.LOT_WON, lots[0], negated=bool(words & _MISS))


def _name_forms(name: str) -> set[str]:
    words = name.split()
    return {spelling for cut in range(len(words)) for spelling in spellings(" ".join(words[cut:]))}


_PLAYS = r"(?:spielt|kommt|rückt|plays?|use)"
_SUBSTITUTE_SENTENCES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<clause>{_IF} .+?)[,:]? (?:(?:dann|then) )?{_PLAYS} (?P<player>.+?)(?: für ihn| instead| nach)?",
        rf"(?P<clause>{_IF} .+?)[,:] (?:(?:dann|then) )?(?P<player>.+?)(?: plays)?(?: instead)?",
        rf"(?P<player>.+?) (?:spielt|plays),? (?P<clause>{_IF} .+)",
    )
]
_SHOULD_BE_OUT = re.compile(
    r"(?i)^(?:sollte|should) ([^,]+?) (?:(?:gesperrt|verletzt) sein|ausfallen|be (?:out|banned|suspended|injured))\b"
)
_SUBSTITUTE_KEYWORD = re.compile(r"(?:substitutes?|ersatz(?:spieler|mann)?)\b", re.IGNORECASE)


def read_substitute(line: str, names: SquadNames) -> Substitute | None:
    """Read `Substitute: Y for X`, `Ersatz für X: Y` or `Falls X gesperrt ist, spielt Y`. None for other lines."""
    text = tidy(line).strip(" ().!")[:LONGEST_CLAUSE]
    pairs: list[tuple[str, int | None]] = []
    if keyword := _SUBSTITUTE_KEYWORD.match(text):
        rest = text[keyword.end() :].strip(" :")
        typed = [(rest[: m.start()], rest[m.end() :]) for m in re.finditer(r" (?:for|für|fuer) ", rest)]
        if reverse := re.fullmatch(r"(?:for|für|fuer) (.+?)(?::| ist| is) (.+)", rest):
            typed.append((reverse[2], reverse[1]))
        pairs = [(player, missing.id) for player, other in typed if (missing := names.match(other))]
    text = _SHOULD_BE_OUT.sub(r"falls \1 ausfällt", text)
    for pattern in _SUBSTITUTE_SENTENCES:
        if found := pattern.fullmatch(text):
            pairs.append((found["player"], _missing_player(found["clause"], names)))
    for name, replaces in pairs:
        if replaces is not None and (player := names.match(name)) and player.id != replaces:
            return Substitute(player.id, replaces)
    return None


def _missing_player(clause: str, names: SquadNames) -> int | None:
    try:
        condition = read_condition(clause, ClauseContext(names))
    except ConditionFault:
        return None
    fact, *others = condition.facts
    return fact.player if fact.kind == FactKind.OUT and not (others or condition.unless) else None


_STANDING = r"(?:standing orders?|dauerzug|dauerauftrag|daueraufstellung)"
_MARK = re.compile(
    r"(?:(?:das ist|dies ist|this is) (?:ein|mein|a|my) |(?:(?:bitte|das|dies|diesen zug|gilt) )*als "
    rf"|(?:(?:please )?(?:use|treat|keep) (?:this|these|it) )?as (?:an? |my )?)?{_STANDING}"
    r"(?: (?:verwenden|nehmen|eintragen|speichern|werten))?"
    r"(?::? (?:ja|yes|bis auf widerruf|bis auf weiteres|until further notice))?"
)
_WITHDRAWAL = re.compile(
    rf"{_STANDING}:? ?(?:[-–—]|nein|no|none|aus|off|ende|beenden|beendet|loe?schen|aufheben|aufgehoben|widerrufen"
    rf"|withdrawn|cancell?ed)|(?:kein(?:en)?|no|cancel(?: my)?|withdraw(?: my)?|end) {_STANDING}(?: mehr)?"
)


def read_standing_mark(line: str) -> bool | None:
    """True for a line that marks a standing order, False for one that withdraws it, and else None."""
    plain = fold(line).strip(" *_.!:()")
    return False if _WITHDRAWAL.fullmatch(plain) else True if _MARK.fullmatch(plain) else None
