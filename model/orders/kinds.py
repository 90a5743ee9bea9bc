"""The table of everything that a manager can order apart from his line-ups.

Keywords, reading, printing, the form, the receipt, storage and the wording of refusals all follow from it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.rules import Rules
from resources.i18n import N_


class ValueShape(Enum):
    """What stands after a keyword. `model.orders.parser.shapes` reads and prints each shape."""

    PLAYERS = auto()
    TALENTS = auto()
    BIDS = auto()
    TEXT = auto()
    ROW_VALUES = auto()
    STAFF = auto()
    MATCHES = auto()
    CLUBS = auto()
    DEALS = auto()
    PRICES = auto()
    SWITCH = auto()


@dataclass(frozen=True, slots=True)
class RefusalWording:
    """Two phrases with the placeholders `{subject}` and `{reason}`."""

    before_closing: str
    after_closing: str


@dataclass(frozen=True, slots=True, eq=False)
class OrderKind:
    section: str  # The name of its field in `Order`. It is stored, so it never changes.
    keyword: str  # The English keyword.
    other_words: str  # The German keyword, then other words that managers write, separated by commas.
    shape: ValueShape
    refusal: RefusalWording | None = None  # None for a kind that closing never refuses.
    is_on: Callable[[Rules], bool] = lambda rules: True
    verb_pattern: str = ""  # Finds the kind in a folded sentence such as "please sell meier".
    takes_conditions: bool = True  # Only a kind that has a `refusal` can take any.
    is_mutual: bool = False  # It counts only if another club orders the same.
    on_form: bool = True  # The form offers its bare keyword.

    @property
    def can_have_condition(self) -> bool:
        return self.refusal is not None and self.takes_conditions


def _has_money(rules: Rules) -> bool:
    return rules.money != "off"


TRAIN = OrderKind(
    "train",
    "Train",
    "Training, Trainieren, Trainiere, Tr",
    ValueShape.PLAYERS,
    RefusalWording(N_("{subject} cannot be trained: {reason}"), N_("{subject} was not trained: {reason}")),
    is_on=lambda rules: rules.training != "off",
    verb_pattern=r"\btrain",
)
SELL = OrderKind(
    "sell",
    "Sell",
    "Verkauf, Verkäufe, Verkaufen, Verkaufe, NL-Verkauf, NL-Verkäufe, Nichtliga, Sale, Sales, "
    "Verkauf vor der Versteigerung, Verkauf vor der Auktion, Sell before the auction, Sell before auction",
    ValueShape.PLAYERS,
    RefusalWording(N_("{subject} cannot be sold: {reason}"), N_("{subject} was not sold: {reason}")),
    is_on=_has_money,
    verb_pattern=r"\b(?:verkauf|sell\b)",
)
# A plain sale is made between the matches and the auction. These two are made before and after both (O5).
SELL_EARLY = replace(
    SELL,
    section="sell_early",
    keyword="Sell before the matches",
    other_words="Verkauf vor den Spielen, Verkäufe vor den Spielen, Verkauf vor Spielen, Sofortverkauf, "
    "Sell before matches, Sale before the matches, Early sale",
    is_on=lambda rules: _has_money(rules) and rules.sale_times,
    verb_pattern="",
)
SELL_LATE = replace(
    SELL_EARLY,
    section="sell_late",
    keyword="Sell after the auction",
    other_words="Verkauf nach der Versteigerung, Verkäufe nach der Versteigerung, Verkauf nach Versteigerung, "
    "Verkauf nach der Auktion, Verkauf nach Auktion, Spätverkauf, Sell after auction, Sale after the auction, "
    "Late sale",
)
SALES = (SELL_EARLY, SELL, SELL_LATE)
LIST = OrderKind(
    "listed",
    "List",
    "Transferliste, Transfer list, Transferlist",
    ValueShape.PLAYERS,
    RefusalWording(N_("{subject} cannot be listed: {reason}"), N_("{subject} was not listed: {reason}")),
    is_on=_has_money,
    verb_pattern=r"\btransfer ?list",
)
TALENT = OrderKind(
    "talents",
    "Talent",
    "Talent, Talente, Talents, Neues Talent, New talent, Youth player, New youth player",
    ValueShape.TALENTS,
    RefusalWording(
        N_("{subject} cannot be discovered: {reason}"), N_("{subject} was not discovered: {reason}")
    ),
)
BID = OrderKind(
    "bids",
    "Bid",
    "Gebot, Gebote, Biete, GM-Angebot, GM-Angebote, GM-Gebot, Bids",
    ValueShape.BIDS,
    RefusalWording(
        N_("The bid for lot {subject} cannot count: {reason}"),
        N_("The bid for lot {subject} did not count: {reason}"),
    ),
    is_on=_has_money,
)
AMATEURS = OrderKind(
    "amateurs",
    "Amateurs",
    "Amateure, Amateurmannschaft, Amateurteam, Amateur side",
    ValueShape.ROW_VALUES,
    RefusalWording(
        N_("The amateurs cannot play as {subject}: {reason}"),
        N_("The amateurs' row values {subject} did not count: {reason}"),
    ),
    is_on=lambda rules: rules.cup_amateurs,
)
LOWEST_PRICE = OrderKind(
    "lowest_prices",
    "Lowest price",
    "Mindestpreis, Mindestpreise, Minimum price, Reserve price",
    ValueShape.PRICES,
    RefusalWording(
        N_("The lowest price for {subject} cannot count: {reason}"),
        N_("The lowest price for {subject} did not count: {reason}"),
    ),
    is_on=lambda rules: _has_money(rules) and rules.lowest_prices,
    takes_conditions=False,
    on_form=False,
)
DEAL = OrderKind(
    "deals",
    "Deal",
    "Handel, Deals, Privathandel, Private deal, Privater Handel, Privater Transfer, Private transfer",
    ValueShape.DEALS,
    RefusalWording(
        N_("The deal with {subject} cannot be made: {reason}"),
        N_("The deal with {subject} was not made: {reason}"),
    ),
    is_on=lambda rules: _has_money(rules) and rules.private_deals,
    takes_conditions=False,
    is_mutual=True,
)
CHARITY = OrderKind(
    "charity_against",
    "Charity against",
    "Benefiz gegen, Benefizspiel gegen, Charity match against",
    ValueShape.CLUBS,
    RefusalWording(
        N_("There can be no charity match against {subject}: {reason}"),
        N_("There was no charity match against {subject}: {reason}"),
    ),
    is_on=lambda rules: rules.charity_orders and rules.charity_matches_per_round > 0,
    takes_conditions=False,
    is_mutual=True,
)
POLICE = OrderKind(
    "police",
    "Police",
    "Polizei, Mehr Polizei, Polizeischutz, More police",
    ValueShape.MATCHES,
    RefusalWording(
        N_("{subject} cannot have more police: {reason}"), N_("{subject} had no more police: {reason}")
    ),
    is_on=lambda rules: _has_money(rules) and rules.crowd_trouble_percent > 0,
    takes_conditions=False,
)
HIRE = OrderKind(
    "hire",
    "Hire",
    "Einstellen, Einstellung, Anstellen, Employ",
    ValueShape.STAFF,
    RefusalWording(N_("{subject} cannot be hired: {reason}"), N_("{subject} was not hired: {reason}")),
    is_on=lambda rules: _has_money(rules) and rules.staff_orders,
)
DISMISS = OrderKind(
    "dismiss",
    "Dismiss",
    "Entlassen, Entlassung, Feuern, Sack",
    ValueShape.STAFF,
    RefusalWording(
        N_("{subject} cannot be dismissed: {reason}"), N_("{subject} was not dismissed: {reason}")
    ),
    is_on=HIRE.is_on,
)
SAVE_WP = OrderKind(
    "save_wp",
    "Save WP",
    "WP sparen, WP aufheben, WP aufsparen, Spare WP, Keep WP",
    ValueShape.SWITCH,
    RefusalWording(N_("No WP can be saved: {reason}"), N_("No WP were saved: {reason}")),
    is_on=lambda rules: rules.training == "automatic" and rules.saved_wp_limit > 0,
    takes_conditions=False,
)
# The GM can veto each item of these kinds.
CLUB_LIFE_KINDS = (LOWEST_PRICE, DEAL, CHARITY, POLICE, HIRE, DISMISS, SAVE_WP)
PRESS = OrderKind("press", "Press", "Presse, Pressemitteilung, Pressetext, Press release", ValueShape.TEXT)

# The kinds by section, in the order in which they are printed.
ORDER_KINDS = {
    kind.section: kind
    for kind in (
        TRAIN,
        SAVE_WP,
        *SALES,
        LIST,
        LOWEST_PRICE,
        TALENT,
        BID,
        DEAL,
        CHARITY,
        POLICE,
        HIRE,
        DISMISS,
        AMATEURS,
        PRESS,
    )
}
