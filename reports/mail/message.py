"""Turns a letter into the bytes of an e-mail."""

import re
from contextlib import suppress
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import formatdate

from model.clubs.clubs import Contact
from model.errors import Refusal
from model.mail_log.addresses import ascii_address
from model.mail_log.log import MailKind, MailStatus
from model.mail_log.settings import MailSettings
from model.names import tidy
from reports.document import Document
from reports.files import file_name, render
from reports.mail.letters import Delivery, digest
from reports.order_page.page import page_attachment, with_page_link

# Headers with users' text are encoded here and set raw. The library would decode a name that looks like
# an encoded word, line breaks and all (CVE-2024-6923).
_POLICY = policy.SMTP.clone(refold_source="none", cte_type="7bit")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9 -]*")


def _encoded(header: str, text: str, plain: bool) -> str:
    return Header(text, "us-ascii" if plain else "utf-8", 76, header).encode()


def _mailbox(header: str, name: str, address: str) -> str:
    name = tidy(name)
    shown = _encoded(header, name, bool(_PLAIN_NAME.fullmatch(name)))
    return f"{shown} <{ascii_address(address)}>" if name else ascii_address(address)


def copy_addresses(manager: Contact) -> list[str]:
    """The deputy gets a copy. If his address cannot be used, the manager still gets his mail."""
    with suppress(Refusal):
        return [
            ascii_address(each) for each in manager.mail_addresses if each.lower() != manager.email.lower()
        ]
    return []


def attachment_name(document: Document) -> str:
    return f"{file_name(document.name)}.pdf"


class MailComposer:
    """Composes the mails of one mailing. It renders the report that they share only once."""

    def __init__(self, sender: MailSettings, kind: MailKind, calendar: tuple[str, bytes] | None) -> None:
        """`calendar` is the file name and content of an entry that goes along with every mail."""
        self._sender, self._kind, self._calendar = sender, kind, calendar
        self._rendered: dict[int, tuple[Document, bytes]] = {}

    def compose(self, envelope: Delivery, *, draft: bool = False) -> bytes:
        letter, sender = envelope.letter, self._sender
        message, subject = EmailMessage(_POLICY), tidy(letter.subject)
        if sender.address:
            message.set_raw("From", _mailbox("From", sender.name, sender.address))
        message.set_raw("To", _mailbox("To", envelope.manager.name, envelope.manager.email))
        for copy in copy_addresses(envelope.manager):
            message.set_raw("Cc", copy)
        message.set_raw("Subject", _encoded("Subject", subject, subject.isascii() and "=?" not in subject))
        message["Date"] = formatdate(localtime=True)
        if draft:
            message["X-Unsent"] = "1"  # Mail programs then open the file as a draft to send.
        else:
            message.set_raw("Message-ID", self.message_id(envelope))
        if letter.references:
            message.set_raw("In-Reply-To", letter.references[-1])
            message.set_raw("References", "\n ".join(letter.references))
        if self._kind is MailKind.RECEIPT and not draft:
            message["Auto-Submitted"] = "auto-replied"  # No program may answer it (RFC 3834).
            message["X-Auto-Response-Suppress"] = "OOF, AutoReply"  # Exchange heeds only this header.
        message.set_content(with_page_link(letter.body, letter.page), cte="quoted-printable")
        for document in letter.documents:
            name = attachment_name(document)
            message.add_attachment(self._pdf(document), "application", "pdf", filename=name)
        if letter.page:
            crest = next((each.own_crest for each in letter.documents if each.recipient), None)
            name, page = page_attachment(letter.page, crest)
            message.add_attachment(page, "text", "html", filename=name, params={"charset": "utf-8"})
        if self._calendar:
            name, entry = self._calendar
            parameters = {"charset": "utf-8", "method": "PUBLISH"}
            message.add_attachment(entry, "text", "calendar", filename=name, params=parameters)
        return message.as_bytes()

    def message_id(self, envelope: Delivery) -> str:
        """A retry gets the same id, so that a mailbox can drop it if the first try did arrive."""
        letter = envelope.letter
        earlier = sum(each.status.delivered or each.status is MailStatus.BOUNCED for each in envelope.history)
        content = (letter.subject, letter.body, letter.version, letter.basis, envelope.manager.email, earlier)
        domain = ascii_address(self._sender.address).rpartition("@")[2]
        return f"<{digest(*content)}.{digest(content, domain)}@{domain}>"

    def _pdf(self, document: Document) -> bytes:
        if id(document) not in self._rendered:
            self._rendered[id(document)] = document, render(document)
        return self._rendered[id(document)][1]
