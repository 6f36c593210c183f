"""What `?scene=` and `?weather=` take.

They are written out, since the world's own tables are not in a page's first download.
"""

from typing import Final

_SCENES: Final = """
    meadow lake beach woodland farm city desert snowfield cyberpunk-street cyber the-grid often
"""
_WEATHERS: Final = """
    snow blizzard sleet flurries thundersnow diamond-dust drizzle rain thunderstorm sunshower hail
    overcast rainbow sunny heatwave dust-storm wind pollen dandelion-fluff morning-mist aurora
    fireflies meteor-shower heat-lightning sunrise sunset moon often winter spring summer autumn
"""

WORLD_CHOICES: Final = {"scene": _SCENES.split(), "weather": _WEATHERS.split()}
