"""Saves the match in the viewer as a replay, a picture or an animated picture."""

from PySide6.QtCore import QBuffer

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.screens.bkick.animation import animated_gif, check_stretch, goal_stretch
from gui.screens.bkick.pitch import PitchView
from gui.screens.bkick.playback import Playback
from model.bkick.replay_file import SUFFIX, write_replay
from model.errors import Refusal
from model.files import write_whole
from resources.i18n import _


def replay_patterns() -> str:
    return _("B-KICK replays") + f" (*{SUFFIX})"


class MatchSaver:
    def __init__(self, context: Context, playback: Playback, pitch: PitchView) -> None:
        self._context, self._playback, self._pitch = context, playback, pitch

    def _file_name(self) -> str:
        return " - ".join(side.name[:40] for side in self._playback.replay.sides)

    def save_replay(self) -> None:
        replay, title = self._playback.replay, _("Save the replay")
        if path := self._context.ask_save_path(title, self._file_name() + SUFFIX, replay_patterns()):
            done = _("Saved as {name}.", name=path.name)
            self._context.run_long(
                title, lambda progress: write_replay(replay, path), done=done, cancellable=False
            )

    def save_frame(self) -> None:
        self._playback.play(0)
        picture, name = self._pitch.picture(), f"{self._file_name()} {self._playback.step}.png"
        if path := self._context.ask_save_path(_("Save this frame as a picture"), name, "PNG (*.png)"):
            with self._context.attempt():
                png = QBuffer()
                picture.save(png, "PNG")  # type: ignore[call-overload]
                write_whole(path, bytes(png.data().data()))
                self._context.toast(_("Saved as {name}.", name=path.name))

    def save_goal(self) -> None:
        with self._context.attempt():
            if (goal := self._playback.nearest_goal()) is None:
                raise Refusal(_("No goal has been scored so far."))
            self._save_animation(*goal_stretch(self._playback.match, goal))

    def save_stretch(self) -> None:
        with self._context.attempt():
            if (stretch := self._playback.stretch) is None:
                raise Refusal(
                    _(
                        "First mark a stretch: press I at its start and O at its end, or Shift-drag in the timeline."
                    )
                )
            check_stretch(*stretch)
            self._save_animation(*stretch)

    def _save_animation(self, first: int, last: int) -> None:
        self._playback.play(0)
        match, look, title = self._playback.match, self._pitch.animation_look(), _("Save an animated picture")
        if path := self._context.ask_save_path(
            title, f"{self._file_name()} {first}-{last}.gif", "GIF (*.gif)"
        ):

            def write(progress: ProgressCallback) -> None:
                write_whole(path, animated_gif(match, first, last, look, progress))

            self._context.run_long(title, write, done=_("Saved as {name}.", name=path.name))
