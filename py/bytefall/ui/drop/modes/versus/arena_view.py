"""What a match and its replay both show: the bot, the scores, the CPU's board and the attacks."""

from collections.abc import Callable
from functools import lru_cache

from bytefall.career.drop.purse import Purse
from bytefall.games.drop.board import COLUMN_NAMES
from bytefall.games.drop.state import State
from bytefall.games.drop.versus.state import Match, SideName
from bytefall.ui.drop.board.hud import current_box, hud_box
from bytefall.ui.drop.board.layout import game_layout, mode_line
from bytefall.ui.drop.modes.versus.arena import Arena
from bytefall.ui.drop.modes.versus.commentary import blocks
from bytefall.ui.drop.modes.versus.faces import face
from bytefall.ui.drop.modes.versus.referee import Fuse
from bytefall.ui.drop.modes.versus.rival_board import CANVAS
from bytefall.ui.drop.widgets.chips import amounts
from bytefall.ui.drop.widgets.emblems import emblem
from bytefall.ui.widgets.nodes import Child, Node, h


def match_line(match: Match, note: str = "") -> Node:
    settings = match.settings
    return mode_line("VS", settings.level.upper(), note or settings.match_type)


def match_layout(match: Match, line: Child, corner: Node, *parts: Child, buttons: str = "") -> Node:
    return game_layout(
        match.player.game, line, corner, parts, data_versus=True, data_buttons=buttons
    )


def scoreboard(
    arena: Arena, play: Callable[[str], object] | None = None, exploit: Child = None
) -> Node:
    """The squares beside the CPU's board. `play` takes PACKET SNIFFER's moves."""
    game, readout = arena.match.player.game, arena.board.readout
    rises = game.mode.rises
    gains = amounts(Purse(*readout.gained), "+") if readout.gained else None
    return h(
        "div.dashboard",
        _bot(arena),
        _scores(arena),
        h(
            "div.squares",
            h(
                "dl",
                current_box(game, play),
                hud_box("rise", "ENCRYPT", [readout.drops_to_rise if rises else "-", gains]),
                data_rise_due=rises and readout.drops_to_rise <= 1,
            ),
            exploit,
        ),
    )


def _bot(arena: Arena) -> Node:
    bot, (mood, words) = arena.match.settings.bot, arena.mood
    return h(
        "div.opponent",
        face(bot, mood),
        h("span.bubble", words, key=words) if words else h("span.bot-name", bot),
        h("button", on_click=arena.bot_mood.tap, aria_label=f"Poke {bot}"),
        data_bot=bot,
    )


def _scores(arena: Arena) -> Node:
    match, tally = arena.match, arena.tally
    yours, theirs, goal = tally.score("player"), tally.score("cpu"), ""
    whole = yours + theirs
    if match.match_type.has_target:
        # Each side runs from its own end to the middle.
        whole, goal = 2 * match.settings.target, f"TO {match.settings.target:,}"
    most = 50 if goal else 100
    shares = {
        name: f"{min(most, 100 * score // max(1, whole))}%"
        for name, score in (("--yours", yours), ("--theirs", theirs))
    }
    racing = match.match_type.has_target or match.match_type.has_pool
    return h(
        "div.scores",
        h("p.yours", h("span", "YOU "), h("strong", f"{yours:,}", key=yours)),
        h("p.goal", goal),
        h("p.theirs", h("span", "CPU "), h("strong", f"{theirs:,}", key=theirs)),
        h("span.race", style=shares) if racing else None,
        data_bot=match.settings.bot,
    )


def rival_view(arena: Arena, covered: bool = False) -> Node:
    game = arena.rival.shown
    size, rises = len(game.board), game.mode.rises
    near_the_line = max(map(len, game.board)) >= size
    held = h("span.held", emblem(game.earned), title=game.earned) if game.earned else None
    return h(
        "div.rival",
        tray(arena, "cpu"),
        h(
            "div.rival-well",
            None if covered else h(f"canvas#{CANVAS}"),
            h("div.top-line", data_alarm=near_the_line),
            held,
            role="img",
            aria_label=_describe(game),
        ),
        h("div.floor-line", data_alarm=rises and game.drops_to_rise <= 1),
        h("div.meter.right", style={"--segments": str(game.meter)}) if game.mode.meter else None,
        data_bot=arena.match.settings.bot,
        data_charged=game.exploit_waiting,
    )


def _describe(game: State) -> str:
    heights = ", ".join(f"{COLUMN_NAMES[at]} {len(stack)}" for at, stack in enumerate(game.board))
    holding = f" It holds {game.earned}." if game.earned else ""
    return f"The CPU's board. Column heights: {heights}.{holding}"


def tray(arena: Arena, side: SideName) -> Node:
    """The blocks meant for a side: solid if they land after its next drop, else hollow."""
    whom = "you" if side == "player" else "the CPU"
    return tray_of(side, whom, arena.tally.waiting_on(side), arena.tally.charging_at(side))


@lru_cache(maxsize=8)
def tray_of(look: str, whom: str, waiting: int, charging: int) -> Node:
    return h(
        f"div.tray.for-{look}",
        h("strong", waiting or None, h("span", f"+{charging}") if charging else None),
        [h("i.waiting", key=f"w{at}", style={"--at": str(at)}) for at in range(waiting)],
        [h("i.charging", key=f"c{at}") for at in range(charging)],
        role="img",
        aria_label=f"{blocks(waiting)} waiting for {whom}, {charging} charging",
    )


def fuse(match: Match, timer: Fuse) -> Node:
    whole_ms, (left_ms, lit_at) = match.level.drop_ms, timer
    times = {"--whole": f"{whole_ms}ms", "--spent": f"{left_ms - whole_ms}ms"}
    return h(
        "div.fuse", h("span", key=f"{left_ms} {lit_at}", style=times, data_lit=lit_at is not None)
    )


def count_in(count: int) -> Child:
    return h("p.shout", f"READY {count}", key=count) if count else None


def verdict(arena: Arena) -> Child:
    """It lies on the player's board from the moment that the match is decided."""
    if not arena.tally.decided:
        return None
    won = arena.match.status == "won"
    return h("p.shout", "YOU WIN" if won else "YOU LOSE", key="verdict", data_lost=not won)


def final_scores(match: Match, rival: str, note: str) -> Node:
    return h(
        "div.scores",
        h("p.yours", h("span", "YOU "), h("strong", f"{match.player.score:,}")),
        h("p.verdict", note),
        h("p.theirs", h("span", f"{rival} "), h("strong", f"{match.cpu.score:,}")),
        data_bot=match.settings.bot,
    )
