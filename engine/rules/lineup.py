"""Settings for line-ups, home advantage, row values and cards."""

from engine.rules.setting import Mode, Settings, setting


class LineupRules(Settings):
    team_size: int = setting(11, "L1", "H", "Players in a team", "The keeper is one of them.", 7, 15)
    forfeit_goals: int = setting(
        5, "L1", "D", "Goals in a forfeit", "A side with no field player loses by this many.", 1, 20
    )
    min_per_row: int = setting(
        2, "L2", "H", "Fewest players in a field row", "A shorter row is filled by lot.", 0, 3
    )
    max_out_of_position: int = setting(
        4, "L2", "H", "Most players out of position", "Any more go back to their own rows.", 0, 14
    )
    out_of_position_loss: int = setting(
        1,
        "L3",
        "U",
        "Levels lost out of position",
        "In a field row that the player is not qualified for.",
        0,
        10,
    )
    makeshift_sweeper_divisor: int = setting(
        3,
        "L3",
        "U",
        "Divisor for a field player as sweeper",
        "His level is divided by this and rounded down.",
        1,
        10,
    )
    specialists: int = setting(
        3, "L4", "H", "Number of specialists", "They take the free kicks and penalties.", 1, 5
    )
    spread_unspent_home: bool = setting(
        False,
        "L5",
        "D",
        "Spread unspent home advantage",
        "It goes evenly to the field rows instead of lapsing.",
    )
    row_ratio: int = setting(
        3,
        "R2",
        "H",
        "Ratio between field rows",
        "A row is cut to this many times the weaker of the other two.",
        1,
        20,
    )
    defence_ratio_without_sweeper: int = setting(
        4,
        "R2",
        "H",
        "Ratio for a defence without sweeper",
        "It takes the place of the usual ratio for V.",
        1,
        20,
    )
    home_league: int = setting(
        6,
        "R3",
        "U",
        "Home advantage in the league",
        "Points that the home side may share among its field rows.",
        0,
        30,
    )
    home_cup: int = setting(
        6,
        "R3",
        "D",
        "Home advantage in the cup",
        "Points that the home side may share among its field rows.",
        0,
        30,
    )
    home_final: int = setting(
        0,
        "R3",
        "D",
        "Home advantage in the cup final",
        "Points that the home side may share among its field rows.",
        0,
        30,
    )
    home_relegation: int = setting(
        6,
        "R3",
        "D",
        "Home advantage in a relegation tie",
        "Points that the home side may share among its field rows.",
        0,
        30,
    )
    home_decider: int = setting(
        0,
        "R3",
        "D",
        "Home advantage in a relegation decider",
        "Points that the home side may share among its field rows.",
        0,
        30,
    )
    home_charity: int = setting(
        3,
        "B1",
        "H",
        "Home advantage in a charity match",
        "Points that the home side may share among its field rows.",
        0,
        30,
    )
    max_hardness: int = setting(10, "R3", "U", "Most hardness", "For all rows together.", 0, 20)
    hardness_per_back_level: int = setting(
        2, "R3", "U", "Hardness for +1 in T or A", "Points left over still count as hardness.", 1, 10
    )
    back_row_cap: int = setting(
        10, "R3", "U", "Limit for bonuses in T and A", "No bonus lifts a keeper or sweeper above this.", 0, 30
    )
    doping_bonus: int = setting(
        1, "R3", "D", "Bonus for a doped player", "It goes to his row, where doping is allowed.", 0, 10
    )
    cup_factor_percent: int = setting(
        10,
        "R5",
        "H",
        "Cup factor, in percent either way",
        "With 10, each row is multiplied by 0.90 to 1.10. With 0 there is no factor.",
        0,
        50,
    )
    cup_factor_at_back: bool = setting(
        False, "R5", "D", "Cup factor for T and A too", "Otherwise only the field rows get one."
    )
    cards: Mode = setting(
        "automatic",
        "K1",
        "D",
        "setting|Cards",
        "Rolled by the program, left out, or entered by the GM before the match.",
    )
    red_rate: int = setting(
        75,
        "K1",
        "U",
        "Risk of a red card",
        "Per player and point of hardness, in hundredths of a percent.",
        0,
        1000,
    )
    yellow_rate: int = setting(
        300,
        "K1",
        "U",
        "Risk of a yellow card",
        "Per player and point of hardness, in hundredths of a percent.",
        0,
        1000,
    )
    card_weight_hard: int = setting(
        100, "K1", "D", "Card risk in a row with hardness", "In percent of the base rates.", 0, 300
    )
    card_weight_other: int = setting(
        50, "K1", "D", "Card risk in the other rows", "In percent of the base rates.", 0, 300
    )
    card_weight_keeper: int = setting(
        0, "K1", "D", "Card risk of a keeper without hardness", "In percent of the base rates.", 0, 300
    )
    charity_card_factor: int = setting(
        3, "B2", "D", "Card risk in a charity match", "The usual rates are multiplied by this.", 0, 10
    )
