"""Settings for popularity, staff and police (H), and for the orders of club life (N). By default all are off."""

from engine.rules.setting import Settings, setting

_MOST = 1_000_000


class ClubLifeRules(Settings):
    popularity_per_win: int = setting(
        0, "H3", "D", "Popularity for a win", "A charity match brings none for its result.", 0, 1000
    )
    popularity_per_goal: int = setting(
        0, "H3", "D", "Popularity for a goal", "A charity match brings none for its result.", 0, 1000
    )
    popularity_per_fair_match: int = setting(
        0,
        "H3",
        "D",
        "Popularity for a fair match",
        "The side gets no card, and its hardness still counts as fair. Charity matches have their own setting.",
        0,
        1000,
    )
    popularity_per_red: int = setting(
        0, "H3", "D", "Popularity lost for a red card", "A second yellow counts too.", 0, 1000
    )
    popularity_per_doping: int = setting(
        0, "H3", "D", "Popularity lost for doping", "It is lost for each player who is caught.", 0, 1000
    )
    popularity_fade_percent: int = setting(
        0,
        "H3",
        "D",
        "Popularity's return to the mean, in percent",
        "At the end of a season, each club moves this part of the way to the league's mean. "
        "Above 0, a new club starts at the mean.",
        0,
        100,
    )
    motivation_per_season: int = setting(
        0,
        "H4",
        "D",
        "A trainer's motivation in a season",
        "A club with a trainer can add so many points to its field rows. With 0, the league has no trainers.",
        0,
        1000,
    )
    motivation_per_match: int = setting(
        3, "H4", "D", "Most motivation in a match", "The points may be split among V, M and S.", 1, 100
    )
    crowd_trouble_percent: int = setting(
        0,
        "H5",
        "D",
        "Chance of crowd trouble per point, in percent",
        "Each point of hardness above the calm limit adds this, unless the host has ordered police. "
        "With 0, the league has neither.",
        0,
        100,
    )
    calm_hardness: int = setting(
        4, "H5", "D", "Hardness that leaves the crowd calm", "The hardness of both sides is added up.", 0, 200
    )
    crowd_trouble_fine: int = setting(
        60, "H5", "D", "Fine for crowd trouble, in kKj", "The host pays it.", 0, _MOST
    )
    crowd_trouble_popularity: int = setting(
        10, "H5", "D", "Popularity lost for crowd trouble", "The host loses it.", 0, 1000
    )
    police_fee: int = setting(
        5, "H5", "D", "Fee for more police, in kKj", "A charity match cannot have more police.", 0, _MOST
    )
    staff_orders: bool = setting(
        False,
        "H6",
        "D",
        "Managers hire and dismiss staff",
        "A trainer, doctor or masseur comes or goes at the end of the round. Otherwise only the GM grants them.",
    )
    trainer_wage: int = setting(
        0, "H6", "D", "A trainer's wage, in kKj", "It is paid in each round that brings income.", 0, _MOST
    )
    doctor_wage: int = setting(
        0, "H6", "D", "A doctor's wage, in kKj", "It is paid in each round that brings income.", 0, _MOST
    )
    masseur_wage: int = setting(
        0, "H6", "D", "A masseur's wage, in kKj", "It is paid in each round that brings income.", 0, _MOST
    )
    private_deals: bool = setting(
        False,
        "N1",
        "D",
        "Managers order private deals",
        "A deal counts when both clubs have ordered it, and is carried out after the auction. The GM may veto it.",
    )
    charity_orders: bool = setting(
        False,
        "N2",
        "D",
        "Managers ask for charity matches",
        "The match is added to the round when both clubs have asked. The lot decides who is at home.",
    )
    saved_wp_limit: int = setting(
        0,
        "N3",
        "D",
        "Most WP that a club can save",
        "An order can keep so many unspent WP for the next round. With 0, none can be saved.",
        0,
        1000,
    )
    lowest_prices: bool = setting(
        False,
        "N3",
        "D",
        "A listed player can have a lowest price",
        "If it is above his value and no bid reaches it, he stays with his club.",
    )
