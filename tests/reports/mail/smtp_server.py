"""A real SMTP server on loopback, with certificates of its own, and a keyring in memory."""

import asyncio
import ctypes
import ssl
import sys
import threading
from dataclasses import dataclass, replace
from email import message_from_bytes, policy
from functools import cache
from io import BytesIO

import keyring
import keyring.core
import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from keyring.backend import KeyringBackend
from pypdf import PdfReader

from model.clubs.clubs import Contact, clubs, edit_club
from model.mail_log.settings import MailSettings
from reports.files import render

USER, PASSWORD = "gm@example.org", "Abseits-für-Anfänger"


@dataclass
class Received:
    recipients: list[str]
    raw: bytes

    @property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @property
    def body(self):
        return self.message.get_body().get_content().replace("\r\n", "\n")

    @property
    def attachments(self):
        return {part.get_filename(): part.get_content() for part in self.message.iter_attachments()}

    @property
    def pdfs(self):
        return {name: content for name, content in self.attachments.items() if name.endswith(".pdf")}


def pdf_text(content, pages=None):
    read = PdfReader(BytesIO(content)).pages[:pages]
    return " ".join(" ".join(page.extract_text() for page in read).split())


class LocalSmtpServer:
    def __init__(self, certificate, security, **options):
        self.mails, self.passwords, self.unconfirmed = [], [], []
        self.unknown, self.hang_up_after, self.limit = set(), None, None
        self.user = USER
        # A test may put an answer here for "AUTH", or for "RCPT" or "DATA" together with an address.
        self.answers, self.attempts = {}, []
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        certificate.configure_cert(tls)
        self._loop = asyncio.new_event_loop()
        # Clients that reject the certificate just disconnect.
        self._loop.set_exception_handler(lambda loop, context: None)

        def session():
            starttls = security == "starttls"
            return SMTP(
                self,
                hostname="post.test",
                loop=self._loop,
                tls_context=tls if starttls else None,
                require_starttls=starttls,
                auth_require_tls=starttls,
                authenticator=self._authenticate,
                **options,
            )

        listening = self._loop.create_server(session, "127.0.0.1", 0, ssl=tls if security == "tls" else None)
        self._server = self._loop.run_until_complete(listening)
        port = self._server.sockets[0].getsockname()[1]
        self.settings = MailSettings("Gerda Meister", USER, "127.0.0.1", port, "tls", USER)
        if security != "tls":
            self.settings = replace(self.settings, security="starttls")
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    @property
    def recipients(self):
        return [address for mail in self.mails for address in mail.recipients]

    def stop(self):
        async def wind_up():
            self._server.close()
            sessions = asyncio.all_tasks() - {asyncio.current_task()}
            for each in sessions:
                each.cancel()
            await asyncio.gather(*sessions, return_exceptions=True)

        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(wind_up(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def _authenticate(self, server, session, envelope, mechanism, login):
        self.passwords.append(login.password.decode())
        if "AUTH" in self.answers:
            return AuthResult(success=False, handled=False, message=self.answers["AUTH"])
        return AuthResult(
            success=(login.login.decode(), self.passwords[-1]) == (self.user, PASSWORD), handled=False
        )

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if not session.authenticated:
            return "530 5.7.0 Log in first"
        if len(self.mails) == self.limit:
            return "451 4.7.1 Too many mails this hour"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.attempts.append(address)
        if answer := self.answers.get(("RCPT", address)):
            return answer
        if address in self.unknown:
            return "550 5.1.1 No such <b>mailbox</b>"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if answer := self.answers.get(("DATA", envelope.rcpt_tos[0])):
            return answer
        mail = Received(list(envelope.rcpt_tos), envelope.content)
        if len(self.mails) == self.hang_up_after:
            self.unconfirmed.append(mail)
            server.transport.abort()
        else:
            self.mails.append(mail)
        return "250 OK"


@cache
def certificate_authority():
    return trustme.CA()


def certificate_for(name, *, trusted):
    """Wine ignores the IP addresses in a certificate, but takes a wildcard that fits one."""
    authority = certificate_authority() if trusted else trustme.CA()
    certificate = authority.issue_cert(name, f"*.{name.partition('.')[2]}")
    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        # Wine 8 accepts a certificate whose authority it cannot find. It judges one that the server sends along.
        key, own = certificate.private_key_pem.bytes(), certificate.cert_chain_pems[0].bytes()
        return trustme.LeafCert(key, own, [authority.cert_pem.bytes()])
    return certificate


@pytest.fixture
def start_smtp_server(tmp_path, monkeypatch):
    """The program verifies certificates as usual, but against the tests' own certificate authority."""
    authority, opened = certificate_authority(), []
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def start(security="starttls", *, name="127.0.0.1", trusted=True, **options):
        certificate = certificate_for(name, trusted=trusted)
        opened.append(LocalSmtpServer(certificate, security, **options))
        return opened[-1]

    yield start
    for smtp_server in opened:
        smtp_server.stop()


@pytest.fixture
def smtp_server(start_smtp_server):
    return start_smtp_server()


class MemoryKeyring(KeyringBackend):
    priority = 1

    def __init__(self):
        self.kept = {}

    def get_password(self, service, username):
        return self.kept.get((service, username))

    def set_password(self, service, username, password):
        self.kept[service, username] = password

    def delete_password(self, service, username):
        del self.kept[service, username]


@pytest.fixture(autouse=True)
def memory_keyring(monkeypatch):
    """No test touches the developer's own keyring."""
    memory = MemoryKeyring()
    monkeypatch.setattr(keyring.core, "_keyring_backend", memory)
    return memory


@pytest.fixture
def make_league(make_league):
    """Here the sample's managers who play by post have an address too."""

    def make(*sizes, **options):
        league = make_league(*sizes, **options)
        for club in clubs(league):
            if not club.manager.email:
                edit_club(league, club.id, manager=Contact(club.manager.name, f"club{club.id}@example.org"))
        return league

    return make


_render_once = cache(render)


@pytest.fixture(autouse=True)
def typeset_once(monkeypatch):
    """Many tests send the same documents, and typesetting is most of their time."""
    monkeypatch.setattr("reports.mail.message.render", _render_once)
