"""Reads a list of players, however it is separated, wrapped and annotated."""

import re
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache

from engine.players import MARKS_PATTERN, Player
from model.orders.condition_reading import course_of_play_fault
from model.orders.keywords import ROW_KEYS, Key, key_of_kind, says_nothing
from model.orders.kinds import BID, DEAL, DISMISS, LIST, SALES, TRAIN
from model.orders.name_matching import SquadNames
from model.orders.parser.notes import AnswerRole, FaultAnswer, ParseNotes, excerpt, pass_over
from model.orders.parser.parts import Edit
from model.orders.parser.signals import could_be_a_name
from resources.i18n import _

MOST_CANDIDATES = 4
_TRAIN = key_of_kind(TRAIN)
TRADE_KEYS = tuple(map(key_of_kind, (*SALES, LIST)))
TRADE_AND_BIDS = (*TRADE_KEYS, key_of_kind(BID))
FINAL_KEYS = (*TRADE_AND_BIDS, key_of_kind(DEAL), key_of_kind(DISMISS))  # A club cannot undo these later.

_AGE = r"(?:nT|NT|nt|tT|I{1,3}|IV|VI{0,3}|IX|X|i{1,3}|iv)"
_ROWS = r"(?:[TAVMS]{1,3}|[tavms]{1,3}|F)"
_DATA = rf"(?<![\w.])(?:{_ROWS}[ \t/,]+)?{_AGE}[ \t/,]*[0-9]{{1,2}}\b{MARKS_PATTERN}"
_NUMBERING = r"(?<![\w#])[0-9]{1,2}[.)](?=\s*[^\W\d])"
_BETWEEN = rf"{_DATA}|{_NUMBERING}|[,;/&|•·\t]|(?<!\S)(?:[-–*]|und|and|UND|AND)(?!\S)|\+(?!\s*[0-9])"
_DATA_IN_BRACKETS = rf"[(\[]\s*(?:{_DATA}|{_ROWS}(?:\s+{_AGE})?)\s*[)\]]"
# In a row a number can only be a level. Elsewhere it could be a price or a count, and is asked about.
_LEVEL = rf"[(\[]\s*(?:{_ROWS} ?)?[0-9]{{1,2}}\s*[)\]]|(?<!\S)(?:= ?|[TAVMS]{{1,3}} )?[0-9]{{1,2}}(?![^\s,;])"
_LEVEL_OF = rf"(?:{_ROWS} )?(?:{_AGE} ?)?([0-9]{{1,2}})"
_LEVEL_STEP = re.compile(
    rf"\(?\+ ?1\b(?: ?(?:WP|Stufe|level))?\)?|\((?:je(?:weils)? 1 ?WP|1 ?WP each)\)"
    rf"|:? ?\(?(?<![\w.])(?:von |from )?{_LEVEL_OF} ?(?:-+>|=>|→|>|auf|to) ?{_LEVEL_OF}\b\)?"
)
_NEXT_LEVEL = re.compile(r"([^,;\d]{2,60}?)( (?:auf|to) (?:Stufe |level )?([0-9]{1,2}))(?![^\s,;.])")
_CEILING = re.compile(rf"{_AGE} [0-9]{{1,2}} >[0-9]")  # `S II 10 >11` is a player's data, and no step.
_CAPTAIN_MARK = re.compile(r"([^,;/&|\t()]+)(\((?i:c|k|kap\.?|kapitän|captain)\))")
_PLAIN_NAME = re.compile(r"[^\W\d_]{2,}(?:[ -][^\W\d_]{2,})*")


@dataclass(frozen=True, slots=True)
class LinePart:
    """A part of one line, with the column where it starts."""

    line: int
    start: int
    text: str

    def replaced_by(self, text: str) -> Edit:
        return Edit(self.line, text, self.start, self.start + len(self.text))


def without_level_steps(text: str) -> str:
    """Put a comma and spaces in place of each step of one level, such as `+1` or `M I 7 -> M I 8`."""

    def blanked(step: re.Match[str]) -> str:
        if _CEILING.search(step[0]):
            return step[0]
        return ",".ljust(len(step[0])) if not step[1] or int(step[2]) == int(step[1]) + 1 else step[0]

    return _LEVEL_STEP.sub(blanked, text)


class PlayerLists:
    def __init__(self, names: SquadNames, club: str, notes: ParseNotes) -> None:
        self.names = names
        self.club = club
        self._notes = notes
        odd = [
            re.escape(label)
            for label in sorted(names.labels.values(), key=len, reverse=True)
            if not _PLAIN_NAME.fullmatch(label) or re.search(_BETWEEN, label)
        ]
        # A full name that contains a separator is matched first, so that it is not split.
        whole = rf"(?P<name>(?:^|(?<=[,;] ))(?i:{'|'.join(odd)})(?=\s*(?:[,;]|$)))|" if odd else ""
        self._cuts = {
            extra: re.compile(whole + "|".join(filter(None, (_DATA_IN_BRACKETS, _BETWEEN, extra))))
            for extra in ("", _LEVEL)
        }
        self._fitting, self._players = cache(names.fitting), cache(self._find_players)
        self.clearly_named = cache(self._clearly_named)

    def all_match(self, text: str, key: Key) -> bool:
        """Whether a text is nothing but players of the club."""
        return bool(self.clearly_named(text, key))

    def _clearly_named(self, text: str, key: Key) -> list[Player]:
        """The players in a text, or none if it has anything else."""
        found = [self._players(_typed(item)) for item in self._items([LinePart(0, 0, text)], key)]
        return [player for players in found for player in players] if all(found) else []

    def writing_to(self, notes: ParseNotes) -> "PlayerLists":
        other = copy(self)
        other._notes = notes
        return other

    def count(self, pieces: Sequence[LinePart], key: Key) -> int:
        """Count the names, including those that match no player."""
        return sum(len(self._players(_typed(item))) or 1 for item in self._items(pieces, key))

    def read(self, pieces: Sequence[LinePart], key: Key, taken: Collection[int] = ()) -> list[int] | None:
        """The ids of the players who are clearly named. None means that no name was given or understood."""
        text = " ".join(piece.text for piece in pieces)
        if says_nothing(text) and not self.names.match(text):
            self._notes.understand(pieces[0].line, f"{key.word}: -")
            return []
        items = [(item, self._players(_typed(item))) for item in self._items(pieces, key)]
        if text.strip() and not items:
            self._notes.fault(pieces[0].line, _('No player is named in "{text}".', text=excerpt(text)))
        is_one_name = len(items) == 1 and text.strip().isalpha() and not text.islower()
        remarks = (item for item, players in items if not (players or self._may_name(_typed(item), key)))
        if not is_one_name and (remark := next(remarks, None)):
            self._ask_about_remark(pieces, remark)
            return None
        found = [player.id for _item, players in items for player in players]
        by_line: dict[int, list[str]] = {}
        for item, players in items:
            shown = [self.names.labels[player.id] for player in players] or ["?"]
            by_line.setdefault(item[0].line, []).extend(shown)
            if not players:
                self._ask(item, key, {*taken, *found})
            elif len(players) == 1 and not self.names.fitting(_typed(item)):
                note = _('"{typed}" is the nickname of {name}.', typed=_typed(item), name=players[0].name)
                self._notes.note(item[0].line, note)
        for line, shown in by_line.items():
            self._notes.understand(line, f"{key.word}: {', '.join(shown)}")
        return found or None

    def without_captain_mark(self, piece: LinePart) -> tuple[LinePart, Player] | None:
        """Find a captain's mark such as `Meier (C)`. Returns the text without the mark, and the player."""
        found = _CAPTAIN_MARK.search(piece.text) if "(" in piece.text else None
        items = self._items([LinePart(0, 0, found[1])], Key.V) if found else []
        if not (found and items and (players := self._players(_typed(items[-1])))):
            return None
        text = piece.text[: found.start(2)] + " " * len(found[2]) + piece.text[found.end(2) :]
        return LinePart(piece.line, piece.start, text), players[-1]

    def _without_next_levels(self, text: str) -> str:
        """Put a comma and spaces in place of `auf 6` after a player of level 5."""

        def blanked(found: re.Match[str]) -> str:
            player = self.names.match(re.split(r"\b(?:und|and) ", found[1])[-1])
            is_next = player and player.level + 1 == int(found[3])
            return found[1] + ",".ljust(len(found[2])) if is_next else found[0]

        return _NEXT_LEVEL.sub(blanked, text) if " auf " in text or " to " in text else text

    def _cut(self, piece: LinePart, key: Key) -> Iterator[LinePart]:
        extra = _LEVEL if key in ROW_KEYS else ""
        whole = self._without_next_levels(without_level_steps(piece.text)) if key == _TRAIN else piece.text
        spans = []
        position = 0
        for cut in self._cuts[extra].finditer(whole):
            spans.append((position, cut.start()))
            if cut.lastgroup == "name":
                spans.append(cut.span())
            position = cut.end()
        for start, end in (*spans, (position, len(piece.text))):
            text = whole[start:end]
            if text.strip(" .*_-–"):
                yield LinePart(piece.line, piece.start + end - len(text.lstrip()), text.strip())

    def _items(self, pieces: Sequence[LinePart], key: Key) -> list[list[LinePart]]:
        """Split a list into names. A name has two pieces if it was wrapped, or written as `Meier, Jan`."""
        items: list[list[LinePart]] = []
        unfinished = {piece.line for piece in pieces if piece.text[-1:].isalpha()}
        for part in (part for piece in pieces for part in self._cut(piece, key)):
            first = items[-1][0] if items and len(items[-1]) == 1 else None
            if first and self._belong_together(first, part, first.line in unfinished):
                items[-1].append(part)
            else:
                items.append([part])
        return items

    def _belong_together(self, first: LinePart, second: LinePart, may_be_wrapped: bool) -> bool:
        joined = f"{first.text} {second.text}"
        if first.line == second.line:
            fitting = self._fitting(joined)
            return len(fitting) == 1 and self._fitting(second.text) in ([], fitting)
        if self._players(first.text) and self._players(second.text):
            # One player's first name can be another's surname.
            return may_be_wrapped and self.names.match(joined) is not None
        return bool(self._players(joined))

    def _find_players(self, typed: str) -> list[Player]:
        """The player whom a text names.

        Several names with only spaces between them count if they split in one way only.
        """
        if player := self.names.match(typed):
            return [player]
        words = typed.split()
        if not 1 < len(words) <= 24 or self.names.fitting(typed):
            return []
        readings: list[list[list[Player]]] = [[[]]]  # Entry n holds the readings of the first n words.
        for end in range(1, len(words) + 1):
            readings.append([])
            for start in range(max(0, end - 4), end):
                if readings[start] and (player := self.names.match(" ".join(words[start:end]))):
                    readings[end] += [[*before, player] for before in readings[start][:2]]
        distinct = {tuple(dict.fromkeys(reading)) for reading in readings[-1]}
        return list(distinct.pop()) if len(distinct) == 1 else []

    def _may_name(self, typed: str, key: Key) -> bool:
        """Whether a text that names no player looks like a name, and not like a remark on the others."""
        if self._notes.has_too_many_faults or self.names.fitting(typed):
            return True
        if key in TRADE_KEYS and (
            any(map(str.isdigit, typed)) or (self.names.mentioned_in(typed) and len(typed.split()) > 2)
        ):
            return False  # A price or a buyer makes it a private deal.
        needs_likeness = typed.islower() or key in TRADE_KEYS
        return could_be_a_name(typed, most_words=6) and not (
            needs_likeness and not self.names.suggestions(typed)
        )

    def _ask_about_remark(self, pieces: Sequence[LinePart], remark: Sequence[LinePart]) -> None:
        typed, lines = _typed(remark), list(dict.fromkeys(piece.line for piece in pieces))
        text = _(
            '"{text}" is no player, and may change the meaning of this list. None of it counts yet.',
            text=excerpt(typed),
        )
        place = Edit(remark[0].line, remark[0].text, remark[0].start, remark[0].start + len(remark[0].text))
        removed = tuple(part.replaced_by("") for part in remark)
        self._notes.fault(
            remark[0].line,
            " ".join(filter(None, (text, course_of_play_fault(typed)))),
            self._notes.for_later(lines),
            pass_over(lines, _("Pass over the instruction")),
            FaultAnswer(_("Leave out these words"), removed, role=AnswerRole.OTHER),
            name_at=place,
        )

    def _ask(self, item: list[LinePart], key: Key, taken: Collection[int]) -> None:
        typed = _typed(item)
        if candidates := self.names.fitting(typed):
            text = _('"{typed}" fits more than one player of {club}.', typed=typed, club=self.club)
            candidates.sort(key=lambda player: (player.id in taken, key.value not in player.rows))
        else:
            text = _('No "{typed}" in {club}.', typed=excerpt(typed), club=self.club)
            candidates = (
                [] if self._notes.has_too_many_faults else self.names.suggestions(typed)[:MOST_CANDIDATES]
            )
        place = Edit(item[0].line, item[0].text, item[0].start, item[0].start + len(item[0].text))
        choices = [choose_player(self.names, place, player.id) for player in candidates]
        if key in TRADE_KEYS and (len(choices) > 1 or self.names.mentioned_in(typed)):
            choices = [replace(choice, role=AnswerRole.OTHER) for choice in choices]
        self._notes.names_in_doubt.append((key, place))
        leave_out = FaultAnswer(_("Leave him out"), (item[0].replaced_by(""),), role=AnswerRole.SKIP)
        self._notes.fault(item[0].line, text, *choices, leave_out, name_at=place)


def _typed(item: Sequence[LinePart]) -> str:
    return " ".join(piece.text for piece in item)


def choose_player(names: SquadNames, place: Edit, player_id: int) -> FaultAnswer:
    """The answer that replaces a doubtful name with a player.

    The name becomes his nickname, unless a player really has it.
    """
    typed, label = place.text, names.labels[player_id]
    is_nickname = (
        re.fullmatch(r"[^\W\d_][\w.'’-]*(?: [\w.'’-]+){0,2}", typed)
        and not names.fitting(typed)
        and not names.mentioned_in(typed)
    )
    edit = Edit(place.line, label, place.start, place.end)
    return FaultAnswer(label, (edit,), (typed, player_id) if is_nickname else None)
