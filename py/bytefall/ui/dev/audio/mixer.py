"""The mixer: one track, a fader for each of its parts, on each output and at each stack height."""

import json
from functools import partial
from typing import Final

from bytefall.kit.errors import excerpt
from bytefall.sound.mixes import SILENT, Mix, mix_for, written_levels
from bytefall.sound.outputs import OUTPUTS, output_name
from bytefall.sound.score import HEIGHTS
from bytefall.sound.song import Song
from bytefall.sound.tracks import COMPOSED
from bytefall.ui.dev.audio.player import SongPlayer
from bytefall.ui.dev.drafts import Drafts
from bytefall.ui.dev.tool import Tool
from bytefall.ui.dev.widgets import stepper, tool_screen
from bytefall.ui.look.appearance import slug
from bytefall.ui.shell.cards import confirm_button, dialog
from bytefall.ui.shell.career import Career
from bytefall.ui.shell.feature import Card, Feature
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import button, choice
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h

MIXED_TRACK: Final = Remembered("mixer", str, "")
QUIETEST: Final = -25  # dB; a fader there is off
LOUDEST: Final = 12
_BY_SLUG: Final = {slug(title): title for title in COMPOSED}


class Mixer(Tool):
    def __init__(self, shell: Shell, drafts: Career[Drafts], player: SongPlayer) -> None:
        self._shell, self._browser = shell, shell.browser
        self._drafts, self._player = drafts, player
        self._output = output_name(shell.settings.output, phone=shell.browser.device_facts.phone)
        self._solo: frozenset[str] = frozenset()
        self._asked = asked = shell.browser.query.get("track", "")
        if asked and asked not in _BY_SLUG:
            shell.alerts.show(
                f"There is no track called {excerpt(asked)}. Try: {', '.join(_BY_SLUG)}."
            )

    def feature(self) -> Feature:
        return Feature(cards={"export": Card(self._export_card, covers=False)})

    @property
    def song(self) -> Song:
        first = _BY_SLUG.get(self._asked, next(iter(COMPOSED)))
        return COMPOSED.get(self._shell.router.recall(MIXED_TRACK), COMPOSED[first])

    def levels_on(self, output: str) -> Mix:
        """Every part's levels: the draft's, or else those that the game plays."""
        song = self.song
        shipped = mix_for(song, output)
        draft = self._drafts.now.mixes.get(song.title, {}).get(output, {})
        return {
            name: [*draft[name]]
            if len(draft.get(name, ())) == HEIGHTS
            else shipped.get(name, written_levels(part))
            for name, part in song.parts.items()
        }

    def exported(self) -> str:
        """The track's row of `MIXES`, with only what differs from the song as written."""
        parts, lines = self.song.parts, []
        for output in OUTPUTS:
            changed = [
                f"        {json.dumps(name)}: {levels},"
                for name, levels in self.levels_on(output).items()
                if levels != written_levels(parts[name])
            ]
            lines += [f'    "{output}": {{', *changed, "    },"] if changed else []
        return "\n".join([f"{json.dumps(self.song.title)}: {{", *lines, "},"])

    def leave(self) -> None:
        self._player.stop()
        self._solo = frozenset()

    # What the player does

    def _toggle(self) -> None:
        self._player.toggle(self.song)
        self._sound()

    def _pick_track(self, title: str) -> None:
        self._shell.router.remember(MIXED_TRACK, title)
        self._solo = frozenset()
        if self._player.song:
            self._player.play(self.song)
            self._sound()

    def _pick_output(self, output: str) -> None:
        self._output = output
        self._sound()

    def _toggle_solo(self, name: str) -> None:
        self._solo ^= {name}
        self._sound()

    def _slide(self, name: str, text: str) -> None:
        mix, db = self.levels_on(self._output), min(LOUDEST, int(text))
        levels = [*mix[name]]
        levels[self._player.height] = db if db > QUIETEST else SILENT
        self._keep({self._output: mix | {name: levels}})

    def _copy_to_heights(self) -> None:
        """Only where the part is in, so that the layers still come in turn."""
        height = self._player.height
        mix = {
            name: [db if SILENT in (db, levels[height]) else levels[height] for db in levels]
            for name, levels in self.levels_on(self._output).items()
        }
        self._keep({self._output: mix})

    def _copy_to_outputs(self) -> None:
        self._keep(dict.fromkeys(OUTPUTS, self.levels_on(self._output)))

    def _reset(self) -> None:
        self._keep({output: {} for output in OUTPUTS})

    def _keep(self, by_output: dict[str, Mix]) -> None:
        mixes, title = self._drafts.now.mixes, self.song.title
        draft = mixes.get(title, {}) | {
            output: {name: tuple(levels) for name, levels in mix.items()}
            for output, mix in by_output.items()
        }
        self._drafts.update(mixes=mixes | {title: draft})
        self._sound()

    def _sound(self) -> None:
        mix = self.levels_on(self._output)
        muted = {name: [SILENT] * HEIGHTS for name in mix if self._solo and name not in self._solo}
        self._browser.sound.output(OUTPUTS[self._output].stages)
        self._player.remix(mix | muted)

    # Views

    def view(self) -> Node:
        shell, title = self._shell, self.song.title
        playing = self._player.song is not None
        outputs = {name: name.upper() for name in OUTPUTS}
        play = button(
            icon("pause" if playing else "play"),
            self._toggle,
            ".primary",
            aria_label="Stop" if playing else "Play",
            data_keys="p",
        )
        stage = [
            stepper("track", [*COMPOSED], title, h("strong", title), self._pick_track),
            h("div.monitor", play, self._player.visualizer()),
            choice("Output", outputs, self._output, self._pick_output),
            self._player.height_choice(),
        ]
        return tool_screen(
            shell,
            "MIXER",
            stage,
            [self._strip(name, levels) for name, levels in self.levels_on(self._output).items()],
            h(
                "div.pairs",
                confirm_button(shell, "TO EVERY HEIGHT", self._copy_to_heights),
                confirm_button(shell, "TO EVERY OUTPUT", self._copy_to_outputs),
                confirm_button(shell, "RESET", self._reset),
                button("EXPORT", partial(shell.router.open_card, "export"), ".accent"),
            ),
            h(
                "p.note",
                "The faders set one output at one height: the rows left above the tallest column."
                " The four bars show a part's level at each. Your draft is kept in this browser.",
            ),
            scroll=title,
        )

    def _strip(self, name: str, levels: list[int]) -> Child:
        height = self._player.height
        db = levels[height]
        reading = "OFF" if db == SILENT else f"{db:+} dB" if db else "0 dB"
        bars = [
            h("i", style={"--share": f"{_share(each):.2f}"}, data_lit=at == height)
            for at, each in enumerate(levels)
        ]
        return h(
            "div.fader",
            h("p", h("strong", name.upper()), h("small", self.song.parts[name].instrument)),
            h(
                "input.slider",
                type="range",
                min=QUIETEST,
                max=LOUDEST,
                value=max(QUIETEST, db),
                on_input=partial(self._slide, name),
                aria_label=f"{name} level",
                aria_valuetext=reading,
            ),
            h("p.reading", reading, h("span.bars", bars), aria_hidden=True, data_off=db == SILENT),
            button(
                "S",
                partial(self._toggle_solo, name),
                ".accent",
                aria_label=f"Solo {name}",
                aria_pressed=name in self._solo,
                data_silent=True,
            ),
            key=f"{self.song.title} {name}",
        )

    def _export_card(self) -> Node:
        text, file = self.exported(), f"{slug(self.song.title)}-mix.txt"
        return dialog(
            self._shell,
            "EXPORT",
            h("p.note", "Paste this into MIXES in sound/mixes.py, and the game plays it so."),
            h("pre.code", text),
            h(
                "div.row",
                self._shell.clipboard.button("COPY", self.exported),
                button("SAVE FILE", partial(self._browser.files.save, file, text)),
            ),
        )


def _share(db: int) -> float:
    return max(0, (db - QUIETEST) / (LOUDEST - QUIETEST))
