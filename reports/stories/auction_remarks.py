"""Writes remarks on a round's auction. They use only the lots and the winning bids, which are public."""

from collections import Counter
from collections.abc import Iterator, Sequence

from model.clubs.books import Account
from model.competitions.fixtures import ClubRef
from model.ledger.text import amount_text
from model.market.lots import LotView
from model.report_data.club_articles import ClubArticles
from reports.stories.claim_values import PhraseValues
from reports.stories.claims import Story, StorySentence
from reports.stories.phrasebook import Phrasebook

BARGAIN = 0.7  # A bargain costs at most this share of the round's mean price for a level.


def write_auction_remarks(
    bought: Sequence[LotView], record: int | None, book: Phrasebook, articles: ClubArticles
) -> Story:
    """`record` is the highest price of all earlier auctions, or None if there was none."""
    sentences = []
    for key, lot, price, count in _occasions(bought, record) if bought else ():
        values: PhraseValues = {
            "team": articles.name(ClubRef(lot.buyer_id or 0, lot.buyer)),
            "opponent": articles.name(ClubRef(lot.seller_id or 0, lot.seller)),
            "player": lot.player.name,
            "price": amount_text(Account.CASH, price),
            "count": count,
        }
        sentences.append(StorySentence(book.say(key, values)))
    return Story.of(sentences)


def _occasions(bought: Sequence[LotView], record: int | None) -> Iterator[tuple[str, LotView, int, int]]:
    dearest, total = max(bought, key=lambda lot: lot.price), sum(lot.price for lot in bought)
    if len(bought) > 1:
        yield "auction_total", dearest, total, len(bought)
    if sum(lot.price == dearest.price for lot in bought) == 1:
        if record is not None and dearest.price > record:
            yield "auction_record", dearest, dearest.price, 1
        else:
            yield "auction_dearest" if len(bought) > 1 else "auction_only", dearest, dearest.price, 1
    if rated := [lot for lot in bought if lot.player.level]:
        mean = sum(lot.price for lot in rated) / sum(lot.player.level for lot in rated)
        cheapest = min(rated, key=lambda lot: lot.price / lot.player.level)
        if cheapest is not dearest and cheapest.price <= BARGAIN * mean * cheapest.player.level:
            yield "auction_bargain", cheapest, cheapest.price, cheapest.player.level
    [(buyer, count)] = Counter(lot.buyer_id for lot in bought).most_common(1)
    if count > 1:
        own = [lot for lot in bought if lot.buyer_id == buyer]
        yield "auction_spree", own[0], sum(lot.price for lot in own), count
