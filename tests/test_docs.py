import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
INDEX = DOCS / "README.md"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    """Each relative link and picture: as it is written, the file that it leads to, and its anchor."""
    for written in re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`\n]*`", "", prose(page))):
        url = urlsplit(written)
        if not url.scheme:
            yield written, (page.parent / unquote(url.path or page.name)).resolve(), unquote(url.fragment)


def anchors(page):
    """The anchors that GitHub makes from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    return [
        written
        for written, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


def linked_from(*pages):
    return {target for page in pages for _written, target, _anchor in links(page)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_leads_somewhere(page):
    assert broken_links(page) == []


def test_every_page_is_in_the_index():
    assert set(DOCS.rglob("*.md")) - linked_from(INDEX) == {INDEX}


def test_every_picture_is_shown_on_a_page():
    assert set(DOCS.rglob("*.png")) - linked_from(*PAGES) == set()


def test_a_missing_file_picture_or_anchor_counts_as_broken(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `odds` of Hoeneß\n"
        "[good](#the-odds-of-hoeneß) [good](page.md) [outside](https://example.org/x) `[code](code.md)`\n"
        "[file](gone.md) ![picture](gone.png) [anchor](page.md#comment)\n"
        "```\n# comment\n[code](code.md)\n```\n",
        encoding="utf-8",
    )
    assert broken_links(page) == ["gone.md", "gone.png", "page.md#comment"]
