"""Finds the password that a command needs: in the environment, in the keyring, or by asking."""

import getpass
import os
import sys

from model.errors import Refusal
from model.mail_log.settings import ServerLogin
from reports.mail.passwords import stored_password


def password_for(settings: ServerLogin, variable: str) -> str:
    if not settings.user:
        return ""
    if password := os.environ.get(variable) or stored_password(settings):
        return password
    if not sys.stdin or not sys.stdin.isatty():
        raise Refusal(f"The keyring has no password for {settings.user}. Set {variable}.")
    try:
        return getpass.getpass(f"Password of {settings.user} at {' and '.join(map(str, settings.servers))}: ")
    except EOFError:
        raise Refusal("No password was entered.") from None
