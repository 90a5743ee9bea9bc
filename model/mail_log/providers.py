"""The servers of well-known mail providers, and what each of them needs from its users.

The facts come from Thunderbird's autoconfig database and chatmail's provider database, as of spring 2026.
"""

from dataclasses import dataclass, replace

from model.mail_log.settings import MailSettings, usual_security
from resources.i18n import N_, _


@dataclass(frozen=True, slots=True)
class MailProvider:
    name: str
    domains: str  # They are separated by spaces.
    imap_host: str
    smtp_host: str
    needs: str
    smtp_port: int = 465
    short_user: bool = False  # The user name is the part of the address before the @.
    takes_password: bool = True

    @property
    def advice(self) -> str:
        return _(self.needs, provider=self.name)


_SWITCH_IMAP_ON = N_(
    "{provider} needs POP3/IMAP to be switched on in its mail settings. Then use your account's password, "
    "or an app password if you log in with two factors."
)
_APP_PASSWORD = N_("{provider} needs an app password, which you create in your account's settings.")

PROVIDERS = (
    MailProvider("GMX", "gmx.de gmx.net gmx.at gmx.ch", "imap.gmx.net", "mail.gmx.net", _SWITCH_IMAP_ON),
    MailProvider("web.de", "web.de", "imap.web.de", "smtp.web.de", _SWITCH_IMAP_ON, short_user=True),
    MailProvider(
        "T-Online",
        "t-online.de magenta.de",
        "secureimap.t-online.de",
        "securesmtp.t-online.de",
        N_("{provider} needs the separate password for mail programs, which you set in your account."),
    ),
    MailProvider(
        "Gmail",
        "gmail.com googlemail.com",
        "imap.gmail.com",
        "smtp.gmail.com",
        N_("{provider} needs an app password. You can create one once two-step login is switched on."),
    ),
    MailProvider(
        "iCloud", "icloud.com me.com mac.com", "imap.mail.me.com", "smtp.mail.me.com", _APP_PASSWORD, 587
    ),
    MailProvider(
        "Posteo",
        "posteo.de posteo.net posteo.at posteo.ch posteo.eu posteo.org",
        "posteo.de",
        "posteo.de",
        _APP_PASSWORD,
    ),
    MailProvider(
        "mailbox.org",
        "mailbox.org",
        "imap.mailbox.org",
        "smtp.mailbox.org",
        N_("{provider} takes your account's password, or an app password if you log in with two factors."),
    ),
    MailProvider(
        "Outlook.com",
        "outlook.com outlook.de outlook.at hotmail.com hotmail.de hotmail.co.uk live.com live.de live.at msn.com",
        "",
        "",
        N_(
            "{provider} has taken no password from mail programs since September 2024, not even an app password. "
            "Write drafts and send them from your mail program, or use another provider for the league."
        ),
        takes_password=False,
    ),
)


def provider_of(address: str) -> MailProvider | None:
    _user, at, domain = address.strip().lower().rpartition("@")
    return next((each for each in PROVIDERS if at and domain in each.domains.split()), None)


def provider_at(host: str) -> MailProvider | None:
    return next((each for each in PROVIDERS if host and host in (each.imap_host, each.smtp_host)), None)


def with_provider(settings: MailSettings, provider: MailProvider) -> MailSettings:
    """Fill in the provider's servers, and the user name that it expects for the settings' address."""
    address = settings.address.strip()
    user = address.rpartition("@")[0] if provider.short_user else address
    return replace(
        settings,
        host=provider.smtp_host,
        port=provider.smtp_port,
        security=usual_security(provider.smtp_port),
        imap_host=provider.imap_host,
        imap_port=993,
        imap_security="tls",
        user=user if provider.takes_password else "",
    )
