"""Reads and changes the settings of the whole league: its name, language, rules, options and secret seed."""

import json
import secrets
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlmodel import Session, select

from engine.dice import Dice, derive_seed
from engine.rules import Rules
from model import tables as t
from model.errors import Refusal
from model.store.league_file import action, query
from model.store.raw_sql import fetch
from model.store.read_cache import once_per_read
from model.store.validation import checked_name
from resources.i18n import _, languages


@dataclass(frozen=True, slots=True)
class LeagueSettings:
    name: str
    language: str
    has_cup: bool


def start_league(
    db: Session,
    name: str,
    rules: Rules,
    *,
    language: str = "de",
    seed: int | None = None,
    has_cup: bool = True,
) -> None:
    """Write the league's settings into a new file. Call this first inside `League.creating`."""
    secret = secrets.token_hex(16) if seed is None else str(seed)
    db.add(t.LeagueInfo(id=1, name="", language="", seed=secret, rule_set_id=_rule_set_id(db, rules)))
    edit_league(db, name=name, language=language, has_cup=has_cup)


def league_row(db: Session) -> t.LeagueInfo:
    # The session drops a row from its cache when nothing refers to it. This row is needed often, so `db.info`
    # keeps it.
    row: t.LeagueInfo = db.get_one(t.LeagueInfo, 1)
    db.info["league row"] = row
    return row


@query
def league_info(db: Session) -> LeagueSettings:
    row = league_row(db)
    return LeagueSettings(row.name, row.language, row.has_cup)


@action("Edit league")
def edit_league(db: Session, *, name: str, language: str, has_cup: bool) -> None:
    """Change the league's settings. `has_cup` says whether future seasons have a cup."""
    row = league_row(db)
    if not language or language not in (*languages(), row.language):
        text = _(
            '"{language}" is no language of this program. Choose one of: {known}.',
            language=language,
            known=", ".join(languages()),
        )
        raise Refusal(text)
    row.name, row.language, row.has_cup = checked_name(name, _("The league's name")), language, has_cup


def league_dice(db: Session, *parts: object) -> Dice:
    """Return the dice for the purpose that `parts` names.

    Use season numbers, round numbers and club keys as parts, never row ids, which can change after an undo.
    """
    return Dice(derive_seed(_secret_seed(db), *parts))


@once_per_read
def _secret_seed(db: Session) -> str:
    return league_row(db).seed


@lru_cache(maxsize=16)
def _parsed_rules(settings: str) -> Rules:
    return Rules.model_validate_json(settings)


def rules_version(db: Session, rule_set_id: int) -> Rules:
    row = db.info["rules row"] = db.get_one(t.RuleSet, rule_set_id)
    return _parsed_rules(row.settings)


@query
@once_per_read
def current_rules(db: Session) -> Rules:
    return rules_version(db, league_row(db).rule_set_id)


def _rule_set_id(db: Session, rules: Rules) -> int:
    settings = rules.model_dump_json()
    row = db.exec(select(t.RuleSet).where(t.RuleSet.settings == settings)).first() or t.RuleSet(
        settings=settings
    )
    db.add(row)
    db.flush()
    return row.id


@action("Change rules")
def set_rules(db: Session, rules: Rules) -> None:
    """Change the rules from now on. Each played match keeps the version that it was played under."""
    league_row(db).rule_set_id = _rule_set_id(db, rules)


@query
def get_option(db: Session, key: str, default: Any = None) -> Any:
    found = fetch(db, "SELECT value FROM option WHERE key = :key", key=key)
    return json.loads(found[0].value) if found else default


@action("Change settings")
def set_option(db: Session, key: str, value: Any) -> None:
    row = db.exec(select(t.Option).where(t.Option.key == key)).first() or t.Option(key=key, value="")
    row.value = json.dumps(value)
    db.add(row)
