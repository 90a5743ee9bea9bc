"""The words and colours for the status of a mail that was sent."""

from datetime import datetime

from gui.widgets.labels import Badge
from gui.widgets.theme import Tone
from model.inbox.text import moment_text
from model.mail_log.log import MailStatus
from resources.i18n import N_, _

STATUSES: dict[MailStatus, tuple[str, Tone]] = {
    MailStatus.SENT: (N_("mail|sent"), "good"),
    MailStatus.BY_HAND: (N_("mail|delivered by you"), "good"),
    MailStatus.PRINTED: (N_("mail|printed"), "good"),
    MailStatus.WAITING: (N_("mail|to send"), "info"),
    MailStatus.DRAFT: (N_("mail|as a draft"), "info"),
    MailStatus.REFUSED: (N_("mail|refused"), "danger"),
    MailStatus.DEFERRED: (N_("mail|try later"), "warning"),
    MailStatus.BOUNCED: (N_("mail|not delivered"), "danger"),
    MailStatus.BROKEN_OFF: (N_("mail|broken off"), "danger"),
    MailStatus.NO_ADDRESS: (N_("mail|no address"), "warning"),
    MailStatus.BY_POST: (N_("mail|by post"), "muted"),
    MailStatus.NOT_MAILED: (N_("mail|not mailed"), "muted"),
    MailStatus.NO_MANAGER: (N_("mail|no manager"), "muted"),
}
_EXPLANATIONS = {
    MailStatus.SENT: N_("The server took it on {at}."),
    MailStatus.BY_HAND: N_("You marked it as delivered on {at}."),
    MailStatus.PRINTED: N_("It was printed for the post on {at}."),
    MailStatus.DRAFT: N_("A draft was written on {at}. Mark it as delivered once you have sent it."),
    MailStatus.REFUSED: N_("Refused on {at}: {detail}"),
    MailStatus.DEFERRED: N_("On {at} the server asked you to try again later: {detail}"),
    MailStatus.BOUNCED: N_("It was sent on {at}, but came back: {detail}"),
    MailStatus.BROKEN_OFF: N_("The connection broke off on {at}, before the server had confirmed this mail."),
    MailStatus.NO_ADDRESS: N_("This manager has no e-mail address. Enter one under “Edit manager…”."),
    MailStatus.BY_POST: N_(
        "This manager plays by post. Print his papers on the Reports screen, or open them below."
    ),
}


def status_badge(status: MailStatus, at: datetime | None, detail: str) -> Badge:
    """The badge's tip explains the status."""
    word, tone = STATUSES[status]
    return Badge(
        _(word), tone, _(_EXPLANATIONS.get(status, ""), at=moment_text(at) if at else "", detail=detail)
    )
