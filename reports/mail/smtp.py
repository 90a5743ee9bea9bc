"""The connection to the GM's mail server. It is always encrypted, and the certificate is verified."""

import re
import smtplib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta

from model.errors import Refusal
from model.inbox.text import moment_text
from model.mail_log.addresses import ascii_address
from model.mail_log.log import MailStatus
from model.mail_log.settings import MailServer, MailSettings, checked_settings
from model.names import tidy
from reports.mail import servers
from resources.i18n import _

_EHLO_NAME = "[127.0.0.1]"  # The computer's real name is slow to look up, and should stay private.
_LOGIN_NEEDED = 530
# These enhanced status codes (RFC 3463) concern one address, a full mailbox or one large mail.
_ONLY_THIS_MAIL = re.compile(
    r"\d+ [45]\.(1\.[1-3]|2\.[23]|3\.4)\b|552 |.*(gr[ea]ylist|message size)", re.IGNORECASE
)
_LIMIT = re.compile(r"\b(5\.4\.5|limits?|too many|sending quota)\b(?![@.-]\w)", re.IGNORECASE)
_DAILY = re.compile(r"\b5\.4\.5\b|daily|\bday\b|24 ?h", re.IGNORECASE)


class NotSent(Refusal):
    """The server did not take a mail. If `stop_reason` is given, it will take no further one now."""

    def __init__(self, status: MailStatus, answer: str, stop_reason: str = "") -> None:
        super().__init__(stop_reason or answer)
        self.status, self.answer, self.stop_reason = status, answer, stop_reason


def _answer(code: int, text: bytes | str) -> str:
    return tidy(f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}")[:300]


def _takes_no_mail(server: MailServer, answer: str) -> str:
    text = _("{server} takes no mail from you now: {answer}", server=server, answer=answer)
    if not (answer.startswith("4") or _LIMIT.search(answer)):
        return text
    later = datetime.now() + timedelta(hours=24 if _DAILY.search(answer) else 1)
    return f"{text}\n" + _("This will pass. Go on after {time}.", time=moment_text(later))


class SmtpConnection:
    def __init__(self, smtp: smtplib.SMTP, settings: MailSettings) -> None:
        self._smtp, self._settings = smtp, settings

    def deliver(self, address: str, message: bytes, copies: Sequence[str] = ()) -> None:
        """The mail counts as sent if the server takes it for `address`, whatever becomes of the copies."""
        server, to = self._settings.smtp, ascii_address(address)
        try:
            refused = self._smtp.sendmail(ascii_address(self._settings.address), [to, *copies], message)
            if to not in refused:
                return
            (code, text), about_sender = refused[to], False
        except smtplib.SMTPRecipientsRefused as error:
            (code, text), about_sender = next(iter(error.recipients.values())), False
        except smtplib.SMTPResponseException as error:
            code, text = error.smtp_code, error.smtp_error  # type: ignore[assignment]
            about_sender = isinstance(error, smtplib.SMTPSenderRefused)
        except OSError as error:
            reason = _("The connection to {server} broke off.", server=server)
            raise NotSent(MailStatus.BROKEN_OFF, "", reason) from error
        answer = _answer(code, text)
        only_this_mail = bool(_ONLY_THIS_MAIL.match(answer)) and not about_sender
        later = code < 500 or (bool(_LIMIT.search(answer)) and not only_this_mail)
        stops = about_sender or code == _LOGIN_NEEDED or (later and not only_this_mail)
        status = MailStatus.DEFERRED if later else MailStatus.REFUSED
        raise NotSent(status, answer, _takes_no_mail(server, answer) if stops else "")


@contextmanager
def connect(settings: MailSettings, password: str) -> Iterator[SmtpConnection]:
    settings = checked_settings(settings)
    server, timeout = settings.smtp, servers.CONNECT_SECONDS
    if not server.host:
        raise Refusal(_("No mail server has been entered yet."))
    context = servers.tls_context()
    with _errors_as_refusals(server):
        if server.security == "tls":
            smtp: smtplib.SMTP = smtplib.SMTP_SSL(
                server.host, server.port, _EHLO_NAME, timeout=timeout, context=context
            )
        else:
            smtp = smtplib.SMTP(server.host, server.port, _EHLO_NAME, timeout=timeout)
    with closing(smtp):
        with _errors_as_refusals(server):
            if server.security != "tls":
                smtp.starttls(context=context)
            smtp.ehlo_or_helo_if_needed()
            if settings.user:
                _log_in(smtp, server, settings.user, password)
        if smtp.sock:
            smtp.sock.settimeout(servers.ANSWER_SECONDS)
        yield SmtpConnection(smtp, settings)
        with suppress(OSError):
            smtp.quit()


def check_connection(settings: MailSettings, password: str) -> None:
    """Connect and log in without sending anything."""
    with connect(settings, password):
        pass


def _log_in(smtp: smtplib.SMTP, server: MailServer, user: str, password: str) -> None:
    """This replaces smtplib's login, which fails on umlauts and repeats a wrong password with each method."""

    def encoded(text: str) -> str:
        return b64encode(text.encode()).decode()

    methods = smtp.esmtp_features.get("auth", "").upper().split()
    if "PLAIN" in methods:
        code, text = smtp.docmd("AUTH PLAIN", encoded(f"\0{user}\0{password}"))
    elif "LOGIN" in methods:
        code, text = smtp.docmd("AUTH LOGIN")
        for word in (user, password):
            if code == 334:
                code, text = smtp.docmd(encoded(word))
    elif methods:
        raise servers.no_password_login(server)
    else:
        raise Refusal(_("{server} offers no login with a password.", server=server))
    if code >= 500:
        raise servers.login_refusal(server, _answer(code, text), password)
    if code != 235:
        raise smtplib.SMTPResponseException(code, text)


@contextmanager
def _errors_as_refusals(server: MailServer) -> Iterator[None]:
    try:
        yield
    except smtplib.SMTPNotSupportedError as error:
        raise servers.no_encryption(server) from error
    except smtplib.SMTPResponseException as error:
        if error.smtp_code < 0:  # The greeting was not one of an SMTP server.
            raise servers.wrong_port(server) from error
        raise Refusal(_takes_no_mail(server, _answer(error.smtp_code, error.smtp_error))) from error
    except smtplib.SMTPServerDisconnected as error:
        raise servers.wrong_port(server) from error
    except OSError as error:
        raise servers.connection_refusal(error, server) from error
