"""The connection to the GM's mailbox. It is always encrypted, and reading changes nothing in the mailbox."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from imapclient import SEEN, IMAPClient, SocketTimeout, exceptions  # type: ignore[import-untyped]

from model.errors import Refusal
from model.mail_log.settings import MailServer, MailSettings, checked_settings
from model.names import tidy
from reports.mail import servers
from resources.i18n import _

_FOLDERS_NAMED = 12


class ListedMail(NamedTuple):
    uid: int
    headers: bytes
    size: int
    arrived: datetime  # This is the local time at which the server got the mail.


def _answer(error: Exception) -> str:
    return tidy(str(error))[:300]


class ImapConnection:
    def __init__(self, client: IMAPClient, server: MailServer) -> None:
        self._client, self._server, self._folder = client, server, ""

    def folders(self) -> list[str]:
        return [name for flags, _separator, name in self._client.list_folders() if rb"\Noselect" not in flags]

    def open_folder(self, folder: str) -> int:
        """Open a folder for reading only, and return its UIDVALIDITY."""
        try:
            state = self._client.select_folder(folder, readonly=True)
        except IMAPClient.AbortError:
            raise
        except IMAPClient.Error as error:
            names = ", ".join(self.folders()[:_FOLDERS_NAMED])
            text = _("The mailbox has no folder “{folder}”. It has: {names}.", folder=folder, names=names)
            raise Refusal(text) from error
        self._folder = folder
        return int(state[b"UIDVALIDITY"])

    def uids(self, above: int, since: date | None) -> list[int]:
        """The server's days may begin at another hour than ours, so the list can start a day early."""
        criteria = ["UID", f"{above + 1}:*", *(["SINCE", since - timedelta(1)] if since else [])]
        # A range up to * includes the last mail even if its UID is lower.
        return sorted(uid for uid in self._client.search(criteria) if uid > above)

    def last_uid(self) -> int:
        return max(self._client.search(["UID", "*"]), default=0)

    def listed(self, uids: Sequence[int], headers: Sequence[str]) -> Iterator[ListedMail]:
        wanted = [f"BODY.PEEK[HEADER.FIELDS ({' '.join(headers)})]", "RFC822.SIZE", "INTERNALDATE"]
        for uid, parts in self._client.fetch(uids, wanted).items():
            # Servers differ in how they repeat the list of headers.
            found = next((value for name, value in parts.items() if name.startswith(b"BODY[")), None)
            arrived = parts.get(b"INTERNALDATE") or datetime.now()
            yield ListedMail(uid, found or b"", parts.get(b"RFC822.SIZE", 0), arrived)

    def containing(self, uids: Sequence[int], text: str) -> list[int]:
        """Let the server search these mails for an ASCII text, so that none of them has to be fetched."""
        return list(self._client.search(["UID", ",".join(map(str, uids)), "TEXT", text]))

    def whole(self, uid: int) -> bytes | None:
        """The whole mail, or None if it has been deleted meanwhile."""
        content: bytes | None = self._client.fetch([uid], ["BODY.PEEK[]"]).get(uid, {}).get(b"BODY[]")
        return content

    def move(self, uids: Sequence[int], target: str) -> None:
        client = self._client
        if not (client.has_capability("MOVE") or client.has_capability("UIDPLUS")):
            # A plain EXPUNGE would also destroy other mails that are marked as deleted.
            raise Refusal(_("{server} cannot move mails.", server=self._server))
        if target not in self.folders():
            client.create_folder(target)
            client.subscribe_folder(target)
        client.select_folder(self._folder)
        if client.has_capability("MOVE"):
            client.move(uids, target)
        else:
            client.copy(uids, target)
            client.delete_messages(uids)
            client.uid_expunge(uids)

    def put_in_sent_folder(self, mails: Sequence[bytes]) -> None:
        folder = self._client.find_special_folder(rb"\Sent")
        if folder is None:
            self._client.create_folder(folder := "Sent")
        for mail in mails:
            self._client.append(folder, mail, [SEEN])


@contextmanager
def open_mailbox(settings: MailSettings, password: str) -> Iterator[ImapConnection]:
    settings = checked_settings(settings)
    server = settings.imap
    if not server.host:
        raise Refusal(_("No server for fetching mail (IMAP) has been entered yet."))
    client = _connect(server)
    try:
        _log_in(client, server, settings.user, password)
        yield ImapConnection(client, server)
        with suppress(OSError, IMAPClient.Error):
            client.logout()
    except (OSError, IMAPClient.AbortError) as error:
        raise Refusal(_("The connection to {server} broke off.", server=server)) from error
    except IMAPClient.Error as error:
        raise Refusal(_("{server} answers: {answer}", server=server, answer=_answer(error))) from error
    finally:
        with suppress(OSError):
            client.shutdown()


def check_mailbox(settings: MailSettings, password: str) -> list[str]:
    """Log in and open the folder without reading any mail. Return the names of all folders."""
    with open_mailbox(settings, password) as mailbox:
        mailbox.open_folder(settings.folder)
        return mailbox.folders()


def _connect(server: MailServer) -> IMAPClient:
    context, tls = servers.tls_context(), server.security == "tls"
    timeout = SocketTimeout(servers.CONNECT_SECONDS, servers.ANSWER_SECONDS)
    try:
        client = IMAPClient(server.host, server.port, ssl=tls, ssl_context=context, timeout=timeout)
        if not tls:
            client.starttls(context)
    except exceptions.CapabilityError as error:
        raise servers.no_encryption(server) from error
    except OSError as error:
        raise servers.connection_refusal(error, server) from error
    except IMAPClient.Error as error:
        raise servers.wrong_port(server) from error
    return client


def _log_in(client: IMAPClient, server: MailServer, user: str, password: str) -> None:
    try:
        if client.has_capability("AUTH=PLAIN"):
            client.plain_login(user, password)
        elif client.has_capability("LOGINDISABLED"):
            raise servers.no_password_login(server)
        elif (user + password).isascii() and password.isprintable():
            client.login(user, password)
        else:
            raise Refusal(_("{server} takes only a password without umlauts or accents.", server=server))
    except exceptions.LoginError as error:
        # The library also reports a lost connection, and a server that is out of service, as a failed login.
        if isinstance(error.__context__, IMAPClient.AbortError) or "[UNAVAILABLE]" in str(error):
            raise error.__context__ or error from None
        raise servers.login_refusal(server, _answer(error), password) from None
