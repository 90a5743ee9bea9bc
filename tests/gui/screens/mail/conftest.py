from tests.reports.mail.smtp_server import (
    make_league,
    memory_keyring,
    smtp_server,
    start_smtp_server,
    typeset_once,
)

__all__ = ["make_league", "memory_keyring", "smtp_server", "start_smtp_server", "typeset_once"]
