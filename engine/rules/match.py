"""Settings for one match."""

from engine.rules.setting import Settings


class MatchRules(Settings):
    pass
