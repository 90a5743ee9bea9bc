"""`user_path.py add|remove FOLDER` changes the user's PATH. The installer and the uninstaller run it.

NSIS cannot do this itself: its strings end after 1,024 characters, so it would destroy a longer PATH.
"""

import sys


def changed_path(path: str, folder: str, *, add: bool) -> str:
    others = [each for each in path.split(";") if each.rstrip("\\").lower() != folder.lower()] if path else []
    return ";".join([*others, folder] if add else others)


if __name__ == "__main__" and sys.platform == "win32":
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            old, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            old, kind = "", winreg.REG_EXPAND_SZ
        winreg.SetValueEx(key, "Path", 0, kind, changed_path(old, sys.argv[2], add=sys.argv[1] == "add"))
