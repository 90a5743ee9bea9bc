import pytest

from model.errors import Refusal
from reports.document import Audience, Document
from reports.files import file_name, save_document
from reports.print_order import collate


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("1. FC A&B <Nord>", "1. FC A&B Nord"),
        ("../../Rot/Weiß\nEssen\\..", "Rot Weiß Essen"),
        ("CON", "_CON"),
        ("nul.txt", "_nul.txt"),
        ("???", "_"),
        ("ü" * 200, "ü" * 60),
    ],
)
def test_a_file_name_is_one_plain_name_on_every_system(text, name):
    assert file_name(text) == name


def test_an_unknown_ending_is_refused(tmp_path):
    with pytest.raises(Refusal, match="docx"):
        save_document(Document("A", "B", "C", Audience.PUBLIC, ()), tmp_path / "a.docx")


@pytest.mark.parametrize("duplex", [False, True])
def test_no_sheet_of_paper_carries_two_clubs(duplex):
    counts = [[3, 1, 1], [3, 2, 1], [3, 2, 2]]
    pages = collate(counts, duplex=duplex)
    printed = [page for page in pages if page]
    assert printed == sorted(set(printed))
    assert len(printed) == sum(map(sum, counts))
    for sides in zip(pages[::2], pages[1::2], strict=True):
        assert len({page[: 2 if duplex else 1] for page in sides if page}) == 1


def test_a_single_document_gets_no_blank_page():
    assert None not in collate([[3]], duplex=True)
