"""Every subject's drawings. A row is dealt only if `order.py` names it."""

from typing import Final

from bytefall.games.arcade.decode.daily.animals import ANIMALS
from bytefall.games.arcade.decode.daily.birds import BIRDS
from bytefall.games.arcade.decode.daily.body import BODY
from bytefall.games.arcade.decode.daily.buildings import BUILDINGS
from bytefall.games.arcade.decode.daily.clothes import CLOTHES
from bytefall.games.arcade.decode.daily.food import FOOD
from bytefall.games.arcade.decode.daily.home import HOME
from bytefall.games.arcade.decode.daily.music import MUSIC
from bytefall.games.arcade.decode.daily.plants import PLANTS
from bytefall.games.arcade.decode.daily.sea import SEA
from bytefall.games.arcade.decode.daily.sport import SPORT
from bytefall.games.arcade.decode.daily.tales import TALES
from bytefall.games.arcade.decode.daily.tools import TOOLS
from bytefall.games.arcade.decode.daily.toys import TOYS
from bytefall.games.arcade.decode.daily.vehicles import VEHICLES
from bytefall.games.arcade.decode.daily.weather import WEATHER

DRAWINGS: Final = (
    *ANIMALS,
    *BIRDS,
    *BODY,
    *BUILDINGS,
    *CLOTHES,
    *FOOD,
    *HOME,
    *MUSIC,
    *PLANTS,
    *SEA,
    *SPORT,
    *TALES,
    *TOOLS,
    *TOYS,
    *VEHICLES,
    *WEATHER,
)
