import errno
import sys
from pathlib import Path

import pytest

from model.errors import Refusal
from model.files import write_whole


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
