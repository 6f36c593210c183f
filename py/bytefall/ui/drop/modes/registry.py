"""Every mode. A new one is a folder here, and a line below."""


def all_modes(launcher: Launcher, story: StoryMode) -> list[Mode]:
    """In the menu's order. Of two that share a button, the first is shown unless the other is on."""
    return [
        daily_mode(launcher),
        classic_mode(launcher),
        story.mode(),
        puzzle_mode(launcher),
        blitz_mode(launcher),
        versus_mode(launcher),
        zen_mode(launcher),
    ]
