from tests.reports.mail.imap_server import dovecot, mailbox
from tests.reports.mail.smtp_server import (
    make_league,
    memory_keyring,
    smtp_server,
    start_smtp_server,
    typeset_once,
)

__all__ = [
    "dovecot",
    "mailbox",
    "make_league",
    "memory_keyring",
    "smtp_server",
    "start_smtp_server",
    "typeset_once",
]
