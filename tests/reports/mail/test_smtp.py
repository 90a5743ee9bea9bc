from dataclasses import replace
from datetime import datetime, timedelta

import keyring.core
import pytest
from keyring.backends import fail

from model.clubs.clubs import clubs
from model.errors import Refusal
from model.mail_log.log import MailStatus
from model.mail_log.settings import MailSettings
from reports.mail.dispatch import send
from reports.mail.letters import deliveries
from reports.mail.order_letters import reminders
from reports.mail.passwords import forget_password, has_keyring, store_password, stored_password
from reports.mail.servers import NoPasswordLogin, WrongPassword
from reports.mail.smtp import check_connection, connect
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
    with pytest.raises(Refusal, match=f"{smtp_server.settings.smtp} cannot be reached"):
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


@pytest.mark.parametrize(
    ("stage", "answer", "status", "hours"),
    [
        ("DATA", "550 5.4.5 Daily user sending quota exceeded", MailStatus.DEFERRED, 24),
        ("RCPT", "450 Requested mail action not taken: mailbox unavailable", MailStatus.DEFERRED, 1),
        ("RCPT", "450 4.7.1 Error: too much mail", MailStatus.DEFERRED, 1),
        ("RCPT", "452 4.2.2 The recipient's mailbox is over its limit", MailStatus.DEFERRED, 0),
        ("RCPT", "450 4.1.2 Domain not found", MailStatus.DEFERRED, 0),
        (
            "RCPT",
            "550 5.7.1 <limited@example.org>: No relaying for this corporate address",
            MailStatus.REFUSED,
            0,
        ),
        ("DATA", "552 5.3.4 Message size limit exceeded", MailStatus.REFUSED, 0),
    ],
)
def test_a_sending_limit_stops_the_run_and_says_when_to_go_on(
    league, smtp_server, stage, answer, status, hours
):
    addresses = [club.manager.email for club in clubs(league)]
    smtp_server.answers[stage, addresses[1]] = answer
    outcome = send(league, reminders(league), smtp_server.settings, PASSWORD)
    assert smtp_server.attempts == (addresses[:2] if hours else addresses)
    assert deliveries(league, reminders(league))[1].status is status
    if hours:
        wait = datetime.fromisoformat(outcome.stopped.rpartition("after ")[2].strip(".")) - datetime.now()
        assert round(wait / timedelta(hours=1)) == hours
        # The next run begins with the others, in case that only this address is the trouble.
        assert send(league, reminders(league), smtp_server.settings, PASSWORD).sent == 2


def test_a_server_that_takes_no_password_is_not_mistaken_for_a_wrong_one(smtp_server):
    smtp_server.answers["AUTH"] = "535 5.7.139 Authentication unsuccessful"
    with pytest.raises(NoPasswordLogin, match="Write drafts"):
        check_connection(smtp_server.settings, PASSWORD)


def test_a_missing_file_of_certificates_is_named(smtp_server, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "nowhere.pem")
    with pytest.raises(Refusal, match=r"SSL_CERT_FILE names nowhere\.pem"):
        check_connection(smtp_server.settings, PASSWORD)


def test_a_password_that_was_kept_for_sending_is_not_given_to_a_new_mailbox():
    settings = MailSettings(host="smtp.example.org", user="gm")
    store_password(settings, "secret")
    assert stored_password(replace(settings, imap_host="imap.example.net")) is None
