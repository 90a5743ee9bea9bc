"""The dialog that corrects a kick of a shootout."""

from engine.match.record import KickOutcome, Shootout
from gui.base.context import Context
from gui.shared.form_fields import choice, note_field, refill
from gui.widgets.dialogs import FormDialog
from model.matches.kick_editing import correct_kick
from model.matches.records import PlayedMatch
from model.matches.text import kick_text, outcome_name, player_names
from resources.i18n import _


class KickDialog(FormDialog):
    def __init__(self, context: Context, played: PlayedMatch, shootout: Shootout, place: int = 0) -> None:
        text = _(
            "The score of the shootout stays. Two takers change places, and a Hoeneß flag stays with its kick."
        )
        super().__init__(context.window, _("Correct kick"), _("Apply"), text)
        self._league, self._fixture_id, self._shootout = context.league, played.fixture.id, shootout
        self._names = player_names(played.setup)
        kicks = [
            (f"{n // 2 + 1}. {kick_text(kick, self._names)}", n) for n, kick in enumerate(shootout.kicks)
        ]
        self.kick = choice(_("shootout|Kick"), kicks, place)
        self.player, self.outcome, self.note = choice(_("Player")), choice(_("Result")), note_field()
        for field in (self.kick, self.player, self.outcome):
            self.add_field(field.accessibleName(), field)
        self.add_field(_("Note"), self.note)
        self.kick.currentIndexChanged.connect(self._show_kick)
        self._show_kick()
        self.kick.setFocus()

    def _show_kick(self) -> None:
        kick = self._shootout.kicks[self.kick.currentData()]
        refill(
            self.player, [(self._names[each], each) for each in self._shootout.takers[kick.side]], kick.player
        )
        alike = [
            each for each in KickOutcome if (each == KickOutcome.GOAL) == (kick.outcome == KickOutcome.GOAL)
        ]
        refill(self.outcome, [(outcome_name(each), each.value) for each in alike], kick.outcome.value)

    def submit(self) -> None:
        place, player = self.kick.currentData(), self.player.currentData()
        outcome = KickOutcome(self.outcome.currentData())
        correct_kick(self._league, self._fixture_id, place, player, outcome, self.note.text())
