"""Reads and prints the orders of club life: staff, police, deals, charity matches, saving WP and lowest prices."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeVar

from engine.club.staff import StaffRole
from model.clubs.staff import staff_title
from model.names import fold
from model.orders.conditions import item_key
from model.orders.keywords import Key, key_of_kind, says_nothing
from model.orders.kinds import LIST, LOWEST_PRICE
from model.orders.language import orders_are_in_german
from model.orders.order import Deal, LowestPrice, OtherClub
from model.orders.parser.deals import LOWEST_PRICE_WORDS, PRICE_AFTER_NAME, DealReader, amount_of, club_named
from model.orders.parser.headings import read_heading
from model.orders.parser.notes import AnswerRole, FaultAnswer, excerpt, pass_over
from model.orders.parser.player_lists import LinePart
from model.orders.parser.shape_format import ShapeFormat, ValueContext, one_line_each
from model.orders.parser.statements import Statement
from model.orders.sections import NOTHING
from model.orders.slots import slot_title
from resources.i18n import _

Item = TypeVar("Item")
_ROLES = {
    **{role.value: role for role in StaffRole},
    **dict.fromkeys(("coach",), StaffRole.TRAINER),
    **dict.fromkeys(("arzt", "doktor", "mannschaftsarzt", "vereinsarzt"), StaffRole.DOCTOR),
    **dict.fromkeys(("physio", "physiotherapeut"), StaffRole.MASSEUR),
}
_STAFF_FILLERS = {"a", "an", "the", "and", "our", "ein", "einen", "den", "und", "unseren", "bitte", "please"}
_YES = re.compile(r"(?:yes|ja|x|bitte|please|ja,? bitte|yes,? please)[.!]?")
_GERMAN = {
    "to": "an",
    "from": "von",
    "for": "für",
    "and": "und",
    "at least": "ab",
    "yes": "ja",
    "doctor": "Arzt",
    "trainer": "Trainer",
    "masseur": "Masseur",
}


def order_words() -> dict[str, str]:
    """The small words of these orders, as they are printed."""
    english = {word: word for word in (*_GERMAN, *StaffRole)} | {"at least": "from"}
    return english | _GERMAN if orders_are_in_german() else english


class _ItemsFormat(ShapeFormat[tuple[Item, ...]]):
    """A list whose lines are each read by themselves. An item that is named twice counts once."""

    @abstractmethod
    def items(self, text: str, context: ValueContext) -> Sequence[Item] | None: ...

    @abstractmethod
    def texts(self, value: tuple[Item, ...], labels: Mapping[int, str]) -> Sequence[str]: ...

    @abstractmethod
    def fault(self, typed: str) -> str: ...

    def guesses(self, text: str, context: ValueContext) -> Sequence[str]:
        return ()

    def read(self, statements: Sequence[Statement], context: ValueContext) -> tuple[Item, ...] | None:
        notes, found, is_given = context.notes, list[Item](), False
        for statement in statements:
            for piece, items in self._read_statement(statement, context):
                if items is None:
                    answers = (
                        FaultAnswer(guess, (piece.replaced_by(guess),), role=AnswerRole.OTHER)
                        for guess in self.guesses(piece.text, context)
                    )
                    notes.fault(
                        piece.line, self.fault(excerpt(piece.text)), *answers, pass_over([piece.line])
                    )
                    continue
                found, is_given = [*found, *items], True
                for line in self.lines(statement.key, tuple(items), context.lists.names.labels):
                    notes.understand(piece.line, line)
        return tuple(dict.fromkeys(found)) if is_given else None

    def _read_statement(
        self, statement: Statement, context: ValueContext
    ) -> list[tuple[LinePart, Sequence[Item] | None]]:
        """Lines are first read together, because a wrapped line alone could mean something else.

        If one of several lines is not understood, it may limit the others, and none counts.
        """
        whole = () if says_nothing(statement.value) else self.items(statement.value, context)
        if whole is not None:
            return [(statement.pieces[0], whole)]
        alone = [(piece, self.items(piece.text, context)) for piece in statement.pieces]
        if faulty := [(piece, items) for piece, items in alone if items is None]:
            context.notes.hold_back(statement.lines)
            return list(faulty)
        return alone

    def lines(self, key: Key, value: tuple[Item, ...], labels: Mapping[int, str]) -> Iterable[str]:
        return one_line_each(key, self.texts(value, labels))

    def subjects(self, value: tuple[Item, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return map(item_key, value)


def read_roles(text: str) -> list[StaffRole] | None:
    words = [word for word in re.findall(r"[^\s,;.!+&/]+", fold(text)) if word not in _STAFF_FILLERS]
    return [_ROLES[word] for word in words] if words and _ROLES.keys() >= set(words) else None


class StaffFormat(_ItemsFormat[StaffRole]):
    def items(self, text: str, context: ValueContext) -> Sequence[StaffRole] | None:
        return read_roles(text)

    def texts(self, value: tuple[StaffRole, ...], labels: Mapping[int, str]) -> Sequence[str]:
        return [", ".join(order_words()[role] for role in value)] if value else []

    def fault(self, typed: str) -> str:
        return _('"{text}" is no trainer, doctor or masseur.', text=typed)

    def guesses(self, text: str, context: ValueContext) -> Sequence[str]:
        return [order_words()[role] for role in StaffRole]

    def recognises(self, text: str) -> bool:
        return read_roles(text) is not None

    def subject_text(self, subject: object) -> object:
        return staff_title(str(subject))


class MatchesFormat(_ItemsFormat[str]):
    def items(self, text: str, context: ValueContext) -> Sequence[str] | None:
        hosted = [
            match.slot for match in context.matches.matches if match.at_home and match.slot != "charity"
        ]
        if len(hosted) == 1 and _YES.fullmatch(fold(text)):
            return hosted
        heading = context.matches.heading(text[:200])
        if heading is None or heading.rest or heading.same_as is not None:
            return None
        return (hosted if heading.every_match else heading.slots) or None

    def texts(self, value: tuple[str, ...], labels: Mapping[int, str]) -> Sequence[str]:
        return [slot_title(slot) for slot in value]

    def fault(self, typed: str) -> str:
        return _('"{text}" does not name a match, as in "Matchday 5".', text=typed)

    def guesses(self, text: str, context: ValueContext) -> Sequence[str]:
        return [slot_title(match.slot) for match in context.matches.matches if match.at_home]

    def recognises(self, text: str) -> bool:
        heading = read_heading(text[:200])
        return heading is not None and not heading.rest

    def subject_text(self, subject: object) -> object:
        return slot_title(str(subject))


class ClubsFormat(_ItemsFormat[OtherClub]):
    def items(self, text: str, context: ValueContext) -> Sequence[OtherClub] | None:
        club = club_named(text[:200].removesuffix(":"), context.clubs)
        return [OtherClub(club.id, club.name)] if club and club.name != context.lists.club else None

    def texts(self, value: tuple[OtherClub, ...], labels: Mapping[int, str]) -> Sequence[str]:
        return [club.name for club in value]

    def fault(self, typed: str) -> str:
        return _('"{text}" is not the name of another club.', text=typed)

    def guesses(self, text: str, context: ValueContext) -> Sequence[str]:
        others = [club.name for club in context.clubs if club.name != context.lists.club]
        return get_close_matches(text[:200], others, 3, 0.5)


class DealsFormat(_ItemsFormat[Deal]):
    def items(self, text: str, context: ValueContext) -> Sequence[Deal] | None:
        deal = DealReader(context.lists, context.clubs).read(text)
        return [deal] if deal else None

    def texts(self, value: tuple[Deal, ...], labels: Mapping[int, str]) -> Sequence[str]:
        """A deal for a player who has left the club is not printed."""
        return [_deal_text(deal, labels) for deal in value if labels.keys() >= set(deal.gives)]

    def fault(self, typed: str) -> str:
        return _(
            '"{text}" is no clear deal with another club. Write "Jan Berg to VfL Heidekrug for 300" for a player of '
            'your own, or "Jan Berg from VfL Heidekrug for 300" for one of theirs.',
            text=typed,
        )

    def recognises(self, text: str) -> bool:
        pattern = r"(?i)[^:!?]{2,80} (?:to|an|from|vo[nm]) [^:!?]{2,80} (?:for|für) [0-9][0-9.]*(?: kkj)?"
        return bool(re.fullmatch(pattern, text.strip()))

    def player_ids(self, value: tuple[Deal, ...]) -> Iterable[int]:
        return (id_ for deal in value for id_ in deal.gives)

    def subjects(self, value: tuple[Deal, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return (deal.club.name for deal in value)


def _deal_text(deal: Deal, labels: Mapping[int, str]) -> str:
    words = order_words()

    def share(names: Iterable[str], money: int) -> str:
        return f" {words['and']} ".join([*names, *[str(money)] * (money > 0)]) or "0"

    own, theirs = share((labels[id_] for id_ in deal.gives), -deal.price), share(deal.takes, deal.price)
    first, direction, second = (own, "to", theirs) if deal.gives else (theirs, "from", own)
    return f"{first} {words[direction]} {deal.club.name} {words['for']} {second}"


class PricesFormat(_ItemsFormat[LowestPrice]):
    def items(self, text: str, context: ValueContext) -> Sequence[LowestPrice] | None:
        prices, start = [], 0
        for found in PRICE_AFTER_NAME.finditer(text[:2000]):
            players = context.lists.clearly_named(text[start : found.start()], key_of_kind(LIST))
            if len(players) != 1:
                return None
            prices.append(LowestPrice(players[0].id, amount_of(found)))
            start = found.end()
        return prices if prices and not text[start:].strip(" .,;") else None

    def read(self, statements: Sequence[Statement], context: ValueContext) -> tuple[LowestPrice, ...] | None:
        """Of two prices for one player, the higher is the safer to keep."""
        if (prices := super().read(statements, context)) is None:
            return None
        highest = {each.player: each for each in sorted(prices, key=lambda each: each.amount)}
        if len(highest) < len(prices):
            context.notes.fault(statements[-1].line, _("A player has two lowest prices. The higher is kept."))
        return tuple(each for each in prices if highest[each.player] == each)

    def texts(self, value: tuple[LowestPrice, ...], labels: Mapping[int, str]) -> Sequence[str]:
        word = order_words()["at least"]
        return [f"{labels[each.player]} {word} {each.amount}" for each in value if each.player in labels]

    def fault(self, typed: str) -> str:
        return _('"{text}" does not give a player and a price, as in "Jan Berg from 250".', text=typed)

    def player_ids(self, value: tuple[LowestPrice, ...]) -> Iterable[int]:
        return (each.player for each in value)

    def subjects(self, value: tuple[LowestPrice, ...], name_of: Callable[[int], str]) -> Iterable[object]:
        return (name_of(each.player) for each in value)


def without_prices(text: str) -> str:
    """Put a comma and spaces in place of each lowest price in a list of players."""
    return LOWEST_PRICE_WORDS.sub(lambda found: ",".ljust(len(found[0])), text)


def with_prices_apart(statements: Sequence[Statement], context: ValueContext) -> Iterator[Statement]:
    """Turn `List: Jan Berg from 250` into the listing and a statement for the price of the player before it."""
    lists, key = context.lists, key_of_kind(LIST)
    for statement in statements:
        if statement.key != key or not LOWEST_PRICE_WORDS.search(statement.value):
            yield statement
            continue
        pieces = [replace(piece, text=without_prices(piece.text)) for piece in statement.pieces]
        if not lists.all_match(", ".join(piece.text for piece in pieces), key):
            yield statement  # Nobody is listed without his price, and the whole line is asked about.
            continue
        yield replace(statement, pieces=pieces)
        for index, piece in enumerate(statement.pieces):
            for found in LOWEST_PRICE_WORDS.finditer(piece.text):
                before = [*(each.text for each in pieces[:index]), pieces[index].text[: found.start()]]
                for player in lists.clearly_named(", ".join(before), key)[-1:]:
                    price = LinePart(piece.line, 0, f"{lists.names.labels[player.id]} {amount_of(found)}")
                    yield Statement(
                        key_of_kind(LOWEST_PRICE), piece.line, 0, [price], in_form=statement.in_form
                    )


class SwitchFormat(ShapeFormat[bool]):
    def read(self, statements: Sequence[Statement], context: ValueContext) -> bool | None:
        value = None
        for statement in statements:
            if self.recognises(statement.value) or says_nothing(statement.value):
                value = not says_nothing(statement.value)
                context.notes.understand(statement.line, *self.lines(statement.key, value, {}))
            else:
                text = _('"{text}" is neither yes nor no.', text=excerpt(statement.value))
                yes = FaultAnswer(
                    order_words()["yes"], (statement.pieces[0].replaced_by("yes"),), role=AnswerRole.OTHER
                )
                context.notes.fault(statement.line, text, yes, pass_over(statement.lines))
        return value

    def lines(self, key: Key, value: bool, labels: Mapping[int, str]) -> Iterable[str]:
        return [f"{key.word}: {order_words()['yes'] if value else NOTHING}"]

    def recognises(self, text: str) -> bool:
        return bool(_YES.fullmatch(fold(text)))

    def subjects(self, value: bool, name_of: Callable[[int], str]) -> Iterable[object]:
        return [""] * value
