"""Feeds damaged input to the readers of orders, mails, formulas and replays. Each must give a result or a refusal.

    python scripts/fuzz.py [--seconds 120] [--seed 1] [--case N] [TARGET ...]

A case is made from its target, the seed, its number, and texts of the program and its tests. So `--case` repeats one
only on the same commit. The exit code is 1 if a case raised another exception, or took
more than three seconds of CPU time.
"""

import argparse
import gzip
import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from email.message import EmailMessage
from fractions import Fraction
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.bkick.statistics import Statistics
from engine.dice import Dice
from engine.formulas import FormulaError, evaluate_formula
from model.bkick.replay_file import read_replay
from model.errors import Refusal
from model.inbox.actions import accept_choice
from model.inbox.forms import order_form, receipt
from model.inbox.mail_files import UnpackedMails, unpack_mail, unpack_text
from model.inbox.messages import round_messages
from model.inbox.parser_context import parser_context
from model.inbox.review import reviews
from model.inbox.unrelated import sort_and_receive
from model.league.calendar import require_open_round
from model.league.formulas import formula_fault_text
from model.league.rule_sets import load_rules, with_values
from model.orders.parser.parse import OrderText, read_order
from model.sample.league import write_sample
from model.store.league_file import League

ROOT = Path(__file__).resolve().parent.parent
SLOW_SECONDS = 3
_TOKEN = re.compile(r"\w+|\s|.", re.DOTALL)
_ODD = [
    *"\n\n\n\t\r\0 ,,;:.-–/\\|#>*_~=+()[]{}<>\"'„%&?!@²½٣İßẞ\u0301\u200b\u2028\ufeff😀",
    *("0", "-1", "007", "1.000", "0,5", "1e9", "9" * 20, "9" * 5000, "~~", "> ", "\n\n", "\n  "),
]
_MAIL_WORDS = [
    *("\nContent-Type: ", "message/rfc822", "multipart/alternative", "message/delivery-status", "text/html"),
    *(
        "; charset=",
        "utf-16",
        "utf-7",
        "hex",
        "; name*=",
        "; name*0*=utf-8''%",
        "; format=flowed",
        "; boundary=",
    ),
    *("\nContent-Transfer-Encoding: ", "base64", "x-uuencode", "=?utf-8?b?", "=?x?q?=FF?=", "?=", "\nFrom: "),
    *(
        "\nDate: 1 Jan 0001 00:00 +2359",
        "\nDate: 31 Dec 9999 23:59:59 -0000",
        "<table>",
        "<td colspan=",
        "</table>",
    ),
    *("<tr>", "<blockquote>", "<pre>", "<s>", "<!--", "<![", "<script>", "&#", "&#x110000;", "&#55296;"),
]
_FORMULAS = ("10000 + die(2000)", "max(0, (a - b) * 0.5) if a > 3 and not b else round(a / 7) ** 2", "a // b")
_FORMULA_WORDS = (
    "**",
    "//",
    "min(",
    "die(",
    " if ",
    " else ",
    " or ",
    "<=",
    "a",
    "b",
    "True",
    "None",
    "1j",
    "f''",
)
_JSON_WORDS = (
    "null",
    "true",
    "NaN",
    "1e999",
    "1e308",
    "[]",
    "{}",
    '""',
    '"goal"',
    '"kick"',
    '"\\ud800"',
    "22",
)


class Target(NamedTuple):
    make: Callable[[Random], str]
    read: Callable[[str], object]


def mutated(random: Random, text: str, words: Sequence[str]) -> str:
    tokens = _TOKEN.findall(text)
    for _change in range(random.choice((1, 1, 2, 3, 6, 12))):
        start = random.randrange(len(tokens) + 1)
        span = slice(start, start + random.choice((0, 1, 1, 1, 2, 3, 8)))
        kind = random.random()
        if kind < 0.75:
            tokens[span] = [random.choice(words if kind < 0.5 else _ODD)]
        elif kind < 0.85:
            del tokens[span]
        elif kind < 0.92:
            tokens[span] = random.choices(tokens or [""], k=2)
        else:  # A long repetition shows up a regular expression that backtracks.
            piece = "".join(tokens[span]) or random.choice(_ODD)
            tokens[span] = [
                piece * max(2, random.choice((5, 60, 60, 380, 380, 1900, 1900, 20_000)) // len(piece))
            ]
    return "".join(tokens)


class OrderFuzzer:
    """Starts from the orders and forms of a league, and mixes in the manual's examples with that league's names."""

    def __init__(self, league: League) -> None:
        self._league = league
        with league.read() as db:
            now = require_open_round(db)
            self._context = parser_context(db, now)
            self._orders = {message.club_id: message.text for message in round_messages(db, now.id)}
        self._forms = {club.id: order_form(league, club.id) for club in self._context.clubs}
        pages = ("orders", "shorthand", "conditions", "club-life", "oberfoul", "replies")
        manual = "".join((ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8") for page in pages)
        blocks = "".join(re.findall(r"(?ms)^```\w*\n(.*?)^```", manual)).splitlines()
        self._examples = [*filter(None, blocks), *re.findall(r"`([^`\n]+)`", manual)]

    def text(self, random: Random) -> str:
        club = random.choice(self._context.clubs)
        names = [player.name.split()[-1] for player in club.squad]
        order, form = self._orders.get(club.id, ""), self._forms[club.id]
        examples = [
            re.sub(r"(?<=[ ,(])[A-Z][a-zäöü]{2,}", lambda old: random.choice((old[0], *names[:4])), example)
            for example in random.choices(self._examples, k=8)
        ]
        typed = "\n".join([f"Club: {club.name}", *examples[:4]]) + "\n"
        quoted = "".join(f"> {line}\n" for line in form.splitlines())
        start = random.choice(
            (order, typed, typed, typed, form, f"{typed}\nAm 1.2.2026 schrieb GM:\n{quoted}")
        )
        words = [*names, *examples, *(f"\n{each}\n" for each in examples), *" ".join(examples).split()]
        return mutated(random, start, words)

    def read_text(self, text: str) -> None:
        for mail in unpack_text(text, "typed").mails:
            read_order(OrderText(mail.text), self._context)
        if len(text) % 5 == 0:  # Storing an order takes several times as long as reading it.
            self._take_in(unpack_text(text, "typed"))

    def mail(self, random: Random) -> str:
        text, mail = self.text(random)[: random.choice((100, 100, 600))], EmailMessage()
        mail["From"], mail["Subject"] = "Jörg <jo@example.org>", "Re: Zug für Runde 2"
        mail["Date"] = "Mon, 02 Mar 2026 10:00:00 +0100"
        mail.set_content(text, cte=random.choice(("8bit", "quoted-printable", "base64")))
        if random.random() < 0.6:
            rows = text.replace("\n", "<tr><td>").replace(":", "<td colspan=2>")
            mail.add_alternative(f"<p><s>x</s></p><table><tr><td>{rows}</table>", subtype="html", cte="8bit")
            mail.set_boundary("inner")
        if random.random() < 0.4:
            mail.add_attachment(text.encode(), "application", "octet-stream", filename="Züge.txt")
            mail.set_boundary("outer")
        source = bytes(mail).decode("latin-1")
        if random.random() < 0.2:
            source = f"From: gm@example.org\nContent-Type: message/rfc822\n\n{source}"
        return mutated(random, source, _MAIL_WORDS)

    def read_mail(self, source: str) -> None:
        unpacked = unpack_mail(source.encode("latin-1", "replace"), "mail")
        if len(source) % 5 == 0:
            self._take_in(unpacked)

    def _take_in(self, unpacked: UnpackedMails) -> None:
        with self._league.rehearse() as db:
            arrivals = sort_and_receive(db, unpacked.mails).arrivals
            for review in reviews(db, [arrival.message_id for arrival in arrivals[:2]]):
                if choices := [choice for fault in review.reading.faults for choice in fault.choices]:
                    accept_choice(db, review.id, choices[len(review.printed) % len(choices)])
                if review.club:
                    receipt(db, review.club.id)


def read_formula(formula: str) -> None:
    try:
        evaluate_formula(formula, {"a": Fraction(9, 2), "b": len(formula) % 3}, Dice("fuzz"))
    except FormulaError as error:
        formula_fault_text("spectators", error)
    if len(formula) % 20 == 0:
        with_values(load_rules(), {"spectators": formula})


def replay_target(path: Path) -> Target:
    text = (ROOT / "tests/model/bkick/version-1.jsonl").read_text(encoding="utf-8")
    values = [found.span() for found in re.finditer(r'-?[\d.]+|"\w*"(?!:)', text)]

    def make(random: Random) -> str:
        start, end = random.choice(values)
        other = text[:start] + random.choice((*_JSON_WORDS, text[slice(*random.choice(values))])) + text[end:]
        return other if random.random() < 0.6 else mutated(random, text, _JSON_WORDS)

    def read(lines: str) -> None:
        packed = bytearray(gzip.compress(lines.encode(), mtime=0))
        if len(lines) % 10 == 0:
            packed[sum(packed) % len(packed)] ^= len(lines) // 10 % 256
        path.write_bytes(packed)
        Statistics(read_replay(path))

    return Target(make, read)


@contextmanager
def targets(folder: Path, rule_set: str = "hyper-united") -> Iterator[dict[str, Target]]:
    write_sample(folder / "fuzz.league", rounds=1, seed=1, sizes=(4,), rules=load_rules(rule_set))
    with League.open(folder / "fuzz.league") as league:
        orders = OrderFuzzer(league)
        yield {
            "text": Target(orders.text, orders.read_text),
            "mail": Target(orders.mail, orders.read_mail),
            "formula": Target(
                lambda random: mutated(random, random.choice(_FORMULAS), _FORMULA_WORDS), read_formula
            ),
            "replay": replay_target(folder / "fuzz.bkick"),
        }


def run_case(target: Target, seed: int, number: int) -> str:
    """Returns the traceback of an exception that is no refusal, or an empty text."""
    case = target.make(Random(f"{seed}/{number}"))
    try:
        with suppress(Refusal):
            target.read(case)
    except Exception:
        return traceback.format_exc(limit=-4)
    return ""


def fuzz(name: str, target: Target, seed: int, numbers: Iterator[int], seconds: float) -> int:
    """Prints the first case that fails at each place, and each slow case. Returns how many it has printed."""
    end, places, done = time.process_time() + seconds, set[str](), 0
    for number in numbers:
        start, done = time.process_time(), done + 1
        fault = run_case(target, seed, number)
        if not fault and (taken := time.process_time() - start) > SLOW_SECONDS:
            fault = f"It took {taken:.1f} s."
        place = "".join(re.findall(r"File .*", fault)) or f"case {number}"
        if fault and place not in places:
            places.add(place)
            print(f"{name} --seed {seed} --case {number}\n{fault[:2000]}", flush=True)
        if time.process_time() > end:
            break
    print(f"{name}: {done} cases, {len(places)} findings", flush=True)
    return len(places)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="text, mail, formula or replay (all)")
    parser.add_argument("--seconds", type=float, default=120, help="of CPU time for each target")
    parser.add_argument("--seed", type=int, default=1, help="An even seed plays by the Oberfoul rules.")
    parser.add_argument("--case", type=int, help="print and run only this case")
    args, findings = parser.parse_args(), 0
    rule_set = "hyper-united" if args.seed % 2 else "oberfoul"
    with TemporaryDirectory() as folder, targets(Path(folder), rule_set) as known:
        if unknown := [name for name in args.targets if name not in known]:
            parser.error(f"there is no target {unknown[0]}, only {', '.join(known)}")
        for name in args.targets or known:
            if args.case is not None:
                print(ascii(known[name].make(Random(f"{args.seed}/{args.case}"))))
            numbers = count() if args.case is None else iter([args.case])
            findings += fuzz(name, known[name], args.seed, numbers, args.seconds)
    return int(findings > 0)


if __name__ == "__main__":
    sys.exit(main())
