import pytest

from model.mail_log.providers import PROVIDERS, provider_of, with_provider
from model.mail_log.settings import MailSettings, checked_settings


@pytest.mark.parametrize(
    ("domain", "imap", "smtp", "advice"),
    [
        ("gmx.net", "imap.gmx.net", "mail.gmx.net:465", "POP3/IMAP"),
        ("web.de", "imap.web.de", "smtp.web.de:465", "POP3/IMAP"),
        ("t-online.de", "secureimap.t-online.de", "securesmtp.t-online.de:465", "separate password"),
        ("googlemail.com", "imap.gmail.com", "smtp.gmail.com:465", "two-step"),
        ("icloud.com", "imap.mail.me.com", "smtp.mail.me.com:587", "app password"),
        ("posteo.de", "posteo.de", "posteo.de:465", "app password"),
        ("mailbox.org", "imap.mailbox.org", "smtp.mailbox.org:465", "two factors"),
    ],
)
def test_an_address_gives_its_providers_servers_and_advice(domain, imap, smtp, advice):
    provider = provider_of(address := f" Ute@{domain.upper()} ")
    settings = checked_settings(with_provider(MailSettings(address=address), provider))
    assert (str(settings.imap), str(settings.smtp)) == (f"{imap}:993", smtp)
    assert advice in provider.advice


@pytest.mark.parametrize("address", ["gmx.de", "ute@notgmx.de", "ute@gmx.de.example.org", "ute@", ""])
def test_a_domain_that_only_looks_like_a_providers_is_not_his(address):
    assert provider_of(address) is None


def test_only_outlook_takes_no_password_and_has_no_servers():
    assert [p for p in PROVIDERS if not p.takes_password] == [p for p in PROVIDERS if not p.smtp_host]
    assert not provider_of("ute@hotmail.de").takes_password
