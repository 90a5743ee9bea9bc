"""Settings for discipline, injuries, doping, training and money."""

from engine.rules.setting import Settings


class ClubRules(Settings):
    pass
