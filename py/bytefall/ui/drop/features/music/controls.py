"""The music's controls, for SETTINGS and for the player."""

from functools import lru_cache, partial

from bytefall.sound.effect_sets import EFFECT_SETS
from bytefall.sound.effect_sets.kit import EffectSet
from bytefall.sound.generator.codes import LONGEST_TEXT, code_of_the_day
from bytefall.sound.generator.composer import compose
from bytefall.sound.outputs import OUTPUTS, output_name
from bytefall.sound.tracks import COMPOSED, GENERATED, TRACKS
from bytefall.ui.drop.features.music.jukebox import Jukebox
from bytefall.ui.drop.features.music.playlist import RANDOM, SONG_OF_THE_DAY, level_of, number_of
from bytefall.ui.drop.places import PLAYER_CARD, SONG_LINK
from bytefall.ui.widgets.buttons import Action, button, setting
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.nodes import Child, Node, h


def sound_settings(jukebox: Jukebox, visualizer: Child) -> Child:
    chosen = jukebox.shell.settings
    output = output_name(chosen.output, phone=jukebox.shell.browser.device_facts.phone)
    layerings = {"layered": "LAYERED", "full": "FULL"}
    return [
        setting(
            "SOUND OUTPUT",
            {name: name.upper() for name in OUTPUTS},
            output,
            jukebox.shell.preferences.setter("output"),
            OUTPUTS[output].note,
        ),
        setting(
            "GAME MUSIC",
            layerings,
            chosen.game_music,
            jukebox.shell.preferences.setter("game_music"),
            "LAYERED brings in more instruments as your stack climbs. FULL has them all in.",
        ),
        _effects_setting(jukebox),
        h(
            "div.setting",
            h("h3.sub-heading", "PLAYLIST"),
            visualizer,
            button(
                "OPEN MUSIC PLAYER", partial(jukebox.shell.router.open_card, PLAYER_CARD), ".accent"
            ),
            track_list(jukebox),
            h("p.note", _todays_song(jukebox.shell.browser.now.utc_day)),
            song_code(jukebox),
            code_entry(jukebox),
        ),
    ]


def track_list(jukebox: Jukebox) -> Node:
    slots = [
        _slot(
            jukebox,
            track,
            (number_of(track), _kind_of(jukebox, track)),
            level_of(track),
            chosen=track == jukebox.pick.track,
            on_click=partial(jukebox.choose, track),
        )
        for track in TRACKS
    ]
    return h("div.pairs", slots, role="group", aria_label="PLAYLIST")


def song_code(jukebox: Jukebox) -> Child:
    """A generated song's name and code, to copy or share."""
    _, song, code, _ = jukebox.cue
    if not code:
        return None
    return h(
        "div.panel.generated-song",
        h("strong", song.title),
        h("p.note", f"{song.style} // {song.key} // {song.tempo} BPM"),
        code_buttons(jukebox),
    )


def code_buttons(jukebox: Jukebox) -> Child:
    _, song, code, _ = jukebox.cue
    if not code:
        return None
    clipboard = jukebox.shell.clipboard
    link = f"{jukebox.shell.browser.surroundings.site}bytefall.html#{SONG_LINK}{code}"
    shared = f'"{song.title}" ({song.style}) on ByteFall // song code {code} {link}'
    return h(
        "div.row",
        clipboard.button(str(code), lambda: str(code)),
        clipboard.button("SHARE", lambda: shared, share=True),
    )


def code_entry(jukebox: Jukebox) -> Child:
    def hear(text: str) -> None:
        jukebox.typed_code, jukebox.code_fault = text[: LONGEST_TEXT + 1], ""

    field = h(
        "input.field",
        value=jukebox.typed_code,
        on_input=hear,
        aria_label="Song code",
        placeholder="ENTER SONG CODE",
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
    )
    play = button(
        "PLAY",
        lambda: jukebox.play_code(jukebox.typed_code),
        aria_label="Play this song code",
        data_keys="Enter" if jukebox.typed_code else None,
    )
    # A fault takes the note's place, so that nothing moves and no keyboard covers it.
    words = (
        jukebox.code_fault or "Every generated song has a code, which plays it again for anyone."
    )
    note = h("p.note.code-note", words, role="status", data_fault=bool(jukebox.code_fault))
    return [note, h("div.code-entry", field, play, key="code entry")]


def _effects_setting(jukebox: Jukebox) -> Node:
    in_use = jukebox.effects

    def choose(effects: EffectSet) -> None:
        if jukebox.career.access.level < level_of(effects.opens_with):
            jukebox.shell.feedback.refuse(f"OPENS AT LV {level_of(effects.opens_with)}")
            return
        jukebox.shell.preferences.change(effect_set=effects.name)
        # By then the new set is in place.
        jukebox.shell.browser.after(
            "sample", 60, partial(jukebox.shell.browser.sound.play, "reward")
        )

    slots = [
        _slot(
            jukebox,
            name,
            (),
            level_of(effects.opens_with),
            chosen=effects is in_use,
            on_click=partial(choose, effects),
        )
        for name, effects in EFFECT_SETS.items()
    ]
    return h(
        "div.setting",
        h("h3.sub-heading", "SOUND EFFECTS"),
        h("div.pairs", slots, role="group", aria_label="SOUND EFFECTS"),
        h("p.note", in_use.note),
    )


def _slot(
    jukebox: Jukebox,
    name: str,
    details: tuple[str, ...],
    level: int,
    *,
    chosen: bool,
    on_click: Action,
) -> Node:
    """While it is locked, its level takes the place of its last detail."""
    locked = jukebox.career.access.level < level
    if locked:
        details = (*details[:-1], f"LV {level}")
    small = h("small", icon("lock") if locked else None, " // ".join(details))
    label: Child = [h("span", name), " ", small] if details else name
    return button(label, on_click, ".sound-slot", aria_pressed=chosen, aria_disabled=locked or None)


def _kind_of(jukebox: Jukebox, track: str) -> str:
    chosen = jukebox.shell.settings
    if track == GENERATED:
        return {SONG_OF_THE_DAY: "SONG OF THE DAY", RANDOM: "RANDOM"}.get(chosen.song, "SONG CODE")
    song = COMPOSED[track]
    return "FULL SPEED" if song.top_tempo and chosen.full_speed else song.style


@lru_cache(maxsize=1)
def _todays_song(utc_day: int) -> str:
    song = compose(code_of_the_day(utc_day))
    return (
        f"Song of the day: {song.title} ({song.style})."
        " Tap GENERATED again for a new song each time."
    )
