"""Each limit on a file is named in its refusal. `benchmarks/oversized` makes the files, and measures the times."""

import gzip
from base64 import b64encode

import pytest

from benchmarks.oversized import documents, mails, other_files, tables
from model.bkick.replay_file import read_replay
from model.clubs.pictures import CREST_PIXELS, read_picture
from model.errors import Refusal
from model.founding.found import LeagueSetup, create_league, plan_league
from model.inbox import mail_parts, unrelated
from model.inbox.mail_files import unpack_files, unpack_mail
from model.inbox.time_limit import OutOfTime, TimeLimit
from model.league.rule_sets import RULE_SETS, load_rules, rules_from_toml, rules_to_toml
from model.odds.match_file import read_match_file
from model.spreadsheets.open import read_grids, tables_in
from model.spreadsheets.survey.sheets import WorkbookSurvey
from model.store.league_file import League


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "file").write_bytes(content)
        return tmp_path / "file"

    return save


def plan_of(path):
    plan, findings = plan_league(tables_in(path), LeagueSetup())
    findings.refuse_faults()
    return plan


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (tables.FILES["far-row.xlsx"], "10,000,000 cells"),
        (tables.FILES["past-last-row.xlsx"], "row 1,048,576"),
        (
            lambda: tables.xlsx("<row>" + "<c/>" * 500_000 + "</row>"),
            r"more than 40\d{4} cells, rows and styles",
        ),
        (lambda: tables.xlsx(styles="<xf/>" * 500_000), "cells, rows and styles"),
        (
            lambda: tables.xlsx('<row><c r="GR4"><v>1</v></c></row>' + "<row><c><v>1</v></c></row>" * 3000),
            "cells, rows and styles",
        ),
        (tables.FILES["repeated-text.xlsx"], "more than 10 MB"),
        (tables.FILES["claimed-texts.xlsx"], "more than 10 MB"),
        (lambda: tables.xlsx(sheets=501), "500 sheets"),
        (tables.FILES["repeated-cells.ods"], "cells, rows and styles"),
        (lambda: tables.ods(tables.ods_row(tables.ods_cell("x" * 30_000), 1000)), "MB"),
        (tables.FILES["repeated-spaces.ods"], "more than 10 MB"),
        (tables.FILES["last-row.ods"], "5,000,000 cells"),
        (lambda: tables.xls(1000, 32_000), "more than 12 MB"),
        (lambda: b"a,b" + b"\n" * 2_000_001, "2,000,000 lines"),
        (lambda: tables.HEADER.encode() + b"x\n" * 2000, "1,000 faults"),
        (tables.FILES["many-divisions.csv"], "1,000 clubs"),
    ],
)
def test_a_costly_table_is_refused_with_its_limit(saved, make, limit):
    with pytest.raises(Refusal, match=limit):
        plan_of(saved(make()))


def test_a_text_that_goes_on_through_several_records_of_an_xls_file_is_read(saved):
    assert [row.cells for row in read_grids(saved(tables.xls(2, 20_000)))[0].lines] == [("x" * 20_000,)] * 2


def test_a_large_workbook_may_hold_more_cells_than_a_small_one():
    WorkbookSurvey("large", 3_000_000).add_parts(5_000_000)
    with pytest.raises(Refusal):
        WorkbookSurvey("small", 30_000).add_parts(5_000_000)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("dotted-key.toml", "Line 1 has a key of more than 10 parts"),
        ("dotted-table.toml", "10 parts"),
        ("long-number.toml", "Line 1 has a number of more than 100 digits"),
        ("long-hex-number.toml", "100 digits"),
        ("deep-list.toml", "10,000 values"),
    ],
)
def test_a_costly_rule_set_is_refused_with_its_limit(saved, name, limit):
    with pytest.raises(Refusal, match=limit):
        load_rules(saved(other_files.RULE_SETS[name]()))


@pytest.mark.parametrize("name", RULE_SETS)
def test_comments_and_texts_do_not_count_towards_the_limits_of_a_rule_set(name):
    comment = "# it's " + "." * 50 + "9" * 200 + "," * 20_000 + "\n"
    assert rules_from_toml(comment + rules_to_toml(load_rules(name))) == load_rules(name)


def test_at_most_fifty_unknown_settings_are_listed():
    with pytest.raises(Refusal) as refusal:
        rules_from_toml("".join(f"x{n} = 1\n" for n in range(500)))
    assert len(refusal.value.reasons) == 50


@pytest.mark.parametrize(
    ("content", "limit"),
    [(b" " * 1_000_001, "1 MB"), (b"[" * 10_001, "10,000 values"), (b"9" * 5000, "100 digits")],
    ids=["size", "values", "digits"],
)
def test_a_costly_match_file_is_refused_with_its_limit(saved, content, limit):
    with pytest.raises(Refusal, match=limit):
        read_match_file(saved(content))


def test_a_replay_is_refused_at_the_first_line_after_its_last_step(saved):
    lines = gzip.decompress(other_files.replay(steps=1, lines=3))
    with pytest.raises(Refusal, match="after its last step, at line 4"):
        read_replay(saved(gzip.compress(lines + b" " * 100_000)))


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: other_files.picture("PNG", "1", (1, 20_001)), "20,000 pixels"),
        (lambda: other_files.many_scans(side=16, scans=100), "100 scans"),
    ],
)
def test_a_costly_picture_is_refused_with_its_limit(saved, make, limit):
    with pytest.raises(Refusal, match=limit):
        read_picture(saved(make()), CREST_PIXELS)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("bare-parts.eml", "1,000 parts"),
        ("nested-parts.eml", "20 deep"),
        ("part-headers.eml", "50 kB of subjects"),
        ("forwarded-mails.eml", "300 texts"),
        ("many-lines.eml", "50,000 short lines"),
        ("open-tags.eml", "50,000 HTML tags"),
        ("many-attributes.eml", "250,000 words"),
        ("many-lines.txt", "8,000 lines"),
    ],
)
def test_a_costly_mail_is_refused_with_its_limit(saved, name, limit):
    unpacked = unpack_files([saved(mails.FILES[name]())])
    assert not unpacked.mails
    assert [limit in reason for reason in unpacked.refused] == [True]


def test_a_mail_with_too_many_headers_is_refused():
    [reason] = unpack_mail(mails.mail("A: b\n" * 20_000, mails.ORDER), "mail").refused
    assert "20,000 headers" in reason


def test_the_mails_that_one_mail_forwards_share_its_limits():
    forwarded = "Content-Type: message/rfc822\n\nSubject: a\n\n" + "T: Berg\n" * 5000
    [reason] = unpack_mail(mails.multipart([forwarded] * 2), "mail").refused
    assert "400 kB or 8,000 lines" in reason


def test_a_picture_that_is_embedded_in_the_html_does_not_count_as_html():
    picture = f'<img src="data:image/png;base64,{b64encode(bytes(1_600_000)).decode()}">'
    assert unpack_mail(mails.html(picture + "Train: Berg"), "mail").mails[0].text == mails.ORDER
    assert "2 MB of HTML" in unpack_mail(mails.html(" " * 2_000_000), "mail").refused[0]


def test_text_after_a_comment_that_is_never_closed_is_read():
    assert "\nTrain: Berg\n" in unpack_mail(mails.html("<!-- <p>Train: Berg</p>"), "mail").mails[0].text


@pytest.mark.parametrize("name", ["nested.docx", "large-fonts.pdf"])
def test_documents_that_take_too_long_are_left_unread_and_the_mail_is_read(monkeypatch, name):
    monkeypatch.setattr(mail_parts, "DOCUMENT_SECONDS", 0.01)
    [mail] = unpack_mail(mails.with_attachments(documents.DOCUMENTS[name](), 2), "mail").mails
    assert mail.text.startswith(mails.ORDER)
    assert mail.text.count("the limit is 2 seconds of reading") == 2


def test_a_library_cannot_catch_the_end_of_its_time():
    def stubborn():
        while True:
            try:
                len("work")
            except Exception:
                continue

    with pytest.raises(OutOfTime), TimeLimit(0.001).running():
        stubborn()


def test_too_many_orders_of_one_club_are_refused_and_none_is_stored(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(unrelated, "_MOST_ORDERS_OF_A_CLUB", 2)
    create_league(tmp_path / "two.league", plan_of(saved(mails.SQUADS)), LeagueSetup())
    orders = unpack_files([saved(mails.mailbox(3))]).mails
    with League.open(tmp_path / "two.league") as league:
        with pytest.raises(Refusal, match="#3: These are more than 2 orders of one club"):
            unrelated.sort_and_receive(league, orders)
        assert league.undo_name() is None
