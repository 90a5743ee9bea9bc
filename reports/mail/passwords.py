"""Keeps the passwords of the mail and the website in the system's keyring.

Each is stored under its user, host and port. So a password is never sent to another server, even if a typo,
an undo or somebody else's league file changes the settings.
"""

from contextlib import suppress

from model.errors import Refusal
from model.mail_log.settings import ServerLogin
from resources.i18n import _


def _entries(settings: ServerLogin) -> list[tuple[str, str]]:
    return [(f"Hyper-United GM {server.protocol}://{server}", settings.user) for server in settings.servers]


def has_keyring() -> bool:
    """Whether the system has a secure keyring. A backend that writes to a plain file does not count."""
    import keyring.core

    # This module catches every exception, because the backends' errors have no common base class.
    with suppress(Exception):
        backend = keyring.get_keyring()
        return bool(keyring.core.recommended(next(iter(getattr(backend, "backends", [backend])))))
    return False


def stored_password(settings: ServerLogin) -> str | None:
    """The password that is stored for all servers of the settings. A locked or missing keyring has none."""
    import keyring

    with suppress(Exception):
        found = {keyring.get_password(*entry) for entry in _entries(settings)}
        return found.pop() if len(found) == 1 else None
    return None


def store_password(settings: ServerLogin, password: str) -> None:
    import keyring

    if has_keyring():
        with suppress(Exception):
            for entry in _entries(settings):
                keyring.set_password(*entry, password)
            return
    raise Refusal(_("The keyring did not take the password, so you will be asked for it again."))


def forget_password(settings: ServerLogin) -> None:
    import keyring

    for entry in _entries(settings):
        with suppress(Exception):
            keyring.delete_password(*entry)
    if stored_password(settings) is not None:
        raise Refusal(_("The keyring did not let go of the password."))
