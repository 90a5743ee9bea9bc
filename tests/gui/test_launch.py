import os
import subprocess
import sys

import pytest

from gui.launch import advice_for_library
from gui.start_failure import FROM_MENU


@pytest.mark.parametrize(
    ("library", "package"),
    [("libEGL.so.1", "libegl1"), ("libxcb-icccm.so.4", "libxcb-icccm4"), ("libdbus-1.so.3", "libdbus-1-3")],
)
def test_a_missing_library_is_named_with_its_package(library, package):
    advice = advice_for_library(f"{library}: cannot open shared object file: No such file or directory")
    assert f"apt install {package} " in advice


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_without_a_screen_the_program_says_what_to_do(variables, pytestconfig):
    others = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [sys.executable, str(pytestconfig.rootpath / "app.py")]
    ended = subprocess.run(command, env=others | variables, capture_output=True, text=True, timeout=120)
    assert ended.returncode == 1
    assert "Start it from a desktop" in ended.stderr
    assert "Traceback" not in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the check under Wine reads the message box of Windows")
@pytest.mark.parametrize(
    ("broken", "reason"),
    [("PySide6", "Qt cannot be loaded: broken"), ("platformdirs", "ImportError: broken")],
)
@pytest.mark.parametrize("from_menu", ["1", ""])
def test_a_failure_at_start_is_shown_in_a_box_if_there_is_no_terminal(
    broken, reason, from_menu, tmp_path, pytestconfig
):
    (tmp_path / f"{broken}.py").write_text("raise ImportError('broken')")
    (tmp_path / "zenity").write_text('#!/bin/sh\necho "$@"\n')
    (tmp_path / "zenity").chmod(0o755)
    variables = {"PATH": str(tmp_path), "PYTHONPATH": str(tmp_path), FROM_MENU: from_menu}
    command = [sys.executable, str(pytestconfig.rootpath / "app.py")]
    ended = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, reason in ended.stderr) == (1, True)
    assert (reason in ended.stdout) == bool(from_menu)
