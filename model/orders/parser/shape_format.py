"""What every shape of a value must be able to do, and what it may use for that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from model.orders.keywords import Key
from model.orders.parser.context import ClubFacts
from model.orders.parser.match_names import MatchNames
from model.orders.parser.notes import ParseNotes
from model.orders.parser.player_lists import PlayerLists
from model.orders.parser.statements import Statement
from model.orders.sections import NOTHING

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class ValueContext:
    """What a shape may use while it reads."""

    lists: PlayerLists
    notes: ParseNotes
    lots: Sequence[int] | None  # None for a round whose lots are not known yet.
    lot_names: Mapping[int, str]
    matches: MatchNames
    clubs: Sequence[ClubFacts]

    def without_remarks(self) -> "ValueContext":
        """A copy for trying a value out. Its faults and notes reach nobody."""
        unused = ParseNotes(self.notes.parts)
        return replace(self, notes=unused, lists=self.lists.writing_to(unused))


class ShapeFormat(ABC, Generic[Value]):
    needs_value = True  # Whether a keyword with nothing after it, as on a blank form, is ignored.

    @abstractmethod
    def read(self, statements: Sequence[Statement], context: ValueContext) -> Value | None:
        """Read all the statements of one kind. None means that nothing was understood."""

    @abstractmethod
    def lines(self, key: Key, value: Value, labels: Mapping[int, str]) -> Iterable[str]:
        """Print a value with its keyword, so that `read` gives the same value again."""

    def recognises(self, text: str) -> bool:
        """Whether a text is clearly such a value, even without a keyword and without knowing the squad."""
        return False

    def player_ids(self, value: Value) -> Iterable[int]:
        """The players whose names `lines` needs."""
        return ()

    def subjects(self, value: Value, name_of: Callable[[int], str]) -> Iterable[object]:
        """The `{subject}` of each refusal, if the whole value is refused."""
        return ()

    def subject_text(self, subject: object) -> object:
        """How a refusal shows its subject, which is stored in no particular language."""
        return subject


def one_line_each(key: Key, items: Sequence[str]) -> list[str]:
    return [f"{key.word}: {item}" for item in items or [NOTHING]]
