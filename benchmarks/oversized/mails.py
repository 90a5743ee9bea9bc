"""Mails, mailboxes and typed orders, for a league of two clubs."""

from base64 import encodebytes
from collections.abc import Callable

from benchmarks.oversized.tables import HEADER, word

_NAMES = ("Berg", "Alt", "Roth", "Lang", "Kurz", "Wolf", "Beck", "Horn", "Busch", "Graf", "Kern")
SQUADS = (
    HEADER
    + "".join(
        f"{club},Jo {name},{row},I,5\n"
        for club in ("Aue", "Bonn")
        for name, row in zip(_NAMES, "TAVVVMMMSSS", strict=True)
    )
).encode()
ORDER = "Club: Aue\nTrain: Berg\n"


def mail(headers: str, body: str) -> bytes:
    return f"From: jo@example.org\nMIME-Version: 1.0\n{headers}\n\n{body}".encode()


def multipart(parts: list[str]) -> bytes:
    return mail(
        "Content-Type: multipart/mixed; boundary=b", "".join(f"--b\n{part}\n" for part in parts) + "--b--\n"
    )


def with_attachments(content: bytes, times: int) -> bytes:
    head = "Content-Type: application/octet-stream; name=order\nContent-Transfer-Encoding: base64\n\n"
    return multipart([f"\n{ORDER}", *[head + encodebytes(content).decode()] * times])


def html(markup: str) -> bytes:
    return mail("Content-Type: text/html", f"<p>Club: Aue</p>{markup}")


def nested(depth: int, body: str) -> bytes:
    inner = "".join(
        f"--b{n}\nContent-Type: multipart/alternative; boundary=b{n + 1}\n\n" for n in range(depth)
    )
    return mail("Content-Type: multipart/mixed; boundary=b0", f"{inner}--b{depth}\n{body}")


def _typed(line: str, size: int = 195_000) -> bytes:
    """Repeats a line until the order is just within the limits."""
    return (ORDER + line * min(size // len(line.encode()), 7990 // line.count("\n"))).encode()


def mailbox(mails: int) -> bytes:
    dated = (mail(f"Date: 2 Mar {2000 + n} 10:00 +0100", ORDER) for n in range(mails))
    return b"".join(b"From jo@example.org Mon Mar  2 10:00:00 2026\n" + each for each in dated)


_MERGED = "<table><tr>" + "<td>x" * 200 + "<tr><td>T<td colspan=199>"
FILES: dict[str, Callable[[], bytes]] = {
    "ordinary.eml": lambda: mail("Subject: Order", ORDER),
    "long-subject.eml": lambda: mail("Subject:" + " =?utf-8?q?a?=" * 200_000, ORDER),
    "long-sender.eml": lambda: mail("From: " + '"a" (' * 200_000, ORDER),
    "many-headers.eml": lambda: mail("A: b\n" * 600_000 + "Subject: Order", ORDER),
    "folded-header.eml": lambda: mail("Subject: a" + "\n b" * 600_000, ORDER),
    "many-parts.eml": lambda: multipart(["Content-Type: text/plain\n\nx"] * 100_000),
    "bare-parts.eml": lambda: multipart(["\nx"] * 100_000),
    "part-headers.eml": lambda: multipart(
        [f"Content-Type: text/plain; n={n}{'; a=(b)' * 300}\n\nx" for n in range(900)]
    ),
    "nested-parts.eml": lambda: nested(300, "\nx"),
    "nested-html.eml": lambda: nested(15, "Content-Type: text/html\n\n" + "<b></b>" * 24_000 + "Club: Aue"),
    "many-lines.eml": lambda: nested(15, "Content-Type: image/png\n\n" + "x\n" * 600_000),
    "fewer-lines.eml": lambda: nested(15, "Content-Type: image/png\n\n" + "x\n" * 49_000),
    "carriage-returns.eml": lambda: mail("Subject: Order", "\r" * 5_000_000),
    "forwarded-mails.eml": lambda: multipart(
        [f"Content-Type: message/rfc822\n\nSubject: {n}\n\n{ORDER}# {n}" for n in range(490)]
    ),
    "forwarded-texts.eml": lambda: multipart(
        [
            f"Content-Type: message/rfc822\n\nSubject: a\n\n{ORDER}# {n}\n" + "T: Berg\n" * 85
            for n in range(90)
        ]
    ),
    "unknown-attachments.eml": lambda: with_attachments("ä\n".encode("cp1252") * 500, 900),
    "punycode.eml": lambda: mail(
        "Content-Type: text/plain; charset=punycode", "a" * 300_000 + "-" + "b" * 400_000
    ),
    "open-tags.eml": lambda: html("<a " * 100_000),
    "open-comments.eml": lambda: html("<!--x>" * 49_000),
    "open-quotes.eml": lambda: html("<a b='>' " * 49_000 + "c='>"),
    "many-tags.eml": lambda: html("<b></b>" * 1_000_000),
    "many-attributes.eml": lambda: html("<a " + "b " * 900_000 + ">"),
    "fewer-attributes.eml": lambda: html("<a " + "b " * 249_000 + ">"),
    "line-breaks.eml": lambda: html("<br>" * 49_000),
    "wide-table.eml": lambda: html(
        "<table><tr>" + "<td>x" * 200 + "<tr><td colspan=199 rowspan=9><td>x" * 16_000
    ),
    "merged-cells.eml": lambda: html(_MERGED * 4 + "x" * 1000),
    "struck-spaces.eml": lambda: html("<s>" + "x" + " " * 1_000_000),
    "many-styles.eml": lambda: mail(
        "Content-Type: multipart/alternative; boundary=b",
        "--b\nContent-Type: text/html\n\n" + "style='" * 250_000,
    ),
    "many-orders.mbox": lambda: mailbox(2000),
    "empty-mails.mbox": lambda: b"From a 10:00\n\n" * 50_000,
    "many-lines.txt": lambda: (ORDER + "T: Berg\n" * 20_000).encode(),
    "many-headings.txt": lambda: _typed("Matchday 1\nT: Berg\n"),
    "many-clubs.txt": lambda: _typed("Club: Bonn\nTrain: Alt\nClub: Aue\nTrain: Berg\n"),
    "fewer-clubs.txt": lambda: _typed("Club: Bonn\nTrain: Alt\nClub: Aue\nTrain: Berg\n", 4300),
    "empty-lines.txt": lambda: _typed("\n"),
    "short-lines.txt": lambda: _typed("x\n"),
    "fewer-short-lines.txt": lambda: _typed("x y\n\n", 9000),
    "quoted-lines.txt": lambda: _typed("> T: Berg\nx\n"),
    "long-quote.txt": lambda: _typed("> T: Berg\n"),
    "many-names.txt": lambda: _typed("V: " + "Berg Alt, " * 190 + "\n"),
    "unknown-names.txt": lambda: (
        ORDER + "".join(f"Sell: {', '.join(word(n + 200 * k) for n in range(200))}\n" for k in range(100))
    ).encode(),
    "many-keywords.txt": lambda: _typed("T: Berg " * 240 + "\n"),
    "many-conditions.txt": lambda: _typed("Sell: Berg if " + "Alt is out and " * 120 + "Roth is out\n"),
    "many-sentences.txt": lambda: _typed("Sell Berg. " * 170 + "\n"),
    "many-bids.txt": lambda: _typed("Bid: " + "1 500, " * 270 + "\n"),
    "many-talents.txt": lambda: (ORDER + "".join(f"Talent: S Jo {word(n)}\n" for n in range(900))).encode(),
    "one-line.txt": lambda: _typed("Berg " * 38_000 + "\n"),
}
