"""Every command, and the module under `bytefall.cli` that runs it.

A command's module has a docstring, which is its help; `configure(parser)`, which adds its
arguments; and `run(arguments)`, which yields the results to print and raises BadInput.
`arguments.command` is the last word of the command, for a module that runs several.
"""

from typing import Final

COMMANDS: Final = {
    "build": "site.build",
    "serve": "site.serve",
    "app": "app.prepare",
    "replay": "replay",
    "simulate bytefall": "drop.simulate",
    "advise": "drop.advise",
    "coach": "drop.coach",
    "export puzzles": "drop.export",
    "bot bytefall": "drop.bot",
    "bot tron": "tron.bot",
    "simulate tron": "tron.simulate",
    "generate trace": "arcade.trace",
    "generate checksum": "arcade.checksum",
    "generate decode": "arcade.decode",
    "generate routing": "arcade.routing",
    "solve checksum": "arcade.solve",
    "solve decode": "arcade.solve",
    "solve routing": "arcade.solve",
    "simulate bloxorz": "bloxorz.simulate",
    "solve bloxorz": "bloxorz.solve",
    "export bloxorz": "bloxorz.export",
    "export catalog": "catalog",
}

# Help for the first word of the commands that have two.
GROUPS: Final = {
    "simulate": "Play each case of a file and print its result.",
    "generate": "Deal puzzles from a seed.",
    "bot": "Let a bot play alone.",
    "solve": "Solve each stage or puzzle of a file.",
    "export": "Print content as data.",
}
