"""What goes into the next STORY game. Its choices are kept apart from CLASSIC's."""

from bytefall.career.drop.holdings import check_spare, spare
from bytefall.career.drop.loadout import patches_on
from bytefall.career.drop.profile import Profile
from bytefall.games.drop.names import ExploitName
from bytefall.games.drop.state import Settings
from bytefall.games.drop.story import MOST_BROUGHT
from bytefall.games.drop.story_keys import LAST_FILE, OWN_STOCK_FROM, StoryStart, introduced


def next_settings(profile: Profile) -> Settings:
    files = min(max(0, profile.story.files), LAST_FILE)
    tools = introduced(files)
    allowed = tools if files >= OWN_STOCK_FROM else ()
    gift = spare(profile, "story").free_exploit
    start = StoryStart(
        files,
        tuple(name for name in bringing(profile) if name in allowed),
        gift if gift in tools else None,
    )
    patches = tuple(name for name in patches_on(profile, "story") if name in allowed)
    return Settings(mode="story", patches=patches, story=start)


def bringing(profile: Profile) -> tuple[ExploitName, ...]:
    """The player's choice, as far as the stock goes."""
    chosen = profile.story.bringing[:MOST_BROUGHT]
    stock = spare(profile, "story").stock
    return tuple(
        name for at, name in enumerate(chosen) if chosen[:at].count(name) < stock.get(name, 0)
    )


def toggle_brought(profile: Profile, name: ExploitName) -> Profile:
    """One tap brings one, another a second if there is one, and the next takes them out."""
    check_spare(profile, "story", name)
    chosen = bringing(profile)
    others = tuple(other for other in chosen if other != name)
    count = chosen.count(name) + 1
    if count <= min(MOST_BROUGHT, spare(profile, "story").stock[name]):
        others = (*others, *(name,) * count)[-MOST_BROUGHT:]
    return profile._replace(story=profile.story._replace(bringing=others))
