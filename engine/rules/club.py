"""Settings for discipline, injuries, doping, training and money."""

from engine.rules.setting import Mode, Settings, setting


class ClubRules(Settings):
    yellow_points: int = setting(
        4, "D1", "U", "Discipline points for a yellow card", "They add up over a season.", 0, 100
    )
    red_points: int = setting(
        10,
        "D1",
        "U",
        "Discipline points for a red card",
        "A second yellow counts as one red and no yellow.",
        0,
        100,
    )
    ban_threshold: int = setting(
        10,
        "D1",
        "U",
        "Discipline points for a ban",
        "Reaching the n-th multiple of this in a season bans for n matches, from the next round.",
        1,
        1000,
    )
    injuries: Mode = setting(
        "automatic", "D3", "H", "Injuries", "Rolled after the whistle, switched off, or entered by the GM."
    )
    injury_free_hardness: int = setting(
        2,
        "D3",
        "D",
        "Hardness that injures nobody",
        "Only the opponent's points above this can injure a player.",
        0,
        100,
    )
    injury_percent: int = setting(
        10,
        "D3",
        "D",
        "Injury chance per point, in percent",
        "Each further point of the opponent's hardness is rolled on its own.",
        0,
        100,
    )
    injury_die: int = setting(
        4, "D3", "D", "Die for the length of an injury", "The roll is the number of matches missed.", 1, 100
    )
    doctor_matches: int = setting(
        1,
        "D3",
        "D",
        "Matches that a doctor saves",
        "Taken off each new injury in a club that has a doctor.",
        0,
        100,
    )
    masseur_matches: int = setting(
        1,
        "D3",
        "D",
        "Matches that a masseur saves",
        "Taken off a new injury when the masseur's roll succeeds.",
        0,
        100,
    )
    masseur_die: int = setting(6, "D3", "D", "The masseur's die", "Rolled once for each new injury.", 1, 100)
    masseur_target: int = setting(
        2, "D3", "D", "The masseur succeeds up to", "A roll of this or less shortens the injury.", 0, 100
    )
    doping: Mode = setting(
        "off",
        "D4",
        "D",
        "Doping and its tests",
        "Allowed with tests by the dice, switched off, or allowed with bans entered by the GM.",
    )
    doping_tests: int = setting(
        3,
        "D4",
        "H",
        "Players tested for doping",
        "So many are drawn from each side after every match but a charity match.",
        0,
        11,
    )
    doping_ban: int = setting(
        6,
        "D4",
        "D",
        "Ban for doping, in matches",
        "For a doped player who is tested. The result stands.",
        0,
        100,
    )
    squad_limit: int = setting(
        20, "E1", "U", "Players in a squad", "A larger squad is warned of, not refused.", 11, 99
    )
    new_squad_size: int = setting(
        11, "E1", "U", "Players of a new club", "So many start, talents included.", 11, 40
    )
    new_squad_talents: int = setting(
        3, "E1", "U", "Talents of a new club", "Up to so many may be nT 0. The rest are of age I.", 0, 6
    )
    new_squad_wp: int = setting(
        60, "E1", "U", "WP for a new squad", "Levels cost what they cost in training.", 11, 500
    )
    talents_per_season: int = setting(
        4, "E2", "U", "Talents a season", "A club may discover so many, in rows of its choice.", 0, 20
    )
    talent_appearances: int = setting(
        6,
        "E2",
        "U",
        "Appearances to play a talent in",
        "After the round of this appearance an nT 0 gets his first level.",
        1,
        100,
    )
    talent_level: int = setting(
        2, "E2", "U", "Level of a played-in talent", "From here on he can be trained.", 1, 10
    )
    qualifying_appearances: int = setting(
        6,
        "E2",
        "U",
        "Appearances to qualify for a row",
        "So many in one field row qualify a field player for it, after the round.",
        1,
        100,
    )
    training: Mode = setting(
        "automatic",
        "E3",
        "U",
        "Training and WP",
        "By the orders and the club's WP, switched off, or with levels and WP entered by the GM.",
    )
    wp_per_round: int = setting(
        2, "E3", "U", "Basic WP a round", "To spend from the next round. Closing rounds bring none.", 0, 100
    )
    half_wp_per_win: int = setting(
        2, "E3", "U", "Half WP for a win", "In league and cup. 2 halves are 1 WP.", 0, 100
    )
    half_wp_per_draw: int = setting(
        1,
        "E3",
        "U",
        "Half WP for a draw",
        "In league and cup. A half carries over to the next round.",
        0,
        100,
    )
    level_cost: int = setting(
        1, "E3", "U", "WP for a field player's level", "What one level costs in training.", 1, 20
    )
    keeper_level_cost: int = setting(
        2, "E3", "U", "WP for a keeper's or sweeper's level", "What one level costs in T or A.", 1, 20
    )
    training_per_round: int = setting(
        1, "E3", "U", "Levels of training a round", "No player gains more in one round.", 1, 10
    )
    training_per_season: int = setting(
        3,
        "E3",
        "U",
        "Levels of training a season",
        "No player gains more in one season. Talents are exempt.",
        0,
        20,
    )
    training_ceiling: int = setting(
        10, "E3", "U", "Highest level by training", "Nobody is trained above it.", 1, 99
    )
    ageing_loss_i: int = setting(
        0,
        "E4",
        "U",
        "Levels lost on becoming I",
        "At the end of a season. Whoever is left with no level retires.",
        0,
        20,
    )
    ageing_loss_ii: int = setting(
        2,
        "E4",
        "U",
        "Levels lost on becoming II",
        "At the end of a season. Whoever is left with no level retires.",
        0,
        20,
    )
    ageing_loss_iii: int = setting(
        4,
        "E4",
        "U",
        "Levels lost on becoming III",
        "At the end of a season. Whoever is left with no level retires.",
        0,
        20,
    )
    ageing_loss_later: int = setting(
        5,
        "E4",
        "U",
        "Levels lost at each later age",
        "At the end of a season. Whoever is left with no level retires.",
        0,
        20,
    )
    stand_in_repeats_lineup: bool = setting(
        False,
        "E5",
        "D",
        "The stand-in repeats the last line-up",
        "Without an order the club's last line-up plays, repaired, instead of the strongest in a "
        "formation drawn by lot.",
    )
    stand_in_fields_every_talent: bool = setting(
        True,
        "E5",
        "D",
        "The stand-in fields every new talent that he can",
        "Otherwise he keeps to the limit below, and puts a new talent in goal or as sweeper only if the club will "
        "have no other next season.",
    )
    stand_in_talents: int = setting(
        2,
        "E5",
        "D",
        "New talents that the stand-in fields at once",
        "They are the first in the squad's order.",
        0,
        11,
    )
    ordinary_names: bool = setting(
        False,
        "E5",
        "D",
        "Invented players have ordinary names",
        "They suit the league's language. Otherwise the program makes up German surnames, such as Lerchenbrink.",
    )
    conditions: bool = setting(
        False,
        "E5",
        "U",
        "Conditions in orders",
        "A line-up, a sale, a bid or training may depend on what happens earlier in the round.",
    )
    standing_order_rounds: int = setting(
        0,
        "E5",
        "D",
        "Rounds in which a standing order is no NMR",
        "A standing order is played until it is withdrawn. After this many rounds in a row without a new order, "
        "the club is recorded as not having sent one.",
        0,
        100,
    )
    charity_qualifying_hardness: int = setting(
        4,
        "B3",
        "H",
        "Opponent's hardness for progress in a new row",
        "Against less, a charity match does not count towards a qualification. Talents always collect.",
        0,
        100,
    )
    fair_play_hardness: int = setting(
        2,
        "B4",
        "D",
        "Hardness that still counts as fair",
        "Up to this a side gains popularity from a charity match.",
        0,
        100,
    )
    fair_play_popularity: int = setting(
        5, "B4", "D", "Popularity for a fair charity match", "Whatever the result.", 0, 1000
    )
    charity_matches_per_round: int = setting(
        1, "B4", "D", "Charity matches per club and round", "A club plays no more than this.", 0, 10
    )
    money: Mode = setting(
        "automatic",
        "M1",
        "U",
        "Money and the market",
        "With income and interest, switched off with sales and auctions, or with income and interest "
        "entered by the GM.",
    )
    interest_percent: int = setting(
        10,
        "M1",
        "U",
        "Interest on debt, in percent",
        "Charged at the end of a round, rounded up, before the income.",
        0,
        100,
    )
    interest_limit: int = setting(
        90,
        "M1",
        "D",
        "Most interest in a round, in kKj",
        "Below the income, it lets every club work off its debt.",
        0,
        1_000_000,
    )
    income: int = setting(
        100, "M1", "U", "Income a round, in kKj", "Closing rounds bring none.", 0, 1_000_000
    )
    debt_limit: int = setting(
        1000,
        "M1",
        "U",
        "Debt limit, in kKj",
        "Nothing is bought that would take a club deeper into debt.",
        0,
        1_000_000,
    )
    price_nt: int = setting(
        100, "M2", "U", "Price of a level at age nT", "In kKj, for a sale out of the league.", 0, 100_000
    )
    price_i: int = setting(
        80, "M2", "U", "Price of a level at age I", "In kKj, for a sale out of the league.", 0, 100_000
    )
    price_ii: int = setting(
        60, "M2", "U", "Price of a level at age II", "In kKj, for a sale out of the league.", 0, 100_000
    )
    price_iii: int = setting(
        40, "M2", "U", "Price of a level at age III", "In kKj, for a sale out of the league.", 0, 100_000
    )
    price_iv: int = setting(
        20, "M2", "U", "Price of a level at age IV", "In kKj, for a sale out of the league.", 0, 100_000
    )
    price_older: int = setting(
        0, "M2", "U", "Price of a level at a higher age", "In kKj, for a sale out of the league.", 0, 100_000
    )
    keeper_price_factor: int = setting(
        2,
        "M2",
        "U",
        "Price factor for a keeper or sweeper",
        "His levels are worth so many times as much.",
        1,
        10,
    )
    qualification_price_percent: int = setting(
        10,
        "M2",
        "U",
        "Price of a further row, in percent",
        "Added for each qualification after the first.",
        0,
        100,
    )
    discipline_price: int = setting(
        1, "M2", "U", "Price cut per discipline point", "In kKj. A price never falls below 0.", 0, 1000
    )
