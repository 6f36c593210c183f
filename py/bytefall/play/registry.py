"""Every game: the page that plays it, and the module that holds its `RULES`."""

from importlib import import_module
from typing import Any, Final, NamedTuple

from bytefall.games.rules import Rules


class Game(NamedTuple):
    page: str
    module: str
    mode_of: str = ""  # the game of which a player knows it as a mode

    def rules(self) -> Rules[Any, Any, Any]:
        rules: Rules[Any, Any, Any] = import_module(f"bytefall.games.{self.module}").RULES
        return rules


GAMES: Final = {
    "bytefall": Game("bytefall.html", "drop.engine"),
    "bytefall-vs": Game("bytefall.html", "drop.versus.engine", mode_of="bytefall"),
    "tron": Game("tron.html", "tron.engine"),
    "codebreaker": Game("arcade.html", "arcade.codebreaker.engine"),
    "trace": Game("arcade.html", "arcade.trace.engine"),
    "merge": Game("arcade.html", "arcade.merge.engine"),
    "checksum": Game("arcade.html", "arcade.checksum.engine"),
    "defrag": Game("arcade.html", "arcade.defrag.engine"),
    "decode": Game("arcade.html", "arcade.decode.engine"),
    "routing": Game("arcade.html", "arcade.routing.engine"),
    "bloxorz": Game("bloxorz.html", "bloxorz.engine"),
}
