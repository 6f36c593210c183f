"""What happens between bots: chats, frights and bumps."""

from typing import Final, NamedTuple

from bytefall.world.acts import hop, until, wait, wait_until
from bytefall.world.bots.bot import Bot, Reaction
from bytefall.world.bots.figure import WIDTH, Face
from bytefall.world.letters import HEART
from bytefall.world.things import Script

STARTLE_REACH: Final = 55
ARMS_LENGTH: Final = WIDTH + 3


class Remark(NamedTuple):
    face: Face
    words: tuple[str, ...]
    answers: tuple[Face, ...]


_REMARKS: Final = {
    remark.face: remark
    for remark in (
        Remark("happy", ("^^", "hi!", "beep"), ("happy", "laugh", "love", "smug")),
        Remark("laugh", ("haha",), ("laugh", "happy", "skeptic")),
        Remark("love", (HEART,), ("love", "love", "surprised", "happy")),
        Remark("smug", ("heh", "0110"), ("skeptic", "annoyed", "laugh")),
        Remark("surprised", ("!", "oh"), ("smug", "worried", "happy")),
        Remark("skeptic", ("?", "hm"), ("smug", "worried", "annoyed")),
        Remark("worried", ("...", "uh"), ("happy", "skeptic", "worried")),
        Remark("annoyed", ("-_-", "tsk"), ("worried", "annoyed", "skeptic")),
    )
}
_CHEERY: Final = frozenset(("happy", "laugh", "love"))
_CROSS: Final = _REMARKS["annoyed"]


def approachable(bot: Bot) -> bool:
    return bot.free and not (bot.partner or bot.face)


def meet(host: Bot, guest: Bot) -> Script:
    """The host walks over and leads the chat. Either may be torn away at any moment."""
    guest.interrupt(_attend(guest))
    host.partner, guest.partner = guest, host
    yield from until(lambda: not host.partner, _chat(host, guest))
    if host.partner:
        host.partner = guest.partner = None
        guest.finish()
    else:
        yield from _left_standing(host)


def _attend(guest: Bot) -> Script:
    yield from wait_until(lambda: not guest.partner)
    yield from _left_standing(guest)


def _left_standing(bot: Bot) -> Script:
    return bot.reacting(Reaction("annoyed", "-_-"))


def _chat(host: Bot, guest: Bot) -> Script:
    world = host.world
    side = 1 if host.x > guest.x else -1
    if not WIDTH / 2 < guest.x + side * ARMS_LENGTH < world.width - WIDTH / 2:
        side = -side
    guest.facing, guest.gaze = side, 1
    yield from host.stroll(guest.x + side * ARMS_LENGTH)
    host.facing, host.gaze = -side, 1
    heard: Face | None = None
    smitten = False
    for speaker, listener in ((host, guest), (guest, host)) * world.dice.between(1, 2):
        remark = _remark(speaker, listener, heard)
        speaker.face = remark.face
        speaker.say(world.dice.choice(remark.words), 1.1)
        if remark.face == heard == "love" and not smitten:
            smitten = True
            world.count("romances")
        heard = remark.face
        yield from wait(1.2)
    for bot in (host, guest):
        bot.needs.nudge(social=0.5, fun=0.1, temper=-0.06)


def _remark(speaker: Bot, listener: Bot, heard: Face | None) -> Remark:
    if speaker.mad:
        return _CROSS
    faces = set(_REMARKS) - _CHEERY if speaker.cheerless else set(_REMARKS)
    if listener.shown_face in ("worried", "scared", "annoyed"):
        faces.discard("love")
    fitting = _REMARKS[heard].answers if heard else ("happy", "happy", "love", *_REMARKS)
    return _REMARKS[speaker.world.dice.choice([f for f in fitting if f in faces] or ["skeptic"])]


def startle(cause: Bot) -> bool:
    """Makes the bots near it jump, and says whether any did."""
    near = [bot for bot in cause.world.bots_near(cause.x, STARTLE_REACH) if bot is not cause]
    fright = Reaction("surprised", "!", "jump", 0.9, temper=0.03)
    return sum(bot.react(fright, toward=cause.x) for bot in near) > 0


def bump(bot: Bot, other: Bot) -> Script:
    """Two that walk into each other in the fog jump apart."""
    other.interrupt(_recoil(other, bot.x))
    return _recoil(bot, other.x)


def _recoil(bot: Bot, x: float) -> Script:
    bot.turn_to(x)
    bot.face = "scared"
    bot.say("!?")
    yield from hop(bot, forward=-8)
    if bot.world.dice.percent(15):
        yield from bot.reacting(Reaction("scared", move="bolt"), toward=x)
    yield from wait(1)
