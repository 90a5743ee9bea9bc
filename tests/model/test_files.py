import errno
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model.errors import Refusal
from model.files import decode_text, write_whole

GERMAN = "Verein;Name\r\nSC Köhlau;Jörg Müßig\r\nTuS Grünbach;André Schäfer\r\n"


def test_a_full_disk_leaves_the_older_file_and_no_draft(tmp_path, monkeypatch):
    target = tmp_path / "table.csv"
    write_whole(target, b"old")

    def write_half(path, content):
        path.write_text("ne")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(Refusal, match=r"table\.csv cannot be written: No space"):
        write_whole(target, b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_missing_folder_is_made_only_when_asked_for(tmp_path):
    target = tmp_path / "season" / "round" / "report.pdf"
    with pytest.raises(Refusal, match="cannot be written"):
        write_whole(target, b"new")
    write_whole(target, b"new", make_folders=True)
    assert target.read_bytes() == b"new"


def test_a_folder_of_that_name_is_refused(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(Refusal, match="cannot be written"):
        write_whole(tmp_path / "taken", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and file modes")
def test_a_private_file_behind_a_link_stays_private_and_linked(tmp_path):
    target, link = tmp_path / ("x" * 255), tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    write_whole(link, b"new")
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850", "mac_roman"],
)
def test_every_usual_encoding_gives_the_same_text(encoding):
    assert decode_text(GERMAN.encode(encoding)) == GERMAN


@pytest.mark.parametrize(
    "text", ["„Geht’s noch?“ – Šime Kovaš zahlt 5 €…", "V: Müller•Heim•Sturm", "T: Müller\x1a"]
)
def test_windows_punctuation_is_not_taken_for_another_code_page(text):
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_umlaut_may_come_late_in_a_file(encoding):
    assert decode_text(("Aue,Jan Berg\n" * 20_000 + GERMAN).encode(encoding)).endswith(GERMAN)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.binary(max_size=40))
def test_any_bytes_give_text_that_can_be_stored(data):
    text = decode_text(data)
    assert text.encode().decode() == text
