"""Replies as mail programs write them. Each function takes the new text and the quoted one."""

import textwrap

WHO = "Jo Muster <jo@example.org>"


def marked(text, width=200):
    wrapped = (part for line in text.splitlines() for part in textwrap.wrap(line, width) or [""])
    return "".join(f"> {line}".rstrip() + "\n" for line in wrapped)


def joined_by_outlook(text):
    """Outlook removes the break after a line of 40 characters or more that is not indented by two spaces."""
    lines = text.splitlines()
    joins = [
        len(a) >= 40 and not a.startswith("  ") and b for a, b in zip(lines, [*lines[1:], ""], strict=True)
    ]
    return "".join(line + (" " if join else "\n") for line, join in zip(lines, joins, strict=True))


def gmail(new, old):
    return f"{new}\n\nOn Sun, 1 Mar 2026 at 18:02, Jo Muster <\njo@example.org> wrote:\n\n{marked(old, 50)}"


def ios(new, old):
    return f"{new}\n\nVon meinem iPhone gesendet\n\n> Am 01.03.2026 um 18:02 schrieb {WHO}:\n>\n{marked(old)}"


def bottom_posting(new, old):
    return f"Le 01/03/2026 à 18:02, Jo Muster a écrit :\n{marked(old)}\n{new}\n"


def dutch_outlook(new, old):
    header = f"Van: {WHO}\nVerzonden: zondag 1 maart 2026 18:02\nAan: gm@example.org\nOnderwerp: Zug"
    return f"{new}\n\n{header}\n\n{joined_by_outlook(old)}"


def italian_outlook(new, old):
    header = f"Da: {WHO}\nInviato: domenica 1 marzo 2026 18:02\nA: gm@example.org\nOggetto: Zug"
    return f"{new}\n{'_' * 32}\n{header}\n\n" + old.replace("\n", "\n\n")


def samsung(new, old):
    header = f"Von: {WHO} Datum: 01.03.26  18:02  (GMT+01:00) An: gm@example.org Betreff: Zug "
    return f"{new}-------- Ursprüngliche Nachricht --------{header}\n" + old.replace("\n", "")


def yahoo(new, old):
    header = f"    El domingo, 1 de marzo de 2026, 18:02:11 CET, {WHO} escribió:  "
    return f"{new}\n{header}" + old.replace("\n", " ")


def without_date(new, old):
    return f"{new}\n\njo@example.org kirjoitti\n{old}"


MAIL_PROGRAMS = (gmail, ios, bottom_posting, dutch_outlook, italian_outlook, samsung, yahoo, without_date)
