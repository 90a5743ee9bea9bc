"""Passwords in the system's keyring.

Each is filed under its user, host and port. So when the settings name another server, be it through a typo,
an undo or somebody else's league file, no password is found for it.
"""

from contextlib import suppress

from model.errors import Refusal
from model.mail_log.settings import MailSettings
from resources.i18n import _


def _entry(settings: MailSettings) -> tuple[str, str]:
    return f"Hyper-United GM smtp://{settings.server}", settings.user


def has_keyring() -> bool:
    """A stand-in that would write to a plain file does not count."""
    import keyring.core

    # Here and below: each system's backend raises errors of its own, with no common base.
    with suppress(Exception):
        backend = keyring.get_keyring()
        return bool(keyring.core.recommended(next(iter(getattr(backend, "backends", [backend])))))
    return False


def kept_password(settings: MailSettings) -> str | None:
    """None also when the keyring is locked or missing: then the GM is asked."""
    import keyring

    with suppress(Exception):
        return keyring.get_password(*_entry(settings))
    return None


def keep_password(settings: MailSettings, password: str) -> None:
    import keyring

    if has_keyring():
        with suppress(Exception):
            keyring.set_password(*_entry(settings), password)
            return
    raise Refusal(_("The keyring did not take the password, so you will be asked for it again."))


def forget_password(settings: MailSettings) -> None:
    import keyring

    with suppress(Exception):
        keyring.delete_password(*_entry(settings))
    if kept_password(settings) is not None:
        raise Refusal(_("The keyring did not let go of the password."))
