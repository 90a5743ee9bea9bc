"""Builds a club's page as one HTML file, and the link that opens the same data on the league's website."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from string import Formatter
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from engine.players import AGES, Row
from engine.rules import Rules
from model.clubs.crest_design import Crest
from model.ledger.text import REASONS
from model.matches.text import row_name
from model.orders.condition_text import condition_words
from model.orders.keywords import KIND_OF_KEY, LINEUP_KEYS, Key
from model.report_data.options import report_options
from model.report_data.order_page import order_page_data
from model.store.league_file import League
from reports.files import file_name
from reports.order_page.scripts import FOLDER, joined_script, script_phrases
from reports.page_setup import deadline_text, reading_for_report
from reports.render.crests import crest_uri
from resources.i18n import _, current_locale, in_language, plural

PAGE_ON_THE_WEBSITE = "order.html"
_PLURALS_UP_TO = 30  # A larger number gets the same form as this one.
PageCrests = Mapping[str, tuple[Crest, str]]  # This has a crest and its picture's address, by club name.


def _json(value: object) -> str:
    """JSON without a `<`, so that no text in it can end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def pages_data(league: League) -> dict[int, str]:
    """The data of every club's page as JSON, by club id. Between seasons there is none."""
    with reading_for_report(league):
        website = report_options(league).web_address
        address = {"address": website and website + PAGE_ON_THE_WEBSITE}
        return {
            club_id: _json(
                data | address | {"deadline": data["deadline"] and deadline_text(data["deadline"])}
            )
            for club_id, data in order_page_data(league).items()
        }


def club_page(data: str, crest: Crest | None = None) -> bytes:
    """The page that holds this data, which comes from `pages_data`."""
    plain = json.loads(data)
    crests = {plain["club"]: (crest, crest_uri(crest))} if crest else {}
    return _page(plain["language"], f"{plain['club']} · {plain['title']}", _json(plain), crests)


def page_without_data(language: str, crests: PageCrests | None = None) -> bytes:
    """The page for the league's website. It takes a club's data from the fragment of a `page_link`."""
    with in_language(language):
        return _page(language, _("Your order"), "", crests or {})


def page_attachment(data: str, crest: Crest | None = None) -> tuple[str, bytes]:
    """The file name and the content of the page as an attachment."""
    plain = json.loads(data)
    return file_name(f"{plain['club']} {plain['title']}") + ".html", club_page(data, crest)


def page_link(address: str, data: str) -> str:
    """The link to the page without data at `address`. A browser never sends the part after `#` to a server."""
    return f"{address}#{urlsafe_b64encode(zlib.compress(data.encode(), 9)).decode().rstrip('=')}"


def page_paragraphs(data: str) -> list[str]:
    """What a letter says about its page. It has only the page's address, which keeps the archive small."""
    attached = _("The easiest way to order is the attached page. Open it in a browser on your computer.")
    address = json.loads(data)["address"]
    on_a_phone = _("On a phone, use this link instead. Keep it to yourself, since it holds your club's data:")
    return [attached, *([f"{on_a_phone}\n{address}"] if address else ())]


def with_page_link(body: str, data: str) -> str:
    """A letter's text as it is sent, with the whole link in place of the page's address."""
    address = data and json.loads(data)["address"]
    return body.replace(f"\n{address}\n", f"\n{page_link(address, data)}\n", 1) if address else body


def _page(language: str, title: str, data: str, crests: PageCrests) -> bytes:
    # Each character of a name is escaped for CSS, so that no name can end the style sheet.
    escaped = {"".join(f"\\{ord(char):06x}" for char in name): crest for name, crest in crests.items()}
    return _template().render(title=title, data=data, crests=escaped, **_shared_parts(language)).encode()


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, undefined=StrictUndefined)
    return environment.from_string((FOLDER / "page.html.j2").read_text(encoding="utf-8"))


@cache
def _shared_parts(language: str) -> dict[str, str]:
    styles = "".join(file.read_text(encoding="utf-8") for file in sorted(FOLDER.glob("styles/*.css")))
    with in_language(language):
        return {
            "language": language,
            "styles": styles,
            "script": joined_script(),
            "script_hash": b64encode(sha256(joined_script().encode()).digest()).decode(),
            "program": _json(_program_facts()),
            "no_script": _(
                "This page needs a browser that runs scripts. Save it and open it on a computer, or use the "
                "link or the order form in the mail."
            ),
        }


def _program_facts() -> dict[str, Any]:
    """What is the same for every league of the current language. `resources/order_page/words.js` reads it."""
    phrases = script_phrases()
    return {
        "locale": current_locale().replace("_", "-"),
        "phrases": {texts[0]: _(texts[0]) for texts in phrases if len(texts) == 1},
        "plurals": {texts[0]: _plural_forms(*texts) for texts in phrases if len(texts) == 2},
        "keywords": {key.value: key.word for key in (*LINEUP_KEYS, *KIND_OF_KEY, Key.MESSAGE)},
        "rows": {row.value: row_name(row) for row in Row},
        "reasons": {code: _(phrase) for code, phrase in REASONS.items()},
        "conditions": condition_words(),
        "ages": AGES,
        "rules": Rules().model_dump(mode="json"),
    }


def _plural_forms(one: str, many: str) -> dict[str, Any]:
    """The language's forms of a phrase with their placeholders left in, and which form each number takes."""
    names = {name: f"{{{name}}}" for _text, name, _spec, _how in Formatter().parse(many) if name}
    texts = [plural(one, many, n, **names) for n in range(_PLURALS_UP_TO + 1)]
    forms = list(dict.fromkeys(texts))
    return {"forms": forms, "choice": [forms.index(text) for text in texts]}
