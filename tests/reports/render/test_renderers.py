import re
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from reports import document as d
from reports.files import render
from reports.render.shapes import Box, Stroke, bracket_figure, bracket_parts
from tests.reports.reading import Html, pdf_pages, squeezed, text_of

ENDINGS = (".pdf", ".html", ".txt")


def document(*blocks, title="Der Anstoß", **more):
    return d.Document(title, "Round report", "Season 1, round 2", d.Audience.PUBLIC, blocks, **more)


def everywhere(name):
    tie = d.BracketTie(name, "B", "1", "0", name, "aet")
    return (
        d.Section(name),
        d.Heading(name, bookmark=True),
        d.Prose(name),
        d.Callout("N", name),
        d.Facts(((name, name),)),
        d.Verbatim(f"Club: {name}"),
        d.Columns(
            (d.Article(name, name, name), d.MatchReport(name, "B", "1:0", "", (("Goals", name),), name, name))
        ),
        d.table([d.ReportColumn(name, grow=True)], [[name]], name, name),
        d.PlacesChart("Places", (1, 2), ((name, (1, 2)), ("B", (2, 1)))),
        d.Bracket((d.BracketStage("Final", (tie,)),)),
    )


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "name",
    [
        "1. FC A&B <Nord>",
        "A<b & C &amp;",
        "</td><script>{{ 7*7 }}",
        "Şener Özdoğan-Śląski Đurić",
        "Ωμέγα Спартак ★",
    ],
)
def test_a_name_stays_text_in_every_kind_of_block(name, ending):
    assert text_of(document(*everywhere(name)), ending).casefold().count(squeezed(name).casefold()) >= 20


def test_the_page_holds_no_script_and_loads_nothing():
    page = Html(render(document(*everywhere('"><img src=x onerror=1><script>1</script>')), ".html").decode())
    assert not page.tags & {"script", "img", "link", "iframe"}
    assert all(value.startswith("#") for name, value in page.attributes if name in ("href", "src"))


def test_a_letter_that_no_font_has_is_marked_and_not_dropped():
    assert "A\ufffd\ufffdB" in text_of(document(d.Prose("A香川B")), ".pdf")


@settings(max_examples=8)
@given(st.text(max_size=80))
def test_any_text_can_be_typeset(name):
    assert pdf_pages(render(document(*everywhere(name), title=name)))


@pytest.mark.parametrize(
    "holder",
    [
        lambda text: d.Columns((d.Article("Press", text),)),
        lambda text: d.Columns((d.MatchReport("A", "B", "1:0", story=text),)),
        lambda text: d.table([d.ReportColumn(), d.ReportColumn(grow=True)], [["Note", text]]),
        lambda text: d.Verbatim(f"Press: {text}"),
    ],
    ids=["article", "story", "cell", "form"],
)
def test_five_thousand_words_run_over_pages_and_lose_none(holder):
    pages = pdf_pages(render(document(d.Section("Press"), holder(" ".join(f"w{n}x" for n in range(5000))))))
    assert len(pages) > 2
    assert re.findall(r"w(\d+)x", "".join(pages)) == [str(n) for n in range(5000)]


def test_one_endless_word_is_broken_and_kept():
    blocks = d.Columns((d.Article("Press", "ü" * 3000),)), d.Facts((("Goals", "ö" * 900),))
    text = text_of(document(*blocks), ".pdf")
    assert (text.count("ü"), text.count("ö")) == (3000, 900)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_match_is_torn_across_pages(paper):
    matches = tuple(
        d.MatchReport(
            f"Home{n}x", "B", "1:0", "", (("Goals", "C"),), "Head", "word " * (n * 37 % 190) + f"End{n}x"
        )
        for n in range(30)
    )
    pages = pdf_pages(render(document(d.Heading("Matchday"), d.Columns(matches), paper=paper)))
    assert len(pages) > 2
    assert all(re.findall(r"Home(\d+)x", page) == re.findall(r"End(\d+)x", page) for page in pages)
    assert sorted(map(int, re.findall(r"Home(\d+)x", "".join(pages)))) == list(range(30))
    assert all("Matchday(continued)Home" in page for page in pages[1:])


def places(*blocks):
    """Page and left edge of each piece of text."""
    found = {}
    for number, page in enumerate(PdfReader(BytesIO(render(document(*blocks)))).pages):

        def note(text, matrix, text_matrix, *_font, number=number):
            found[text.strip()] = (number, matrix[4] + text_matrix[4] > 290)

        page.extract_text(visitor_text=note)
    return found


def test_a_lone_match_stands_across_the_page_above_its_story():
    found = places(d.Columns((d.MatchReport("Home", "Away", "1:0", "", (), "Head", "Story"),)))
    assert (found["Home"], found["Head"], found["Away"]) == ((0, False), (0, False), (0, True))


def test_two_tables_stay_side_by_side_when_only_the_shorter_would_fit():
    filler, short, long = (
        d.table([d.ReportColumn()], [[name]] * n) for name, n in (("f", 47), ("s", 3), ("l", 15))
    )
    found = places(filler, d.Columns((short, long)))
    assert (found["f"], found["s"], found["l"]) == ((0, False), (1, False), (1, True))


def test_a_bracket_that_nearly_fits_is_drawn_smaller_on_the_same_page():
    bracket = d.Bracket((d.BracketStage("Stage", tuple(d.BracketTie(f"H{n}x", "B") for n in range(16))),))
    for lines, page in ((12, 0), (32, 1)):
        found = places(d.table([d.ReportColumn()], [["f"]] * lines), d.Heading("Road"), bracket)
        assert found["Road"][0] == found["H15x"][0] == page


def test_a_long_name_breaks_at_its_hyphen():
    name = "Oberunterhausen-Niederwaldkirchen"
    cells = d.table([d.ReportColumn(grow=True)] * 2, [[name, name]])
    for block in (d.MatchReport(name, "B", "1:0"), cells):
        assert "Niederwaldkirchen" in places(d.Columns((block, block)))


def test_a_byline_stays_with_the_end_of_its_article():
    for lines in range(10, 14):
        other = d.Article("Other", "text\n" * 7)
        found = places(d.Columns((d.Article("Head", "word\n" * lines + "End", "Signed"), other)))
        assert found["Signed"] == found["End"]


def test_contents_and_bookmarks_lead_to_the_page_of_each_section():
    long = d.table([d.ReportColumn("Head")], ([n] for n in range(130)))
    content = render(
        document(d.Contents("Contents"), d.Section("First"), long, d.Section("Second"), d.Prose("End"))
    )
    reader, pages = PdfReader(BytesIO(content)), pdf_pages(content)
    marks = [(mark.title, reader.get_destination_page_number(mark) + 1) for mark in reader.outline]
    assert marks == [("First", 1), ("Second", 3)]
    assert "First1Second3" in pages[0]
    assert "SecondEnd" in pages[2]
    assert all("Head" in page and f"Page{number}" in page for number, page in enumerate(pages, 1))


def test_the_paper_is_as_chosen_and_every_font_is_embedded():
    page = PdfReader(BytesIO(render(document(*everywhere("Ä★"), paper="Letter")))).pages[0]
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_document_says_whom_it_is_for_in_its_own_language(ending):
    private = replace(document(language="de"), audience=d.Audience.MANAGER, recipient="FC Nord")
    assert squeezed("nur für den Manager: FC Nord") in text_of(private, ending)
    assert squeezed("for the GM only") in text_of(replace(document(), audience=d.Audience.GM), ending)


def test_a_document_for_one_manager_must_name_his_club():
    with pytest.raises(ValueError, match="names a club"):
        replace(document(), audience=d.Audience.MANAGER)


def test_the_same_document_gives_the_same_bytes():
    assert render(document(*everywhere("A"))) == render(document(*everywhere("A")))


def test_the_bracket_joins_each_winner_to_his_next_tie_without_crossing():
    semis = d.BracketStage(
        "Semis", (d.BracketTie("A", "B", "1", "0", "A"), d.BracketTie("C", "D", "0", "1", "D"))
    )
    figure = bracket_figure((semis, d.BracketStage("Final", (d.BracketTie("D", "A"),))), 500)
    upper, lower, final = (shape for shape in figure.shapes if isinstance(shape, Box))
    joins = [(s.points[0][1], s.points[-1][1]) for s in figure.shapes if isinstance(s, Stroke)]
    assert joins == [(box.y + box.height / 2, final.y + final.height / 2) for box in (upper, lower)]


def test_a_cup_stage_too_large_to_draw_is_listed():
    stages = tuple(
        d.BracketStage(f"Of {n}", tuple(d.BracketTie(f"H{n}/{i}x", "B") for i in range(n)))
        for n in (64, 32, 16)
    )
    assert bracket_parts(d.Bracket(stages)) == (stages[:2], stages[2:])
    assert len(re.findall(r"H\d+/\d+x", text_of(document(d.Bracket(stages)), ".pdf"))) == 112
