"""The connection to the GM's mail server. It is always encrypted, and the certificate is verified."""

import smtplib
import socket
import ssl
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from model.errors import Refusal
from model.mail_log.addresses import ascii_address
from model.mail_log.log import MailStatus
from model.mail_log.settings import MailSettings, checked_settings
from model.names import tidy
from resources.i18n import _

CONNECT_SECONDS = 15
ANSWER_SECONDS = 120  # A server may scan the attachments before it answers.
_EHLO_NAME = "[127.0.0.1]"  # The computer's real name is slow to look up, and should stay private.
_CLOSING = 421
_LOGIN_NEEDED = 530


class WrongPassword(Refusal):
    """The server did not accept the user name with this password."""


class SendingStopped(Refusal):
    """No further mail can be sent on this connection. `status` is that of the mail that was being sent."""

    def __init__(self, reason: str, status: MailStatus, detail: str = "") -> None:
        super().__init__(reason)
        self.status, self.detail = status, detail


def _answer(code: int, text: bytes | str) -> str:
    return tidy(f"{code} {text.decode(errors='replace') if isinstance(text, bytes) else text}")[:300]


class SmtpConnection:
    def __init__(self, smtp: smtplib.SMTP, settings: MailSettings) -> None:
        self._smtp, self._settings = smtp, settings

    def deliver(self, address: str, message: bytes) -> None:
        """Raise `Refusal` if the server rejects this mail, and `SendingStopped` if it will reject all others."""
        server = self._settings.server
        try:
            self._smtp.sendmail(ascii_address(self._settings.address), [ascii_address(address)], message)
            return
        except smtplib.SMTPRecipientsRefused as error:
            (code, text), final = next(iter(error.recipients.values())), False
        except smtplib.SMTPResponseException as error:
            code, text = error.smtp_code, error.smtp_error  # type: ignore[assignment]
            final = isinstance(error, smtplib.SMTPSenderRefused)
        except OSError as error:
            reason = _("The connection to {server} broke off.", server=server)
            raise SendingStopped(reason, MailStatus.BROKEN_OFF) from error
        answer = _answer(code, text)
        if final or code in (_CLOSING, _LOGIN_NEEDED):
            reason = _("{server} takes no mail from you now: {answer}", server=server, answer=answer)
            raise SendingStopped(reason, MailStatus.REFUSED, answer)
        raise Refusal(answer)


@contextmanager
def connect(settings: MailSettings, password: str) -> Iterator[SmtpConnection]:
    settings = checked_settings(settings)
    if not settings.host:
        raise Refusal(_("No mail server has been entered yet."))
    tls_context = ssl.create_default_context()
    with _errors_as_refusals(settings):
        if settings.security == "tls":
            smtp: smtplib.SMTP = smtplib.SMTP_SSL(
                settings.host, settings.port, _EHLO_NAME, timeout=CONNECT_SECONDS, context=tls_context
            )
        else:
            smtp = smtplib.SMTP(settings.host, settings.port, _EHLO_NAME, timeout=CONNECT_SECONDS)
    with closing(smtp):
        with _errors_as_refusals(settings):
            if settings.security != "tls":
                smtp.starttls(context=tls_context)
            smtp.ehlo_or_helo_if_needed()
            if settings.user:
                _log_in(smtp, settings, password)
        if smtp.sock:
            smtp.sock.settimeout(ANSWER_SECONDS)
        yield SmtpConnection(smtp, settings)
        with suppress(OSError):
            smtp.quit()


def check_connection(settings: MailSettings, password: str) -> None:
    """Connect and log in without sending anything."""
    with connect(settings, password):
        pass


def _log_in(smtp: smtplib.SMTP, settings: MailSettings, password: str) -> None:
    """This replaces smtplib's login, which fails on umlauts and repeats a wrong password with each method."""

    def encoded(text: str) -> str:
        return b64encode(text.encode()).decode()

    methods, server = smtp.esmtp_features.get("auth", "").upper().split(), settings.server
    if "PLAIN" in methods:
        code, text = smtp.docmd("AUTH PLAIN", encoded(f"\0{settings.user}\0{password}"))
    elif "LOGIN" in methods:
        code, text = smtp.docmd("AUTH LOGIN")
        for word in (settings.user, password):
            if code == 334:
                code, text = smtp.docmd(encoded(word))
    else:
        raise Refusal(_("{server} offers no login with a password.", server=server))
    if code >= 500:
        answer = _answer(code, text)
        raise WrongPassword(
            _("{server} did not accept the user name and password: {answer}", server=server, answer=answer)
        )
    if code != 235:
        raise smtplib.SMTPResponseException(code, text)


@contextmanager
def _errors_as_refusals(settings: MailSettings) -> Iterator[None]:
    try:
        yield
    except OSError as error:  # The errors of smtplib and ssl are subclasses of OSError.
        raise Refusal(_error_text(error, settings.server)) from error


def _error_text(error: OSError, server: str) -> str:
    match error:
        case ssl.SSLCertVerificationError():
            return _(
                "The certificate of {server} cannot be trusted ({reason}). Neither mail nor password was sent.",
                server=server,
                reason=error.verify_message,
            )
        case smtplib.SMTPNotSupportedError():
            return _("{server} offers no encryption. Neither mail nor password was sent.", server=server)
        case smtplib.SMTPResponseException():
            answer = _answer(error.smtp_code, error.smtp_error)
            return _("{server} takes no mail from you now: {answer}", server=server, answer=answer)
        case socket.gaierror():
            return _("{server} was not found. Check its name, and whether you are online.", server=server)
        case ssl.SSLError() | smtplib.SMTPServerDisconnected() | TimeoutError():
            return _(
                "{server} does not answer as expected. Check the port: STARTTLS usually has 587, and TLS 465.",
                server=server,
            )
    return _("{server} cannot be reached: {reason}", server=server, reason=error.strerror or error)
