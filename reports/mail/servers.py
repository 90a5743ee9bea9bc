"""What the connections for sending and fetching share: the check of certificates, and the errors."""

import os
import socket
import ssl

import truststore

from model.errors import Refusal
from model.mail_log.providers import provider_at
from model.mail_log.settings import MailServer
from resources.i18n import _

CONNECT_SECONDS = 15
ANSWER_SECONDS = 120  # A server may scan the attachments or search a large mailbox before it answers.


class WrongPassword(Refusal):
    """The server did not accept the user name with this password."""


class NoPasswordLogin(Refusal):
    """The server accepts no password at all, so asking for another one is useless."""


def tls_context() -> ssl.SSLContext:
    """Check certificates against the system's authorities, and those in the file that `SSL_CERT_FILE` names."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if path := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(path)
        except OSError as error:
            raise Refusal(
                _("SSL_CERT_FILE names {path}, which is no file of certificates.", path=path)
            ) from error
    return context


def no_password_login(server: MailServer) -> NoPasswordLogin:
    return NoPasswordLogin(
        _(
            "{server} takes no password from mail programs, not even an app password. "
            "Write drafts and send them from your mail program, or use another provider for the league.",
            server=server,
        )
    )


def login_refusal(server: MailServer, answer: str, password: str) -> Refusal:
    """Explain a refused login, with the provider's remedy if it is known."""
    if "5.7.139" in answer or "basic authentication is disabled" in answer.lower():
        return no_password_login(server)
    shown = answer.replace(password, "…") if password else answer
    text = _("{server} did not accept the user name and password: {answer}", server=server, answer=shown)
    provider = provider_at(server.host)
    remedy = _("Check both, and whether your provider wants an app password or has to allow mail programs.")
    return WrongPassword(text, provider.advice if provider else remedy)


def no_encryption(server: MailServer) -> Refusal:
    return Refusal(_("{server} offers no encryption. Neither mail nor password was sent.", server=server))


def wrong_port(server: MailServer) -> Refusal:
    return Refusal(
        _(
            "{server} does not answer as expected. Check the port: STARTTLS usually has {starttls}, and TLS {tls}.",
            server=server,
            **server.usual_ports,
        )
    )


def connection_refusal(error: OSError, server: MailServer) -> Refusal:
    """Explain why no connection came about."""
    match error:
        case ssl.SSLCertVerificationError():
            text = _(
                "The certificate of {server} cannot be trusted ({reason}). Neither mail nor password was sent.",
                server=server,
                reason=error.verify_message,
            )
            remedy = _(
                "Check the server's name and this computer's date. "
                "A virus scanner that reads mail can also be the cause."
            )
            return Refusal(text, remedy)
        case socket.gaierror():
            text = _("{server} was not found. Check its name, and whether you are online.", server=server)
        case ssl.SSLError() | TimeoutError():
            return wrong_port(server)
        case _:
            text = _("{server} cannot be reached: {reason}", server=server, reason=error.strerror or error)
    return Refusal(text)
