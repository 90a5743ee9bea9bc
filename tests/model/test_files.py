import errno
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from model import files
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
    with pytest.raises(Refusal, match=r"table\.csv cannot be written: the disk is full"):
        write_whole(target, b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.fixture
def held(tmp_path, monkeypatch):
    """`held(n)` gives a file that Windows refuses to replace the first n times."""
    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    monkeypatch.setattr(files, "_PAUSES_SECONDS", (0, 0, 0))
    target, replace = tmp_path / "round.pdf", Path.replace
    target.write_bytes(b"old")

    def hold(times):
        refusals = [PermissionError(errno.EACCES, "Access is denied")] * times

        def refusing(draft, path):
            if refusals:
                raise refusals.pop()
            replace(draft, path)

        monkeypatch.setattr(Path, "replace", refusing)
        return target

    return hold


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_replaced(held, tmp_path):
    write_whole(held(3), b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_stays_open_in_another_program_is_kept_and_the_cause_is_named(held, tmp_path):
    with pytest.raises(Refusal, match=r"round\.pdf cannot be written: It is open in another program"):
        write_whole(held(99), b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace a file that is open")
def test_windows_does_not_replace_a_file_that_is_open(tmp_path):
    with (tmp_path / "round.pdf").open("wb"), pytest.raises(Refusal, match="open in another program"):
        write_whole(tmp_path / "round.pdf", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["round.pdf"]


@pytest.mark.parametrize(("length", "is_too_long"), [(1, False), (250, True)])
def test_a_path_that_is_too_long_for_windows_is_not_called_missing(
    tmp_path, monkeypatch, length, is_too_long
):
    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    with pytest.raises(Refusal) as refusal:
        write_whole(tmp_path / ("x" * length) / "round.pdf", b"new")
    assert ("too long for Windows" in str(refusal.value)) == is_too_long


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


def test_a_read_only_folder_is_named(tmp_path, monkeypatch):
    def denied(*_arguments):
        raise PermissionError(13, "Permission denied", ".hidden.part")

    monkeypatch.setattr(
        "pathlib.Path.write_bytes", denied
    )  # The tests may run as root, who can write anywhere.
    monkeypatch.setattr("os.access", lambda *_arguments: False)
    with pytest.raises(Refusal) as refusal:
        write_whole(tmp_path / "round.pdf", b"new")
    assert (
        str(refusal.value)
        == f"{tmp_path / 'round.pdf'} cannot be written: the folder {tmp_path} is read-only"
    )
