import os
import subprocess
import sys

import pytest

from gui.launch import advice_for_library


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
