"""Orders the pages of a print job that holds the documents for several managers."""

from collections.abc import Sequence
from typing import NamedTuple


class Page(NamedTuple):
    bundle: int
    part: int
    number: int  # Pages are counted from 0.


def collate(bundles: Sequence[Sequence[int]], *, duplex: bool) -> list[Page | None]:
    """Return the pages in printing order, with None for a blank page.

    A bundle is all that one manager gets, and is given as the page counts of its documents. Each bundle is
    padded to an even number of pages even without `duplex`, because a printer may print on both sides anyway.
    With `duplex` each document is padded, so that the order form can be sent back on its own.
    """
    pages: list[Page | None] = []
    alone = len(bundles) == 1 and len(bundles[0]) == 1
    for bundle, counts in enumerate(bundles):
        for part, count in enumerate(counts):
            pages += [Page(bundle, part, number) for number in range(count)]
            if len(pages) % 2 and not alone and (duplex or part == len(counts) - 1):
                pages.append(None)
    return pages
