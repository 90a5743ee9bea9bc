"""Holds the page's scripts against the engine, on seeded random squads and line-ups."""

import json
import math
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.amateurs import amateur_fault, default_amateurs
from engine.club.discipline import after_serving
from engine.club.money import can_pay, interest, sale_value
from engine.club.stand_in import lineup_near
from engine.club.training import train
from engine.match.cards import CARD_DIE, card_thresholds, card_weight, caution_percents
from engine.match.chances import count_chances
from engine.match.lineup import check_lineup, has_field_player
from engine.match.record import RepairCode, RowStep, RowValueStep
from engine.match.setup import Lineup, MatchKind, Team
from engine.odds.cautions import sendings_off
from engine.odds.exact import after_cards
from engine.players import FIELD_ROWS, Player, Row, home_rows
from engine.rules import Rules
from model.league.rule_sets import load_rules, with_values
from model.report_data.order_page import lineup_data, player_fields
from reports.order_page.page import page_without_data
from reports.order_page.scripts import modules
from resources import resource_path

CASES = 300  # for each bundled rule set, and for all odd settings together
SEARCHES = 12  # So many of those also ask for the strongest team, which takes longer.
BUNDLED = sorted(path.stem for path in resource_path("rules").glob("*.toml"))
USED_SETTINGS = sorted(
    set(re.findall(r'"([a-z_]+)"', modules()["rules/settings.js"])) - {"automatic", "off", "entered"}
)
STRUCK = ("unknown", "banned", "injured", "named-twice", "forbidden-row", "row-taken", "too-many")
STRUCK += ("frozen", "too-many-talents")

IN_THE_BROWSER = """json => JSON.parse(json).map(given => {
  const m = Object.assign({}, ...Object.values(modules));
  const { squad, matches: [match], rules: own } = m.checked(given, m.DATA);
  const rules = m.leagueRules(m.program.rules, own);
  const lineup = m.fitted(match.lineup, match, squad, rules), team = m.fielded(lineup, squad, rules);
  const steps = m.rowSteps(team, lineup, match.allowance, rules);
  const faults = m.lineupFaults(lineup, match, squad, rules);
  const training = m.train(squad, given.train, given.half_wp, given.leaving, rules, given.saved_wp);
  return {
    lineup, steps,
    faults: { ...faults, outOfPosition: faults.outOfPosition.length },
    risks: m.hardnessRisks(team, lineup.hardness, match.kind, rules),
    chances: m.countChances(steps.values, given.guess.values, rules),
    odds: m.matchOdds({ values: steps.values, hardness: m.total(lineup.hardness) }, given.guess, rules),
    training: [training.gains.map(p => p.id), training.refused.map(r => [r.player.id, r.obstacle]), training.lapsed],
    money: [squad.map(p => m.saleValue(p, rules)), m.interest(given.cash, rules), m.canPay(given.cash, 700, rules)],
    amateurs: [m.amateurFault(Object.values(given.guess.values), rules), m.defaultAmateurs(rules)],
    strongest: given.search ? [...m.strongestTeams(match, squad, rules).values()] : [],
  };
})"""


def odd_rules(random):
    """Every setting that the page uses gets a random value within its limits."""
    values = {}
    for name in USED_SETTINGS:
        field = Rules.model_fields[name]
        if field.annotation is bool:
            values[name] = random.random() < 0.5
        elif field.annotation is int:
            low, high = field.metadata[0].ge, field.metadata[1].le
            values[name] = random.randint(low, max(low, min(high, 2 * field.default + 3)))
    values |= {"doping": "automatic", "cards": random.choice(["automatic", "automatic", "off"])}
    return with_values(load_rules("hyper-united"), values)


def random_player(random, id_):
    age, rows = (
        random.choice([0, 1, 1, 2, 3, 4, 6]),
        random.choice(["T", "A", "V", "V", "V", "M", "M", "M", "S", "S", "S", "VM", "MS", "VS", "VMS"]),
    )
    level = random.choice([0, 2, 3]) if age == 0 else random.randint(0, 12)
    banned, injured = (random.choice([0] * 20 + [1, 2]) for _each in range(2))
    player = Player(id_, f"Player {id_}", rows if level or age else rows[0], age, level, banned, injured)
    traits = [
        {"rows": "F"},
        {"age": 0, "frozen": True},
        {"training_cost": random.choice([-2, 0, 1, 16])},
        {"ceiling": random.choice([0, 5, 13]), "training_cost": 1},
    ]
    return replace(player, **random.choice([{}] * 12 + traits))


class Case:
    def __init__(self, random, rules, search):
        self.rules, self.search = rules, search
        self.squad = tuple(random_player(random, id_) for id_ in range(1, random.randint(10, 21)))
        self.served, self.allowance = random.randint(0, 1), random.choice([0, 3, 6, 7])
        self.motivation, self.saved_wp = random.choice([0, 1, 3]), random.choice([0, 0, 1, 4])
        self.kind = random.choice([MatchKind.LEAGUE, MatchKind.CUP, MatchKind.CHARITY])
        self.by_then = tuple(after_serving(player, self.served) for player in self.squad)

        def points(most):
            return {row: random.randint(1, most) for row in Row if random.random() < 0.4}

        named = random.sample(
            self.squad, min(len(self.squad), rules.team_size + random.choice([-2, 0, 2, 5]))
        )
        players = tuple(
            (Row(random.choice(home_rows(p.rows) * 6 + "TAVMS")), p.id) for p in [*named, named[0]]
        )
        doped = tuple(player.id for player in named[:2]) if rules.doping != "off" else ()
        self.lineup = Lineup(players, points(6), points(4), doped=doped, motivation=points(2))
        if random.random() < 0.5:  # Half of the line-ups are legal.
            self.lineup = replace(self.lineup, players=tuple((f.row, f.player) for f in self.check().players))
        self.guess = {row: random.randint(0, 40 if row in FIELD_ROWS else 12) for row in Row}
        self.guessed_hardness, self.half_wp = random.randint(0, 10), random.randint(0, 16)
        self.cash = random.randint(-1500, 500)
        self.trained, self.discipline = (
            {p.id: random.randint(0, most) for p in self.squad} for most in (3, 30)
        )
        self.train, self.leaving = ([p.id for p in random.sample(self.squad, n)] for n in (3, 2))

    def check(self, lineup=None, as_named=False):
        return check_lineup(
            Team(
                "", self.by_then, lineup or self.lineup, as_named=as_named, motivation_allowed=self.motivation
            ),
            self.allowance,
            self.rules,
        )

    def as_data(self):
        match = {
            "kind": self.kind,
            "allowance": self.allowance,
            "served": self.served,
            "motivation": self.motivation,
        }
        return {
            "squad": [
                player_fields(p) | {"trained": self.trained[p.id], "discipline": self.discipline[p.id]}
                for p in self.squad
            ],
            "matches": [match | {"lineup": lineup_data(self.lineup)}],
            "rules": self.rules.model_dump(mode="json", exclude_defaults=True),
            "guess": {"values": self.guess, "hardness": self.guessed_hardness},
            **{
                name: getattr(self, name)
                for name in ("train", "leaving", "half_wp", "saved_wp", "cash", "search")
            },
        }

    def take(self, answer):
        """`fitted` is the line-up as the page would order it, and `record` what the engine makes of that."""
        self.page, plain = answer, answer["lineup"]
        hardness, home, motivation = (
            {Row(row): n for row, n in plain[name].items() if n}
            for name in ("hardness", "home", "motivation")
        )
        self.fitted = Lineup(
            places(plain["players"]), hardness, home, doped=tuple(plain["doped"]), motivation=motivation
        )
        self.record = self.check(self.fitted)
        self.codes = {repair.code for repair in self.record.repairs}
        self.is_legal = not self.codes & {"keeper-added", "filled-up", "sent-back", "moved-by-lot"}


def places(players):
    return tuple((Row(each["row"]), each["id"]) for each in players)


@pytest.fixture(scope="module", params=[*BUNDLED, "odd settings"])
def cases(request, browser):
    random = Random(request.param)
    rules = (
        [load_rules(request.param)] if request.param in BUNDLED else [odd_rules(random) for _n in range(20)]
    )
    made = [Case(random, rules[n * len(rules) // CASES], n % (CASES // SEARCHES) == 0) for n in range(CASES)]
    page = browser.new_page()
    page.set_content(page_without_data("en").decode())
    answers = page.evaluate(
        f"json => JSON.stringify(({IN_THE_BROWSER})(json))", json.dumps([c.as_data() for c in made])
    )
    page.context.close()
    for case, answer in zip(made, json.loads(answers), strict=True):
        case.take(answer)
    assert sum(case.is_legal for case in made) > CASES / 3
    return made


def test_the_scripts_name_only_settings_that_exist():
    assert set(USED_SETTINGS) <= set(Rules.model_fields)


def test_the_page_strikes_the_players_and_points_that_the_engine_strikes(cases):
    for case in cases:
        record, kept = case.check(), list(case.lineup.players)
        for repair in (each for each in record.repairs if each.code in STRUCK):
            del kept[len(kept) - 1 - kept[::-1].index((repair.row, repair.player))]
        assert list(case.fitted.players) == kept
        if case.is_legal:
            assert not {code for code in case.codes if code in STRUCK or code.endswith(("-cut", "-dropped"))}
            assert record.steps == case.record.steps


def test_the_page_reports_a_fault_whenever_the_engine_would_change_the_team(cases):
    for case in cases:
        faults = case.page["faults"]
        assert (faults["emptyGoal"] and faults["keeperOnBench"]) == (RepairCode.KEEPER_ADDED in case.codes)
        assert (faults["freePlaces"] > 0) == (RepairCode.FILLED_UP in case.codes)
        assert faults["tooManyOutOfPosition"] <= (RepairCode.SENT_BACK in case.codes)
        if not faults["freePlaces"]:
            assert faults["tooManyOutOfPosition"] == (RepairCode.SENT_BACK in case.codes)
        if not faults["freePlaces"] and not faults["tooManyOutOfPosition"]:
            assert bool(faults["shortRows"]) == bool(case.codes & {"moved-by-lot", "row-short"})


def test_each_step_of_the_row_values_is_the_engines(cases):
    for case in cases:
        if case.is_legal or not case.rules.spread_unspent_home:
            record = case.record if case.is_legal else case.check(case.fitted, as_named=True)
            steps = [case.page["steps"][name] for name in ("levels", "cut", "raised", "values")]
            assert steps == [step.values for step in record.steps]


def risks_by_player(rows, case):
    limits = [card_thresholds(row, case.record.hardness, case.kind, case.rules) for row in rows]
    return {
        "yellows": sum(card - red for red, card in limits) / CARD_DIE,
        "red": 1 - math.prod(1 - red / CARD_DIE for red, _card in limits),
    }


def risks_from_matrix(rows, case):
    sizes = Counter(card_weight(row, case.record.hardness, case.rules) for row in rows)
    percents = caution_percents(case.record.total_hardness, case.kind, case.rules)
    sent_off = sendings_off(tuple(sizes.values()), tuple(sizes), percents)
    most = 2 * (len(rows) - sizes[0])
    cautions = sum(min(n, most) * percent for n, percent in enumerate(percents)) / 100
    return {
        "yellows": cautions - 2 * sum(sum(off) * p for off, p in sent_off.items()),
        "red": sum(p for off, p in sent_off.items() if any(off)),
    }


def test_the_risks_of_hardness_are_the_engines(cases):
    for case in (each for each in cases if each.is_legal):
        rows = [each.row for each in case.record.players] if case.rules.cards == "automatic" else []
        risks = risks_from_matrix if case.rules.cards_from_matrix else risks_by_player
        assert case.page["risks"] == pytest.approx(
            {
                **risks(rows, case),
                "penalty": 1 - (1 - case.rules.penalty_percent / 100) ** case.record.total_hardness,
            }
        )


def test_chances_and_odds_against_a_guess_are_the_engines(cases):
    for case in [each for each in cases if each.is_legal and has_field_player(each.record)][::2]:
        values = case.record.values_after(RowValueStep.RATIO_AGAIN)
        assert case.page["chances"] == {"T": 0, "A": 0, **count_chances(values, case.guess, case.rules)}
        own = replace(case.record, steps=(RowStep(RowValueStep.CARDS, values),))
        other = replace(
            own, steps=(RowStep(RowValueStep.CARDS, case.guess),), hardness={Row.V: case.guessed_hardness}
        )
        odds = after_cards(own, other, case.rules).odds
        assert list(case.page["odds"].values()) == pytest.approx(
            [odds.home_win, odds.draw, odds.away_win, odds.home_goals, odds.away_goals], abs=1e-6
        )


def test_training_and_money_are_the_engines(cases):
    for case in cases:
        training = train(
            case.squad, case.train, case.half_wp, case.trained, case.rules, case.leaving, case.saved_wp
        )
        gains, refused = (
            [each.player for each in training.sessions],
            [list(each) for each in training.refused],
        )
        assert case.page["training"] == [gains, refused, training.lapsed_half_wp]
        values = [sale_value(player, case.discipline[player.id], case.rules) for player in case.squad]
        assert case.page["money"] == [
            values,
            interest(case.cash, case.rules),
            can_pay(case.cash, 700, case.rules),
        ]


def test_the_limits_of_an_amateur_side_are_the_engines(cases):
    for case in cases:
        fault = amateur_fault(tuple(case.guess.values()), case.rules)
        assert case.page["amateurs"] == [fault or "", list(default_amateurs(case.rules))]


def test_the_strongest_team_needs_no_repair_and_no_formation_of_the_engine_beats_it(cases):
    def worth(record):
        values = record.values_after(RowValueStep.RATIO)
        return sum(values.values()) + values[Row.A]

    def is_legal(record):
        return not {each.code for each in record.repairs} & {
            *STRUCK,
            "filled-up",
            "sent-back",
            "moved-by-lot",
            "row-short",
        }

    compared = 0
    for case in (each for each in cases if each.search):
        rival = case.check(lineup_near(case.by_then, (3, 3, 3), case.rules))
        if is_legal(rival):
            records = [case.check(Lineup(places(players))) for players in case.page["strongest"]]
            assert all(map(is_legal, records))
            assert worth(records[0]) == max(map(worth, records)) >= worth(rival)
            compared += 1
    assert compared >= SEARCHES / 2
