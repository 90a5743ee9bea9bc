"""Only text of which every word is known leaves an instruction alone, and everyday wordings need no question."""

from dataclasses import replace

import pytest

from model.orders.kinds import ORDER_KINDS
from model.orders.parser.notes import AnswerRole
from tests.model.orders.nordstern import printed
from tests.model.orders.parser.real_mails import LEAGUE, read_mail


@pytest.mark.parametrize("instruction", ["Training: Heim", "Verkauf: Heim", "Gebot: 1 500"])
@pytest.mark.parametrize(
    "text",
    [
        "Das hat Zeit bis Pfingsten.",
        "Wegen Urlaub doch lieber nicht",
        "Das verschiebt sich wegen Urlaub.",
        "Der Bericht hat mich umgestimmt.",
        "Ostern reicht",
        "Der ist krank.",
        "Ich habe Spaß gemacht.",
        "Hallo Irrtum",
        "Gruß war Scherz",
        "Betreff: war ein Scherz",
        "Name: nur geträumt",
        "Von mir aus Versehen gesendet",
        "\n" * 8 + "Das ist mein Zug für Runde 2.",
        "❌",
        "Viele Grüße\nTom\n\nVertraulich: Diese Mail war ein Test.",
        "Das ist schon fürs neue Jahr gedacht.",
        "Ich hoffe, du nimmst das nicht ernst.",
        "Gruß Tom\nWar ein Scherz",
        "Den zweiten kannst du weglassen.",
        "PS: Mach das Doppelte draus.",
        "Kannst du damit bis nach meinem Urlaub warten?",
        "Ich bin im Urlaub, also fällt die Versteigerung für mich aus.",
    ],
)
def test_unknown_text_in_the_next_paragraph_holds_an_instruction_up(instruction, text):
    reading = read_mail(f"{instruction}\n\n{text}")
    assert len(reading.faults) == 1
    assert not reading.order.given_kinds()


@pytest.mark.parametrize(
    "text",
    [
        "Verkauf: Heim\n\nSpieltag 1\nELEVEN\n\nAch Quatsch, der Junge bleibt.",
        "Mein Sohn schlägt folgendes vor.\n\nSpieltag 1\nELEVEN\n\nVerkauf: Heim",
        "Ein Entwurf, der richtige kommt Freitag.\n\nSpieltag 1\nELEVEN\n\nVerkauf: Heim",
        "Mein Plan für den Sommer sieht so aus.\n\nVerkauf: Heim",
    ],
)
def test_unknown_text_above_or_far_below_a_sale_holds_it_up(text):
    reading = read_mail(text)
    assert reading.faults
    assert reading.order.sell is None


@pytest.mark.parametrize(
    "text",
    ["Den Beitrag habe ich gestern überwiesen.", "Wann ist der ZAT?", "Ich bin nächste Woche im Urlaub."],
)
def test_chat_on_a_known_topic_is_a_message(text):
    reading = read_mail(f"Gebot: 1 500\n\n{text}")
    assert not reading.faults
    assert [message.text for message in reading.messages] == [text]
    assert "Bid: 1 500" in printed(reading)


def test_a_mail_of_unknown_text_may_take_back_a_bid():
    earlier = read_mail("Gebot: 1 500").order
    assert "Bid: 1 500" in read_mail("Das wird mir zu teuer.", earlier=earlier).faults[0].text


@pytest.mark.parametrize(
    "line", ["Kai, schick mir die Kontonummer.", "Für den Stürmer bis 800.", "Das bleibt unter uns."]
)
def test_a_press_text_ends_where_its_voice_changes(line):
    reading = read_mail(f"Presse: Wir greifen an!\n{line}")
    assert (reading.order.press, len(reading.faults)) == ("Wir greifen an!", 1)
    barred = read_mail(f"Presse: Wir greifen an!\n| {line}")
    assert read_mail(printed(barred)).order == barred.order


@pytest.mark.parametrize(
    "press", ['Der Trainer: "Das war gut,\nich bin stolz."', "Ich bin froh, und\nmein Dank gilt allen."]
)
def test_a_quotation_or_a_text_in_the_first_person_stays_press(press):
    assert read_mail(f"Presse: {press}").order.press == press


def test_the_managers_name_is_no_part_of_a_press_text():
    assert read_mail("Presse: Auf geht es.\n\nTom", sender="Tom Test").order.press == "Auf geht es."


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Sell Heim if we lose to TuS Elm", "Sell: Heim if Matchday 2 lost"),
        ("Sell Heim unless we beat TuS Elm", "Sell: Heim unless Matchday 2 won"),
        ("Sollten wir im Pokal verlieren, verkaufe ich Heim.", "Sell: Heim if Cup lost"),
        ("Verkauf: Heim bei Niederlage gegen TuS Elm", "Sell: Heim if Matchday 2 lost"),
        *(
            (
                f"Spieltag 2\nELEVEN\nHärte: V 1\nBei Niederlage gegen SV Aue 04 {points}",
                "Matchday 2\nELEVEN\nHardness: V 1\nHardness: V 3 if Matchday 1 lost",
            )
            for points in ("Härte V 3", "Härte: V 3")
        ),
        ("Training bekommt Heim.\n\nBis zum nächsten Mal\nTom", "Train: Heim"),
        ("für alle drei Partien:\nELEVEN", "All matches\nELEVEN"),
        ("Trainiert wird Heim.", "Train: Heim"),
        ("Anbei die Aufstellung, gilt für alle Spiele:\n\nELEVEN", "All matches\nELEVEN"),
        ("same eleven for all three games please:\nELEVEN", "All matches\nELEVEN"),
        ("Aufstellung für beide Ligaspiele:\nELEVEN", "Matchday 1 + 2\nELEVEN"),
        ("Sp. 2\nELEVEN", "Matchday 2\nELEVEN"),
        ("Spieltag 1\nELEVEN\nPokal: dito, nur Heim im Tor", "Matchday 1\nELEVEN\nCup\nELEVEN Hälter>Heim"),
        ("Für Otterberger biete ich 520 kKj.", "Bid: 1 520"),
        ("Bid: lot 1, 400k", "Bid: 1 400"),
        (
            "Gebot: 500 auf Otterberger, falls ich den nicht bekomme 400 auf Quast",
            "Bid: 1 500\nBid: 2 400 unless lot 1 won",
        ),
        ("Ich möchte ein Talent entdecken: Stürmer, Name Jo Neu", "Talent: S Jo Neu"),
        ("Train: Heim\nNo bids this time.", "Train: Heim\nBid: -"),
        ("Passt so, nur Training: Heim", "Train: Heim"),
        ("Training: Heim\n\nGruß\nTom\nLeiter Verkauf\nMuster GmbH, Hauptstr. 3, 12345 Aue", "Train: Heim"),
    ],
)
def test_an_everyday_wording_is_understood(text, means):
    reading = read_mail(text)
    assert not reading.faults
    assert printed(reading) == printed(read_mail(means))


@pytest.mark.parametrize("text", ["Gebot: 1 2k", "Spieltag 1\nELEVEN\n\ngilt für alle Spiele:"])
def test_a_wording_with_two_meanings_is_asked_about(text):
    assert read_mail(text).faults


def test_text_that_places_somebody_under_a_lineup_is_asked_about():
    assert read_mail("Spieltag 1\nELEVEN\n\nHinten bitte einen mehr, vorne einen weniger.").faults


@pytest.mark.parametrize(
    "text",
    [
        "Verkauf: Heim\n\nGruß Tom\nAlles Quatsch",
        "Verkauf: Heim\n# Ostern reicht",
        "Verkauf: Heim\n\nNachricht: Den Verkauf bitte erst nach Ostern.",
        "Verkauf: Heim\nHeim verkaufen war Quatsch",
        "Hallo,\nEntwurf\n\nVerkauf: Heim",
        "Verein: FC Nordstern (Entwurf)\nVerkauf: Heim",
        "> Verkauf: Heim\n> das hat Zeit",
        "Gebot: Los 1 500 (Scherz)",
        "Gebot: Los 1 500 (Quast)",
        "Talent: S such aus",
    ],
)
def test_no_word_disappears_in_a_signature_a_comment_or_brackets(text):
    reading = read_mail(text)
    assert reading.faults
    assert not reading.order.given_kinds()


@pytest.mark.parametrize(
    "layout",
    ["{}\n\nSpieltag 1\nELEVEN", "Spieltag 1\nELEVEN\n{}", "Spieltag 1\nELEVEN\n\nGruß Tom\n\nPS: {}"],
)
def test_a_lineup_waits_as_a_whole_until_the_text_beside_it_is_settled(layout):
    text = layout.format("Das Ganze natürlich spiegelverkehrt.")
    reading = read_mail(text)
    assert reading.order.lineups == {}
    counts = next(each for each in reading.faults[0].choices if each.role == AnswerRole.OTHER)
    settled = read_mail(text, corrections=reading.corrected_by(counts.edits))
    assert (settled.order, settled.faults) == (read_mail("Spieltag 1\nELEVEN").order, ())
    assert len(settled.messages) == 1


def test_a_copy_waits_with_its_original():
    reading = read_mail(
        "Pokal\nELEVEN Han>Heim\n\nSpieltag 1\nELEVEN\nDas Ganze spiegelverkehrt.\n\nSpieltag 2: dito"
    )
    assert (list(reading.order.lineups), len(reading.faults)) == (["cup"], 1)


def test_the_rows_under_an_unknown_heading_join_no_other_lineup():
    text = "Spieltag 1\nELEVEN\n\nSpieltag 2: wie Spieltag 1\n\nQuali\nELEVEN Han>Heim\nHärte: S 3"
    reading = read_mail(text)
    assert list(reading.order.lineups) == ["matchday 1"]
    skip = next(each for each in reading.faults[0].choices if each.role == AnswerRole.SKIP)
    skipped = read_mail(text, corrections=reading.corrected_by(skip.edits))
    assert skipped.order == read_mail("Matchday 1 + 2\nELEVEN").order


@pytest.mark.parametrize(
    ("more", "is_message"), [("", True), ("Training: Heim", False), ("Gebot: 1 500", False)]
)
def test_a_question_below_the_closing_is_a_message_if_only_lineups_are_ordered(more, is_message):
    reading = read_mail(f"Spieltag 1\nELEVEN\n{more}\n\nGruß\nTom\n\nPS: Fehlt da eine Einnahme?")
    assert (bool(reading.messages), bool(reading.faults)) == (is_message, not is_message)


@pytest.mark.parametrize(
    "rest",
    [
        "\n\nDen Langen nehmen wir zum Mindestpreis.",
        "\nZezinho geht in die Wüste.",
        "\nDen Kräftigen holen wir um jeden Preis.",
        " Otterberger nehmen wir.",
        " Der Lange ist uns siebenhundert wert.",
    ],
)
def test_a_new_start_a_sum_or_a_lot_is_press_text_only_if_the_gm_says_so(rest):
    text = f"Presse: Wir greifen an.{rest}"
    reading = read_mail(text)
    assert (reading.order.press, len(reading.faults)) == ("Wir greifen an.", 1)
    kept = read_mail(text, corrections=reading.corrected_by(reading.faults[0].choices[-1].edits))
    assert (kept.order.press.split(), kept.faults) == (text.split()[1:], ())


@pytest.mark.parametrize(
    ("earlier", "text", "means"),
    [
        ("", "Spieltag 1\nELEVEN\n\nHeim M II 5 -> M II 6", "Matchday 1\nELEVEN\nTrain: Heim"),
        ("", "Tr.: Heim", "Train: Heim"),
        ("", "Training: Heim auf 6, Han auf 6", "Train: Heim, Han"),
        ("", "Spieltag 1\nELEVEN\npokal auch", "Matchday 1\nELEVEN\nCup\nELEVEN"),
        ("", "Alle Spiele\nELEVEN\nHV jeweils 2-2-2", "All matches\nELEVEN\nHome: V 2, M 2, S 2"),
        ("Train: Han, Sturm", "bitte Heim statt Han trainieren", "Train: Heim, Sturm"),
        ("Bid: 1 500; 2 300", "Ich erhöhe mein Gebot auf Los 1 auf 650.", "Bid: 1 650; 2 300"),
        ("Bid: 2 300", "I raise my bid to 400", "Bid: 2 400"),
    ],
)
def test_a_short_form_or_a_change_is_read_where_it_has_one_meaning(earlier, text, means):
    reading = read_mail(text, earlier=read_mail(earlier).order)
    assert (reading.faults, reading.order) == ((), read_mail(means).order)


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("", "Training: Heim auf 8"),
        ("", "Spieltag 1\nELEVEN\n\nSpieltag 2\nELEVEN\nHärte jeweils 2-2-2"),
        ("", "Training: Han\n\nHeim statt Han trainieren"),
        ("Train: Sturm", "Heim statt Han trainieren"),
        ("Train: Han, Sturm", "Heim statt Han trainieren, falls ich Los 1 bekomme"),
        ("Bid: 1 500; 2 300", "Ich erhöhe mein Gebot auf 650."),
        ("Bid: 1 500", "Ich erhöhe mein Gebot auf 100."),
        ("Sell before the matches: Heim", "Verkauf: keiner"),
    ],
)
def test_a_short_form_or_a_change_with_two_meanings_is_asked_about(earlier, text):
    reading = read_mail(text, earlier=read_mail(earlier).order)
    assert reading.faults
    assert reading.order.train is reading.order.bids is None


def test_no_transfers_withdraws_every_kind_of_trade_that_the_league_has():
    reading = read_mail("keine Transfers", replace(LEAGUE, kinds_on=frozenset(ORDER_KINDS.values())))
    withdrawn = {kind.section: value for kind, value in reading.order.given_kinds().items()}
    assert withdrawn == dict.fromkeys(("sell_early", "sell", "sell_late", "listed", "bids", "deals"), ())


def test_skipping_points_that_depend_on_the_score_leaves_the_trade_alone():
    text = "Gebot: 1 500\nHärte 5 bei Rückstand"
    reading = read_mail(text)
    skip = next(each for each in reading.faults[0].choices if each.role == AnswerRole.SKIP)
    assert (
        read_mail(text, corrections=reading.corrected_by(skip.edits)).order == read_mail("Bid: 1 500").order
    )
