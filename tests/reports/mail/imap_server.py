"""A real IMAP server on loopback, which is Debian's dovecot, and mails to put into it."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from itertools import count
from pathlib import Path

import pytest

if sys.platform != "win32":
    import grp
    import pwd

from model.mail_log.settings import set_mail_settings
from tests.reports.mail.smtp_server import PASSWORD, USER, certificate_authority

_CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%n
mail_fsync = never
maildir_very_dirty_syncs = no
namespace inbox {{
  inbox = yes
  mailbox Gesendet {{
    special_use = \\Sent
    auto = create
  }}
}}
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls}
  }}
  inet_listener imaps {{
    port = {tls}
  }}
}}
"""


class Dovecot:
    """Every user name is accepted with the one password, and has a mailbox of its own."""

    def __init__(self, certificate, password):
        program = shutil.which("dovecot", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if program is None:
            raise FileNotFoundError("Dovecot is missing. On Debian: apt-get install dovecot-imapd")
        # The folder's path is short, because that of a socket may have only 100 characters.
        self.folder, self._users = Path(tempfile.mkdtemp(prefix="imap", dir="/tmp")), count(1)
        self.account = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        self.folder.chmod(0o755)
        self.make_folder(self.folder / "mail")
        certificate.private_key_and_cert_chain_pem.write_to_path(self.folder / "server.pem")
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.ports = {"tls": one.getsockname()[1], "starttls": other.getsockname()[1]}
        names = {"user": self.account.pw_name, "group": grp.getgrgid(self.account.pw_gid).gr_name}
        text = _CONFIGURATION.format(folder=self.folder, password=password, **names, **self.ports)
        (self.folder / "conf").write_text(text, encoding="utf-8")
        self._process = subprocess.Popen([program, "-F", "-c", self.folder / "conf"])
        self._wait_until_listening()

    def _wait_until_listening(self):
        for _attempt in range(1000):
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.ports["starttls"])):
                return
            if self._process.poll() is not None:
                break
            time.sleep(0.01)
        self.close()
        raise RuntimeError("Dovecot did not start.")

    def make_folder(self, path):
        path.mkdir()
        os.chown(path, self.account.pw_uid, self.account.pw_gid)

    def new_mailbox(self):
        return Maildir(self, f"gm{next(self._users)}")

    def close(self):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)


class Maildir:
    """One user's mailbox. The tests fill and inspect it as files, and the program sees it through dovecot."""

    def __init__(self, server, name):
        self._server, self._numbers = server, count(1)
        self.user, self.path = f"{name}@example.org", server.folder / "mail" / name
        for folder in ("", "cur", "new", "tmp"):
            server.make_folder(self.path / folder)

    def settings(self, base, security="tls", **more):
        imap = {
            "imap_host": "127.0.0.1",
            "imap_port": self._server.ports[security],
            "imap_security": security,
        }
        return replace(base, user=self.user, **imap | more)

    def deliver(self, content, days_ago=0):
        name, arrived = f"{1_000_000_000 + next(self._numbers)}.test", time.time() - days_ago * 86400
        draft = self.path / "tmp" / name
        draft.write_bytes(content)
        draft.chmod(0o644)
        os.utime(draft, (arrived, arrived))
        draft.rename(self.path / "new" / name)

    def files(self, folder=""):
        """The mails of a folder. A file's name ends with its flags, such as `:2,S` for a mail that was read."""
        base = self.path / (f".{folder}" if folder else "")
        return sorted([*base.glob("new/*"), *base.glob("cur/*")], key=lambda path: path.name)

    def renumber(self):
        """Make the server number the mails anew under another UIDVALIDITY, as after a move to a new server."""
        for index in self.path.glob("dovecot*"):
            index.unlink()
        (self.path / "dovecot-uidlist").write_text(f"3 V{next(self._numbers)} N1\n")
        os.chown(self.path / "dovecot-uidlist", self._server.account.pw_uid, self._server.account.pw_gid)


_sent = count(1)


def mail_from(address, text, subject="Zug", **headers):
    """A mail to the GM. Each is dated a second after the one before. `In_Reply_To` stands for `In-Reply-To`."""
    number, message = next(_sent), EmailMessage()
    date = format_datetime(datetime.now(UTC) - timedelta(hours=1) + timedelta(seconds=number))
    usual = {
        "From": address,
        "To": USER,
        "Subject": subject,
        "Date": date,
        "Message_ID": f"<{number}@home.test>",
    }
    for name, value in (usual | headers).items():
        if value:
            message[name.replace("_", "-")] = value
    message.set_content(text)
    return message.as_bytes()


def reply_to(received, text, **headers):
    """A manager's reply to a mail that the SMTP server has received, with that mail quoted below."""
    quoted, sent = "".join(f"> {line}\n" for line in received.body.splitlines()), received.message
    text = f"{text}\n\nOn 5 Jan 2026 at 10:00, Gerda Meister <{USER}> wrote:\n{quoted}"
    return mail_from(
        received.recipients[0], text, f"Re: {sent['Subject']}", In_Reply_To=sent["Message-ID"], **headers
    )


@pytest.fixture(scope="session")
def dovecot():
    if sys.platform == "win32":
        pytest.skip("Dovecot does not run on Windows")
    server = Dovecot(certificate_authority().issue_cert("127.0.0.1"), PASSWORD)
    yield server
    server.close()


@pytest.fixture
def mailbox(dovecot, smtp_server):
    """An empty mailbox. `mailbox.set_up(league)` makes it and the SMTP server the league's account."""
    maildir = dovecot.new_mailbox()
    smtp_server.user = maildir.user

    def set_up(league, **options):
        set_mail_settings(league, settings := maildir.settings(smtp_server.settings, **options))
        return settings

    maildir.set_up = set_up
    return maildir
