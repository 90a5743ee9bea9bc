"""Sets a scene for the referee: everyone out of the way, except those a test names."""

from engine.bkick.parameters import Parameters
from engine.bkick.referee import play_step
from engine.bkick.values import Action, GameState
from engine.dice import Dice

RULES = Parameters()
KICK = Action(kick=1j)
ASIDE = tuple(complex(-30 if player < 7 else 30, 20 + player % 7) for player in range(14))


class Rigged(Dice):
    """Every try rolls this share of the die; a contest draws the member at `draws`."""

    def __init__(self, share=0.0, draws=0):
        self.share, self.draws = share, draws

    def roll(self, key, sides):
        return self.draws + 1 if "contest" in key else max(round(self.share * sides), 1)


def step(ball=0j, velocity=0j, at=None, orders=None, dice=None, rules=RULES, **state):
    players = tuple((at or {}).get(player, place) for player, place in enumerate(ASIDE))
    idle = [Action(place if state.get("restart") else 0j) for place in players]
    actions = [(orders or {}).get(player, action) for player, action in enumerate(idle)]
    return play_step(
        GameState(0, complex(ball), complex(velocity), players, **state), actions, rules, dice or Rigged()
    )


def told(frame, kind):
    return [event for event in frame.events if event.kind is kind]
