import pytest

from model.errors import Refusal
from model.mail_log.addresses import ascii_address
from model.mail_log.settings import MailSettings, checked_settings, mail_settings, set_mail_settings


def test_settings_start_without_a_host_and_are_kept_in_the_league(league):
    assert mail_settings(league).host == ""
    set_mail_settings(
        league, MailSettings(" Gerda\nM ", "gm@example.org", " SMTP.Example.org ", 465, "tls", "gm")
    )
    assert mail_settings(league) == MailSettings(
        "Gerda M", "gm@example.org", "smtp.example.org", 465, "tls", "gm"
    )


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"host": "smtp://example.org"}, "no server's name"),
        ({"host": "smtp.example.org:587"}, "no server's name"),
        ({"address": ""}, "your own address"),
        ({"address": "gm"}, "not an e-mail address"),
        ({"port": 0}, "The port"),
        ({"security": "none"}, "STARTTLS or TLS"),
    ],
)
def test_bad_settings_are_refused(fault, words):
    with pytest.raises(Refusal, match=words):
        checked_settings(MailSettings(**{"address": "gm@example.org", "host": "smtp.example.org"} | fault))


def test_a_domain_with_umlauts_keeps_its_meaning():
    assert ascii_address("O'Neil+liga@Müller.example") == "O'Neil+liga@xn--mller-kva.example"


@pytest.mark.parametrize(
    "address", ["", "a@", "a@b,c@d", "a@b\r\nRCPT TO:<c@d>", "a..b@c", "jürgen@b", "=?utf-8?q?a?=@b"]
)
def test_what_is_not_exactly_one_plain_mailbox_is_refused(address):
    with pytest.raises(Refusal, match="cannot be addressed"):
        ascii_address(address)
