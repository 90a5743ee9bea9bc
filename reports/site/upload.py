"""Uploads what has changed in the website's folder by FTPS, which is FTP with TLS.

The server keeps a list of the files that were uploaded. So an upload can be resumed, even from another
computer, and no other file on the server is replaced or deleted.
"""

import ftplib
import posixpath
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from pathlib import Path

from model.errors import Refusal
from model.store.league_file import Progress, no_progress
from model.website.settings import SiteSettings
from reports.mail.servers import (
    ANSWER_SECONDS,
    CONNECT_SECONDS,
    WrongPassword,
    connection_refusal,
    tls_context,
)
from reports.site.folder import (
    FILE_LIST,
    UNFINISHED,
    FileList,
    SiteChanges,
    SiteFolder,
    pack_list,
    refuse_foreign,
    unpack_file_list,
)
from resources.i18n import _

_DRAFT = (
    "site-files.part"  # A file is uploaded under this name and then renamed, so no visitor sees half of it.
)
_CHECKPOINTS = 20  # The server's list is saved about this many times in a large upload.
_SMALLEST_BATCH = 20


class _FtpsClient(ftplib.FTP_TLS):
    def ntransfercmd(self, cmd: str, rest: int | str | None = None) -> tuple[socket.socket, int | None]:
        """Reuse the TLS session for the data connection. Many servers demand that, and ftplib does not do it."""
        connection, size = ftplib.FTP.ntransfercmd(self, cmd, rest)
        assert isinstance(self.sock, ssl.SSLSocket)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return self.context.wrap_socket(
            connection, server_hostname=self.host, session=self.sock.session
        ), size


@contextmanager
def _logged_in(settings: SiteSettings, password: str) -> Iterator[_FtpsClient]:
    server = settings.server
    with closing(_FtpsClient(context=tls_context(), timeout=CONNECT_SECONDS)) as client:
        try:
            client.connect(settings.host, settings.port)
            client.auth()
        except ssl.SSLCertVerificationError as error:
            text = _(
                "The certificate of {server} cannot be trusted ({reason}). Neither password nor file was sent.",
                server=server,
                reason=error.verify_message,
            )
            raise Refusal(text) from error
        except ftplib.error_perm as error:
            raise Refusal(
                _("{server} offers no encryption. Neither password nor file was sent.", server=server)
            ) from error
        except (ftplib.Error, EOFError, ssl.SSLError, TimeoutError, UnicodeError) as error:
            raise Refusal(
                _(
                    "{server} does not answer as an FTPS server. Its port is usually 21; SFTP is not supported.",
                    server=server,
                )
            ) from error
        except OSError as error:
            raise connection_refusal(error, server) from error
        try:
            _log_in(client, settings, password)
            yield client
        except (ftplib.Error, OSError, EOFError, UnicodeError) as error:
            text = _(
                "The upload to {server} broke off: {reason}. Publish again, and it goes on where it stopped.",
                server=server,
                reason=str(error).rstrip(".") or _("the connection was closed"),
            )
            raise Refusal(text) from error
        with suppress(*ftplib.all_errors):
            client.quit()


def _log_in(client: _FtpsClient, settings: SiteSettings, password: str) -> None:
    assert client.sock is not None
    client.timeout = ANSWER_SECONDS
    client.sock.settimeout(ANSWER_SECONDS)
    try:
        client.login(settings.user, password)
    except (ftplib.error_perm, ValueError) as error:  # ftplib raises ValueError for a line break.
        answer = str(error).replace(password, "…") if password else error
        text = _(
            "{server} did not accept the user name and password: {answer}",
            server=settings.server,
            answer=answer,
        )
        raise WrongPassword(text) from error
    client.prot_p()
    root = ["/"] * settings.remote_folder.startswith("/")
    for folder in [*root, *filter(None, settings.remote_folder.split("/"))]:
        with suppress(ftplib.error_perm):  # It may exist already.
            client.mkd(folder)
        try:
            client.cwd(folder)
        except ftplib.error_perm as error:
            text = _(
                "The folder {folder} on {server} cannot be used: {reason}",
                folder=settings.remote_folder,
                server=settings.server,
                reason=error,
            )
            raise Refusal(text) from error


class _RemoteSite:
    def __init__(self, client: _FtpsClient, settings: SiteSettings) -> None:
        self._client = client
        self.place = f"{settings.server}/{settings.remote_folder.lstrip('/')}"
        self.found = self._names("")
        self.files: FileList = {}
        # The draft is left alone if the connection broke between deleting the list and renaming the new one.
        if FILE_LIST in self.found:
            self.files = unpack_file_list(self._read(FILE_LIST), posixpath.join(self.place, FILE_LIST))
        elif _DRAFT in self.found:
            with suppress(Refusal):
                self.files = unpack_file_list(self._read(_DRAFT), _DRAFT)

    def _names(self, folder: str) -> set[str]:
        listing = BytesIO()
        try:
            self._client.retrbinary(f"NLST {folder}".strip(), listing.write)
        except (ftplib.error_perm, ftplib.error_temp) as error:
            if not str(error).startswith(("450", "550")):  # Some servers answer so for an empty folder.
                raise
        names = listing.getvalue().decode(errors="replace").splitlines()
        return {posixpath.join(folder, posixpath.basename(name)) for name in names}

    def _read(self, name: str) -> bytes:
        content = BytesIO()
        self._client.retrbinary(f"RETR {name}", content.write)
        return content.getvalue()

    def look_into(self, folders: set[str]) -> None:
        for folder in sorted(folders & self.found):
            self.found |= self._names(folder)

    def has_other(self, name: str, content: bytes) -> bool:
        """Whether a file of this name was put there by someone else, and is not the same as ours."""
        return name in self.found and name not in self.files and self._read(name) != content

    def put(self, name: str, content: bytes) -> None:
        client = self._client
        if (folder := posixpath.dirname(name)) and folder not in self.found:
            client.mkd(folder)
            self.found.add(folder)
        if name not in self.found and name != FILE_LIST:
            client.storbinary(f"STOR {name}", BytesIO(content))
            return
        client.storbinary(f"STOR {_DRAFT}", BytesIO(content))
        try:
            client.rename(_DRAFT, name)
        except ftplib.error_perm:  # A server on Windows does not rename onto an existing file.
            client.delete(name)
            client.rename(_DRAFT, name)

    def save_list(self) -> None:
        self.put(FILE_LIST, pack_list(self.files))

    def remove(self, names: list[str]) -> None:
        for name in names:
            if name in self.found:
                self._client.delete(name)
            del self.files[name]
        for folder in {posixpath.dirname(name) for name in names} - {
            posixpath.dirname(name) for name in self.files
        }:
            with suppress(ftplib.error_perm):  # It may hold files of somebody else.
                self._client.rmd(folder)


def upload_site(
    path: Path, settings: SiteSettings, password: str, progress: Progress = no_progress
) -> SiteChanges:
    """Upload the folder that `write_site` has written."""
    local = SiteFolder(path).files
    if not local or UNFINISHED in local.values():
        raise Refusal(_("{path} holds no finished website.", path=path))
    with _logged_in(settings, password) as client:
        remote = _RemoteSite(client, settings)
        remote.look_into({posixpath.dirname(name) for name in local | remote.files})
        due = [name for name in local if remote.files.get(name) != local[name] or name not in remote.found]
        # The pages that lead to the others come last.
        due.sort(
            key=lambda name: (
                name.endswith(".html"),
                name in remote.found,
                "/" not in name,
                name == "index.html",
            )
        )
        refuse_foreign(
            (name for name in due if remote.has_other(name, (path / name).read_bytes())), remote.place
        )
        size = max(_SMALLEST_BATCH, len(due) // _CHECKPOINTS)
        for done, name in enumerate(due):
            if done % size == 0:
                remote.files |= dict.fromkeys(due[done : done + size], UNFINISHED)
                remote.save_list()
            progress(done, len(due))
            remote.put(name, (path / name).read_bytes())
            remote.files[name] = local[name]
        gone = [name for name in remote.files if name not in local]
        remote.remove(gone)
        if due or gone:
            remote.save_list()
    return SiteChanges(len(due), len(gone), len(local))
