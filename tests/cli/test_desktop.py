import shutil
import subprocess
import sys

import pytest

from cli.main import main
from gui.start_failure import FROM_MENU

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries belong to Linux")
needs_tools = pytest.mark.skipif(
    not (shutil.which("desktop-file-validate") and shutil.which("update-mime-database")),
    reason="install the packages desktop-file-utils and shared-mime-info",
)


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return tmp_path


@needs_tools
@pytest.mark.parametrize("python", ["/opt/python", '/home/Jörg/my "100%" $ liga\\/python'])
def test_the_entry_is_valid_and_opens_both_file_types(data, monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)
    assert main(["desktop"]) == 0
    entry = data / "applications/hyper-united.desktop"
    validated = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (validated.returncode, validated.stdout) == (0, "")
    patterns, openers = (data / "mime/globs").read_text(), (data / "applications/mimeinfo.cache").read_text()
    for kind, ending in (("x-hyper-united-league", "league"), ("x-bkick-replay", "bkick")):
        assert f"application/{kind}:*.{ending}\n" in patterns
        assert f"application/{kind}=hyper-united.desktop;" in openers


def test_the_entry_starts_this_installation_with_a_message_box_for_failures(data, pytestconfig):
    main(["desktop"])
    start = f'Exec=env {FROM_MENU}=1 "{sys.executable}" "{pytestconfig.rootpath / "app.py"}" %f\n'
    assert start in (data / "applications/hyper-united.desktop").read_text(encoding="utf-8")


def test_removing_the_entry_leaves_the_sample_league(data):
    sample = data / "hyper-united/sample.league"
    sample.parent.mkdir()
    sample.touch()
    main(["desktop"])
    assert len(list(data.rglob("hyper-united.*"))) == 3
    assert main(["desktop", "--remove"]) == 0
    assert (list(data.rglob("hyper-united.*")), sample.exists()) == ([], True)
