"""ByteFall Viz's one screen, with its list of sources, and its settings."""

from functools import partial

from bytefall.ui.shell import settings_rows as settings
from bytefall.ui.shell.cards import card
from bytefall.ui.shell.shell import Shell
from bytefall.ui.shell.switcher import site_bar
from bytefall.ui.viz.deck import Deck
from bytefall.ui.viz.files import LARGEST_MB, MOST_FILES, Files
from bytefall.ui.viz.other_song import OtherSong
from bytefall.ui.viz.source import Kind, Source
from bytefall.ui.viz.transport import transport
from bytefall.ui.viz.views import deck_screen
from bytefall.ui.widgets.buttons import Action, button, icon_button
from bytefall.ui.widgets.layout import wordmark
from bytefall.ui.widgets.nodes import Child, Node, h


def viz_screen(shell: Shell, deck: Deck, files: Files, other_song: OtherSong) -> Node:
    router = shell.router
    title = [wordmark(), h("p.note", "// VIZ")]
    header = site_bar(shell, title)
    if router.cards:
        header = h(
            "header.bar", icon_button("back", "Back", router.back, data_keys="Escape"), wordmark()
        )
    playback = files.playback() or other_song.playback()
    controls = [
        transport(playback) if playback else None,
        _sources(deck.source, files.pick),
        other_song.offer(),
        shell.updates.button(),
    ]
    return deck_screen(deck, header, controls, playback)


def _sources(source: Source, pick_files: Action) -> Child:
    def row(kind: Kind, label: str, note: str, action: Action) -> Node:
        words: Child = [h("span", label), " ", h("small", note)]
        return button(words, action, ".viz-source", aria_pressed=source.kind == kind)

    def live(kind: Kind, label: str, note: str) -> Child:
        if kind not in source.live_kinds:
            return None
        said = "Tap to stop." if source.kind == kind else note
        return row(kind, label, said, partial(source.toggle, kind))

    limits = f"Up to {MOST_FILES} files, {LARGEST_MB} MB each."
    return [
        h("h2.sub-heading", "SOURCE"),
        live("apps", "OTHER APPS", "Whatever this phone is playing."),
        live("microphone", "MICROPHONE", "Whatever is playing out loud."),
        row("file", "SOUND FILES", limits, pick_files),
        live("tab", "ANOTHER TAB", "Share a tab, with its audio on."),
        h("p.note", "Nothing is recorded, and no sound leaves this device."),
    ]


def settings_card(shell: Shell) -> Node:
    return card(shell, "SETTINGS", settings.effects_setting(shell), settings.data_section(shell))
