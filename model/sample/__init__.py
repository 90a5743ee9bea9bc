"""The sample league: invented clubs whose managers send orders."""

from model.sample.league import write_sample

__all__ = ["write_sample"]
