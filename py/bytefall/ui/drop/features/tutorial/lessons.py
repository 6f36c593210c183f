"""The tutorial, and the lesson of each RULES folder that has one, by the folder's title."""

from typing import Final

from bytefall.career.drop.lessons import TUTORIAL
from bytefall.ui.drop.features.tutorial import playing, tours
from bytefall.ui.drop.features.tutorial.step import Lesson, Step

LESSONS: Final[dict[str, Lesson]] = {
    TUTORIAL: (
        playing.WELCOME,
        *playing.LINES,
        playing.OFFER,
        *playing.POINTS,
        *playing.CHAINS,
        *playing.LAYERS,
        *playing.THE_LINE,
        *playing.WORM,
        playing.KIT,
        playing.FAREWELL,
    ),
    "THE BASICS": (
        *playing.LINES,
        Step("Across or down, either will do.", "happy", shows_sum=True),
        playing.POINTS[0],
        Step("There it goes. Now you know as much as I do.", "happy", shows_sum=True),
    ),
    "SCORING": (*playing.POINTS, *playing.CHAINS),
    "LAYERS AND THE LINE": (*playing.LAYERS, *playing.THE_LINE),
    "EXPLOITS": tours.EXPLOITS,
    "THE BOTTOM ROW": tours.BOTTOM_ROW,
    "THE STORE": tours.STORE,
    "RULES & RECORDS": tours.RECORDS,
    "SETTINGS": tours.SETTINGS,
}
