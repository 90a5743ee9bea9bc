"""Settings for chances, shots and the clock."""

from engine.rules.setting import Settings, setting


class ChanceRules(Settings):
    midfield_divisor: int = setting(
        2,
        "C1",
        "U",
        "Lead for one midfield chance",
        "The lead over the opposing midfield is divided by this.",
        1,
        10,
    )
    defence_divisor: int = setting(
        4,
        "C1",
        "U",
        "Lead for one defence chance",
        "The lead over the opposing attack is divided by this.",
        1,
        20,
    )
    chances_round_down: bool = setting(
        False, "C1", "D", "Round chances down", "Otherwise halves are rounded up."
    )
    level_midfield_chance: bool = setting(
        True, "C2", "H", "A chance from level midfields", "A W2 gives it to one side."
    )
    corner_percent: int = setting(15, "C3", "H", "Share of corners", "In percent of all chances.", 0, 100)
    free_kick_percent: int = setting(
        10,
        "C3",
        "H",
        "Share of free kicks",
        "In percent of all chances, against a side without hardness.",
        0,
        100,
    )
    free_kick_per_hardness: int = setting(
        2,
        "C3",
        "H",
        "More free kicks against hardness",
        "In percentage points for each point of hardness.",
        0,
        10,
    )
    keeper_bonus: int = setting(
        2, "G1", "H", "Keeper's bonus", "Added to his row value in every save, and to an empty goal.", 0, 10
    )
    corner_sweeper_die: int = setting(
        18, "G1", "H", "Corner: sweeper's die", "He clears on a roll up to his row value.", 2, 100
    )
    corner_keeper_die: int = setting(
        16, "G1", "H", "Corner: keeper's die", "He saves on a roll up to his row value and bonus.", 2, 100
    )
    corner_miss_percent: int = setting(
        10, "G1", "H", "Corner: over the bar", "In percent of the shots that get this far.", 0, 100
    )
    corner_shooter_die: int = setting(
        16,
        "G1",
        "H",
        "Corner: die for scorer and taker",
        "Every field player rolls it, and the highest wins.",
        2,
        100,
    )
    corner_shooter_bonus_v: int = setting(
        1, "G1", "H", "Corner: scorer's bonus in V", "Added to the roll of each player in this row.", 0, 20
    )
    corner_shooter_bonus_m: int = setting(
        2, "G1", "H", "Corner: scorer's bonus in M", "Added to the roll of each player in this row.", 0, 20
    )
    corner_shooter_bonus_s: int = setting(
        3, "G1", "H", "Corner: scorer's bonus in S", "Added to the roll of each player in this row.", 0, 20
    )
    corner_taker_bonus_v: int = setting(
        1, "G1", "D", "Corner: taker's bonus in V", "Added to the roll of each player in this row.", 0, 20
    )
    corner_taker_bonus_m: int = setting(
        3, "G1", "D", "Corner: taker's bonus in M", "Added to the roll of each player in this row.", 0, 20
    )
    corner_taker_bonus_s: int = setting(
        2, "G1", "D", "Corner: taker's bonus in S", "Added to the roll of each player in this row.", 0, 20
    )
    direct_corner_die: int = setting(
        1,
        "H7",
        "D",
        "Die for a direct corner",
        "If taker and shooter are the same, that stands on a 1. Otherwise the next-highest roll took the corner.",
        1,
        1000,
    )
    free_kick_nearest: int = setting(
        16,
        "G2",
        "H",
        "Free kick: shortest distance",
        "In metres. Short, medium and long range follow on from here.",
        1,
        50,
    )
    free_kick_range_metres: int = setting(
        5, "G2", "H", "Free kick: metres in each range", "A die with so many sides gives the metre.", 1, 20
    )
    free_kick_wall_die: int = setting(
        15,
        "G2",
        "H",
        "Free kick: die of the sweeper's wall",
        "He clears on a roll up to his row value.",
        2,
        100,
    )
    free_kick_miss_short: int = setting(
        10,
        "G2",
        "H",
        "Free kick: misses from short range",
        "In percent of the shots that get this far.",
        0,
        100,
    )
    free_kick_miss_medium: int = setting(
        15,
        "G2",
        "H",
        "Free kick: misses from medium range",
        "In percent of the shots that get this far.",
        0,
        100,
    )
    free_kick_miss_long: int = setting(
        20,
        "G2",
        "H",
        "Free kick: misses from long range",
        "In percent of the shots that get this far.",
        0,
        100,
    )
    free_kick_keeper_short: int = setting(
        20,
        "G2",
        "H",
        "Free kick: keeper's die at short range",
        "He saves on a roll up to his row value and bonus.",
        2,
        100,
    )
    free_kick_keeper_medium: int = setting(
        21,
        "G2",
        "H",
        "Free kick: keeper's die at medium range",
        "He saves on a roll up to his row value and bonus.",
        2,
        100,
    )
    free_kick_keeper_long: int = setting(
        22,
        "G2",
        "H",
        "Free kick: keeper's die at long range",
        "He saves on a roll up to his row value and bonus.",
        2,
        100,
    )
    specialist_die: int = setting(
        5,
        "G2",
        "H",
        "Specialists' die",
        "Each subtracts his place on the list, and the highest takes the kick.",
        2,
        100,
    )
    open_sweeper_die: int = setting(
        16, "G3", "H", "Open play: sweeper's die", "He clears on a roll up to his row value.", 2, 100
    )
    open_miss_percent: int = setting(
        7, "G3", "H", "Open play: misses", "In percent of the shots that get this far.", 0, 100
    )
    open_keeper_die: int = setting(
        16, "G3", "H", "Open play: keeper's die", "He saves on a roll up to his row value and bonus.", 2, 100
    )
    offside_percent: int = setting(
        5, "G3", "H", "Open play: offside", "In percent of the shots that get this far.", 0, 100
    )
    open_shooter_die: int = setting(
        15,
        "G3",
        "H",
        "Open play: scorer's die",
        "Each player of the row adds his level, and the highest shoots.",
        2,
        100,
    )
    penalty_percent: int = setting(
        10, "G4", "H", "Risk of a penalty", "In percent for each point of the opponent's hardness.", 0, 100
    )
    penalty_miss_percent: int = setting(
        10, "G4", "H", "Penalty: misses", "In percent of the shots that get this far.", 0, 100
    )
    penalty_keeper_die: int = setting(
        40, "G4", "H", "Penalty: keeper's die", "He saves on a roll up to his row value and bonus.", 2, 100
    )
    stoppage_percent: int = setting(
        30, "T1", "H", "Chance of stoppage time", "In percent, when neither side has hardness.", 0, 100
    )
    stoppage_per_hardness: int = setting(
        1,
        "T1",
        "H",
        "More stoppage time with hardness",
        "In percentage points for each point of hardness.",
        0,
        10,
    )
    stoppage_minutes: int = setting(
        5,
        "T1",
        "H",
        "Longest stoppage time",
        "A die with so many sides gives the minutes. With 0 there is none.",
        0,
        15,
    )
