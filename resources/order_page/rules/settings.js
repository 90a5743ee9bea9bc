// The settings of `engine.rules.Rules` that the page uses.

/**
 * @typedef {"team_size" | "min_per_row" | "max_out_of_position" | "out_of_position_loss"
 *   | "makeshift_sweeper_divisor" | "specialists" | "row_ratio" | "defence_ratio_without_sweeper"
 *   | "max_hardness" | "hardness_per_back_level" | "back_row_cap" | "doping_bonus" | "cup_factor_percent"
 *   | "red_rate" | "yellow_rate" | "card_weight_hard" | "card_weight_other" | "card_weight_keeper"
 *   | "charity_card_factor" | "yellow_points" | "ban_threshold" | "doping_tests" | "doping_ban" | "talents_fielded"} LineupSetting
 * @typedef {"midfield_divisor" | "defence_divisor" | "corner_percent" | "free_kick_percent"
 *   | "free_kick_per_hardness" | "keeper_bonus" | "corner_sweeper_die" | "corner_keeper_die"
 *   | "corner_miss_percent" | "free_kick_wall_die" | "free_kick_miss_short" | "free_kick_miss_medium"
 *   | "free_kick_miss_long" | "free_kick_keeper_short" | "free_kick_keeper_medium" | "free_kick_keeper_long"
 *   | "open_sweeper_die" | "open_miss_percent" | "open_keeper_die" | "offside_percent" | "penalty_percent"
 *   | "penalty_miss_percent" | "penalty_keeper_die"} ChanceSetting
 * @typedef {"squad_limit" | "talent_appearances" | "talent_level" | "qualifying_appearances" | "level_cost"
 *   | "keeper_level_cost" | "training_per_round" | "training_per_season" | "training_ceiling" | "debt_limit"
 *   | "interest_percent" | "interest_limit" | "price_nt" | "price_i" | "price_ii" | "price_iii" | "price_iv"
 *   | "price_older" | "keeper_price_factor" | "qualification_price_percent" | "discipline_price"
 *   | "price_tt" | "rowless_price_percent" | "talents_owned" | "last_trading_round"
 *   | "saved_wp_limit" | "police_fee" | "calm_hardness" | "crowd_trouble_percent" | "crowd_trouble_fine"
 *   | "amateur_wp"} ClubSetting
 * @typedef {"spread_unspent_home" | "chances_round_down" | "level_midfield_chance" | "conditions"
 *   | "cards_from_matrix" | "blocking_bids"} Switch
 * @typedef {"cards" | "doping" | "training" | "money"} Mode
 * @typedef {Record<LineupSetting | ChanceSetting | ClubSetting, number> & Record<Switch, boolean>
 *   & Record<Mode, "automatic" | "off" | "entered"> & Record<"card_matrix", number[][]>
 *   & Record<"yellow_bans", number[]>} Rules
 */

/** A league's rules, from the defaults and the settings that differ. @type {(defaults: Rules, own: object) => Rules} */
export const leagueRules = (defaults, own) => ({ ...defaults, ...own });
