"""The composed tracks, by title, in the order of the playlist."""

from typing import Final

from bytefall.sound.tracks import (
    brute_force,
    bytefall_theme,
    cold_storage,
    core_dump,
    deep_web,
    handshake,
    night_drive,
    race_condition,
    root_access,
    side_channel,
    sleep_mode,
    stack_overflow,
    standby_mode,
    system_restore,
    zero_day,
)

_SONGS: Final = (
    bytefall_theme.SONG,
    sleep_mode.SONG,
    brute_force.SONG,
    deep_web.SONG,
    zero_day.SONG,
    system_restore.SONG,
    night_drive.SONG,
    standby_mode.SONG,
    core_dump.SONG,
    handshake.SONG,
    stack_overflow.SONG,
    race_condition.SONG,
    cold_storage.SONG,
    side_channel.SONG,
    root_access.SONG,
)

COMPOSED: Final = {song.title: song for song in _SONGS}
GENERATED: Final = "GENERATED"
TRACKS: Final = (*COMPOSED, GENERATED)
