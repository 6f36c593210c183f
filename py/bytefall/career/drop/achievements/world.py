"""The achievements of the bots' world."""

from typing import Final

from bytefall.career.drop.achievements.rows import Achievement, Groups, secret, total


def _secret_total(name: str, task: str, counter: str, goal: int) -> Achievement:
    return secret(name, task, counter)._replace(goal=goal)


GROUPS: Final[Groups] = {
    "BOTS": (
        total("POKE", "Poke a wandering bot.", "pokes"),
        total("BOO!", "Poke a bot so hard that it runs.", "bots scared off"),
        total("THE EYEBROW", "Get a raised eyebrow from all four bots.", "eyebrows:kinds", 4),
        total("THIRD WHEEL", "Poke a bot in the middle of a chat.", "chats interrupted"),
        total("MATCHMAKER", "See two bots fall for each other.", "romances"),
        total("JUMP SCARE", "See one bot pop in and startle another.", "jump scares"),
        total("NOW YOU SEE ME", "See a bot decrypt away.", "bots decrypted"),
        total("FULL CREW", "See all four bots at once.", "full crews"),
        _secret_total("PERSONAL SPACE", "Poke the bots 100 times.", "pokes", 100),
        _secret_total("HR WANTS A WORD", "Poke the bots 200 times.", "pokes", 200),
        secret("RABID", "Get snapped at by an angry bot.", "snaps"),
    ),
    "THE OUTDOORS": (
        total("STORM CHASER", "See a thunderstorm, a blizzard and hail.", "storms:kinds", 3),
        total("STARGAZER", "See the aurora, meteors and fireflies.", "night skies:kinds", 3),
        total("GONE FISHING", "See a bot land a fish.", "fish caught"),
        total("THE ONE THAT GOT AWAY", "Tap a bobber and lose a bot its fish.", "fish lost"),
    ),
    "THE SEASONS": (
        secret("COSTUME PARTY", "See all four bots dressed for Halloween.", "costume party"),
        _secret_total("SWEET TOOTH", "See the bots eat 100 gummies.", "gummies", 100),
        _secret_total("MONSTER MASH", "Meet eight Halloween visitors.", "monsters:kinds", 8),
        secret("UPROOTED", "See the scary tree pushed in.", "scary trees"),
        secret("GOBBLE GOBBLE", "Meet the turkey.", "turkeys"),
        secret("BELLY SLIDE", "Send the penguin sliding.", "belly slides"),
        secret("RED NOSE", "Meet the reindeer with the red nose.", "red noses"),
        secret("GIMEL", "See the dreidel land on GIMEL.", "gimels"),
        secret("SNOW DAY", "Make the snowman shiver.", "snowmen"),
        secret("EIGHT NIGHTS", "See the menorah lit.", "menorahs"),
        secret("SEVEN CANDLES", "See the kinara lit.", "kinaras"),
        secret("MIDNIGHT", "See in the new year with the bots.", "midnights"),
    ),
}
