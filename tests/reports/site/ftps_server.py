"""A real FTP server on loopback. It gets its TLS from the standard library, and demands it on both connections."""

import ssl
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import DTPHandler, FTPHandler
from pyftpdlib.ioloop import IOLoop
from pyftpdlib.servers import FTPServer

from model.website.settings import SiteSettings
from tests.reports.mail.smtp_server import certificate_authority, certificate_for

USER, PASSWORD = "gm", "Abseits-für-Anfänger"


def encrypt(channel, context):
    channel.socket = context.wrap_socket(channel.socket, server_side=True, do_handshake_on_connect=False)
    channel.socket.settimeout(10)


class EncryptedData(DTPHandler):
    def __init__(self, sock, cmd_channel):
        super().__init__(sock, cmd_channel)
        encrypt(self, cmd_channel.owner.context)

    def close(self):
        if not self._closed:
            with suppress(OSError, ValueError):
                self.socket.do_handshake()
                self.cmd_channel.owner.sessions_reused.append(self.socket.session_reused)
                self.socket.unwrap()
        super().close()


class EncryptedControl(FTPHandler):
    dtp_handler, use_sendfile, auth_failed_timeout = EncryptedData, False, 0.001
    proto_cmds = FTPHandler.proto_cmds | {
        name: {"perm": None, "auth": False, "arg": True, "help": ""} for name in ("AUTH", "PBSZ", "PROT")
    }

    def ftp_AUTH(self, line):  # noqa: N802
        if self.owner.context is None:
            return self.respond("502 No TLS here.")
        self.respond("234 Go on.")
        encrypt(self, self.owner.context)
        try:
            self.socket.do_handshake()
        except OSError:
            self.close()

    def ftp_PBSZ(self, line):  # noqa: N802
        self.respond("200 Fine.")

    ftp_PROT = ftp_PBSZ  # noqa: N815

    def ftp_PASS(self, line):  # noqa: N802
        self.owner.passwords.append(line)
        super().ftp_PASS(line)

    def ftp_STOR(self, file, mode="w"):  # noqa: N802
        if self.owner.hang_up_after == len(self.owner.stored):
            Path(file).write_bytes(b"<!DOCT")
            return self.close()
        self.owner.stored.append(file)
        return super().ftp_STOR(file, mode)


class LocalFtpsServer:
    def __init__(self, root, certificate):
        self.root, self.passwords, self.stored, self.sessions_reused = root, [], [], []
        self.hang_up_after, self.context = None, None
        if certificate:
            self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            certificate.configure_cert(self.context)
        root.mkdir()
        authorizer = DummyAuthorizer()
        authorizer.add_user(USER, PASSWORD, str(root), perm="elradfmw")
        handler = type("Handler", (EncryptedControl,), {"authorizer": authorizer, "owner": self})
        self._server = FTPServer(("127.0.0.1", 0), handler, ioloop=IOLoop())
        self.settings = SiteSettings("", "127.0.0.1", self._server.address[1], USER, "www/league")
        self.site = root / "www" / "league"
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        while not self._stopping.is_set():
            self._server.ioloop.loop(0.01, blocking=False)
        self._server.close_all()

    def stop(self):
        self._stopping.set()
        self._thread.join()


@pytest.fixture
def start_ftps_server(tmp_path, monkeypatch):
    authority, opened = certificate_authority(), []
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def start(*, name="127.0.0.1", trusted=True, encrypted=True):
        certificate = encrypted and certificate_for(name, trusted=trusted)
        opened.append(LocalFtpsServer(tmp_path / f"server-{len(opened)}", certificate))
        return opened[-1]

    yield start
    for server in opened:
        server.stop()


@pytest.fixture
def ftps_server(start_ftps_server):
    return start_ftps_server()
