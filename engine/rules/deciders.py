"""Settings for extra time and the shootout."""

from engine.rules.setting import Settings, setting


class DeciderRules(Settings):
    classic_extra_time: bool = setting(
        False,
        "X1",
        "H",
        "Extra time as in classic United",
        "Each row gets a share of its 90-minute chances: no cards, tiredness, counters or penalties.",
    )
    extra_time_card_percent: int = setting(
        50, "X1", "H", "Card risk in extra time", "In percent of the base rates.", 0, 300
    )
    sent_off_plays_on: bool = setting(
        False,
        "X2",
        "D",
        "A player sent off still counts in extra time",
        "His row stays weakened as in normal time. Otherwise he is gone altogether.",
    )
    tired_percent: int = setting(
        80, "X3", "H", "Strength left in extra time", "In percent, for all rows but the keeper.", 0, 100
    )
    counter_divisor_v: int = setting(
        8,
        "X4",
        "H",
        "Row value for one counter-attack from V",
        "The tired row value is divided by this.",
        1,
        100,
    )
    counter_divisor_m: int = setting(
        6,
        "X4",
        "H",
        "Row value for one counter-attack from M",
        "The tired row value is divided by this.",
        1,
        100,
    )
    counter_divisor_s: int = setting(
        6,
        "X4",
        "H",
        "Row value for one counter-attack from S",
        "The tired row value is divided by this.",
        1,
        100,
    )
    extra_time_divisor: int = setting(
        3,
        "X4",
        "H",
        "Divisor for chances in extra time",
        "Each row's chances are divided by this and rounded.",
        1,
        10,
    )
    extra_time_hardness_per_penalty: int = setting(
        2,
        "X5",
        "H",
        "Hardness for a penalty roll in extra time",
        "So many points of the opponent's hardness give one roll.",
        1,
        10,
    )
    cup_replay: bool = setting(
        True, "P1", "H", "Replay a level cup match", "Otherwise a shootout follows extra time at once."
    )
    shootout_kicks: int = setting(
        5, "P1", "D", "Kicks for each side in a shootout", "After these it goes on a pair at a time.", 1, 11
    )
    shootout_max_pairs: int = setting(
        30, "P1", "D", "Most further pairs of kicks", "After these, lot decides.", 0, 100
    )
    shootout_wide_percent: int = setting(
        10, "P2", "H", "Shootout: kicks that go wide", "In percent of all kicks.", 0, 100
    )
    shootout_at_keeper_percent: int = setting(
        10, "P2", "H", "Shootout: kicks straight at the keeper", "In percent of all kicks.", 0, 100
    )
    shootout_keeper_die: int = setting(
        40, "P2", "H", "Shootout: keeper's die", "He saves on a roll up to his row value and bonus.", 2, 100
    )
    shootout_level_of_two_zeros: int = setting(
        0,
        "P2",
        "D",
        "Shootout: level of two keepers of level 0",
        "If both keepers count 0, each counts this much in a shootout. In Oberfoul it is 10.",
        0,
        20,
    )
    hoeness_rule: bool = setting(
        True,
        "P4",
        "H",
        "Play the Hoeneß rule",
        "Who fails with the deciding kick may never take a penalty again.",
    )
    hoeness_percent: int = setting(
        60, "P4", "H", "Hoeneß rule: base risk", "In percent, for a player of level 0.", 0, 100
    )
    hoeness_per_level: int = setting(
        2,
        "P4",
        "H",
        "Hoeneß rule: more risk per level",
        "In percentage points for each of his own levels.",
        0,
        10,
    )
    hoeness_last_kick_only: bool = setting(
        False,
        "P4",
        "D",
        "Hoeneß rule only for the very last kick",
        "Otherwise the losing side's last failure counts, whenever it came.",
    )
