from bytefall.sound.generator.codes import SongCode
from bytefall.sound.generator.composer import compose
from bytefall.sound.seasons import LETTERS


def songs(each_season):
    codes = (SongCode(season, 1, f"{seed:07}") for season in LETTERS for seed in range(each_season))
    return {code: compose(code) for code in codes}


def sample_of_each_style():
    return {song.style: song for song in reversed(songs(24).values())}
