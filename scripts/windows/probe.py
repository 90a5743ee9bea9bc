"""Runs under Wine. Prints the text of each visible window, with that of its labels, as a JSON list.

With the argument `close`, it also asks these windows to close. With `accept`, it presses their default button.
"""

import ctypes
import json
import sys
from collections.abc import Callable
from ctypes import wintypes

_REQUESTS = {"close": (0x10, 0), "accept": (0x111, 1)}  # These are WM_CLOSE, and WM_COMMAND with IDOK.

if sys.platform == "win32":
    user32 = ctypes.windll.user32

    def listed(enumerate_windows: Callable[..., int], *parent: int) -> list[int]:
        found: list[int] = []

        @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
        def take(window: int, _: int) -> bool:
            found.append(window)
            return True

        enumerate_windows(*parent, take, 0)
        return [window for window in found if user32.IsWindowVisible(window)]

    def text_of(window: int) -> str:
        text = ctypes.create_unicode_buffer(4096)
        user32.GetWindowTextW(window, text, len(text))
        return text.value

    windows = [window for window in listed(user32.EnumWindows) if text_of(window)]
    texts = [map(text_of, [window, *listed(user32.EnumChildWindows, window)]) for window in windows]
    print(json.dumps(["\n".join(each) for each in texts]))
    for request in sys.argv[1:]:
        for window in windows:
            user32.PostMessageW(window, *_REQUESTS[request], 0)
