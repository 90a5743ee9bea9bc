"""The order of the pages in a print job for several envelopes."""

from collections.abc import Sequence
from typing import NamedTuple


class Page(NamedTuple):
    bundle: int
    part: int
    number: int  # from 0


def collate(bundles: Sequence[Sequence[int]], *, duplex: bool) -> list[Page | None]:
    """Takes the page count of each part of each bundle. None is a blank page.

    Each bundle ends on an even page even without `duplex`, since a driver can print on both sides unasked.
    With it each part does, so that an order form can be sent back alone.
    """
    pages: list[Page | None] = []
    alone = len(bundles) == 1 and len(bundles[0]) == 1
    for bundle, counts in enumerate(bundles):
        for part, count in enumerate(counts):
            pages += [Page(bundle, part, number) for number in range(count)]
            if len(pages) % 2 and not alone and (duplex or part == len(counts) - 1):
                pages.append(None)
    return pages
