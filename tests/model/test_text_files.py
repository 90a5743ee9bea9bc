import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.text_files import decode_text

GERMAN = "Verein;Name\r\nSC Köhlau;Jörg Müßig\r\nTuS Grünbach;André Schäfer\r\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850", "mac_roman"],
)
def test_every_usual_encoding_gives_the_same_text(encoding):
    assert decode_text(GERMAN.encode(encoding)) == GERMAN


def test_windows_punctuation_is_not_taken_for_another_code_page():
    text = "„Geht’s noch?“ – Šime Kovaš zahlt 5 €…"
    assert decode_text(text.encode("cp1252")) == text


def test_a_windows_line_added_to_utf8_spoils_neither():
    assert decode_text("Đuro Ağa\n".encode() + "Jörg".encode("cp1252")) == "Đuro Ağa\nJörg"


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.binary(max_size=40))
def test_any_bytes_give_text_that_can_be_stored(data):
    text = decode_text(data)
    assert text.encode().decode() == text
