from dataclasses import replace

import keyring.core
import pytest
from keyring.backends import fail

from model.errors import Refusal
from model.mail_log.settings import MailSettings
from reports.mail.passwords import forget_password, has_keyring, store_password, stored_password
from reports.mail.smtp import WrongPassword, check_connection, connect
from tests.reports.mail.smtp_server import PASSWORD

MAIL = b"Subject: Hello\r\n\r\n.A line that starts with a dot\r\n"


@pytest.mark.parametrize("security", ["starttls", "tls"])
@pytest.mark.parametrize("method", ["PLAIN", "LOGIN"])
def test_mail_arrives_encrypted_after_a_login_with_umlauts(start_smtp_server, security, method):
    smtp_server = start_smtp_server(security, auth_exclude_mechanism={"PLAIN", "LOGIN"} - {method})
    with connect(smtp_server.settings, PASSWORD) as connection:
        connection.deliver("ute@example.org", MAIL)
    assert [(mail.recipients, mail.raw) for mail in smtp_server.mails] == [(["ute@example.org"], MAIL)]


@pytest.mark.parametrize("security", ["starttls", "tls"])
@pytest.mark.parametrize("flaw", [{"trusted": False}, {"name": "elsewhere.test"}])
def test_a_server_with_a_bad_certificate_never_sees_the_password(start_smtp_server, security, flaw):
    smtp_server = start_smtp_server(security, **flaw)
    with pytest.raises(Refusal, match=r"certificate of 127\.0\.0\.1:\d+ cannot be trusted"):
        check_connection(smtp_server.settings, PASSWORD)
    assert smtp_server.passwords == []


def test_a_server_without_encryption_never_sees_the_password(start_smtp_server):
    smtp_server = start_smtp_server("none")
    with pytest.raises(Refusal, match="offers no encryption"):
        check_connection(smtp_server.settings, PASSWORD)
    assert smtp_server.passwords == []


def test_a_wrong_password_is_tried_only_once(smtp_server):
    with pytest.raises(WrongPassword, match="535"):
        check_connection(smtp_server.settings, "wrong")
    assert smtp_server.passwords == ["wrong"]


def test_tls_on_a_starttls_port_points_at_the_port(smtp_server):
    with pytest.raises(Refusal, match="Check the port"):
        check_connection(replace(smtp_server.settings, security="tls"), PASSWORD)


def test_a_server_that_is_down_is_named(smtp_server):
    smtp_server.stop()
    with pytest.raises(Refusal, match=f"{smtp_server.settings.server} cannot be reached"):
        check_connection(smtp_server.settings, PASSWORD)


def test_there_is_no_default_server():
    with pytest.raises(Refusal, match="No mail server"):
        check_connection(MailSettings(), "")


def test_a_kept_password_is_found_only_for_its_own_server_and_user():
    settings = MailSettings(host="smtp.example.org", user="gm")
    store_password(settings, "secret")
    assert stored_password(settings) == "secret"
    for other in ({"host": "smtp.example.com"}, {"port": 2525}, {"user": "ute"}):
        assert stored_password(replace(settings, **other)) is None
    forget_password(settings)
    assert stored_password(settings) is None


def test_without_a_keyring_nothing_is_kept(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", fail.Keyring())
    settings = MailSettings(host="smtp.example.org", user="gm")
    with pytest.raises(Refusal, match="asked for it again"):
        store_password(settings, "secret")
    assert not has_keyring()
    assert stored_password(settings) is None
