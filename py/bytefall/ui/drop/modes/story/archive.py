"""The ARCHIVE: all that has been recovered, and noise in place of all that has not."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bytefall.career.drop.preview import with_every_file
from bytefall.career.drop.profile import Story
from bytefall.games.drop.story_keys import (
    CHAPTER_DEPTHS,
    LAST_FILE,
    SEASONS,
    Season,
    key_name,
    number_in_season,
    season_of,
)
from bytefall.story import library, progress
from bytefall.story.script import Piece
from bytefall.ui.drop.career import DropCareer
from bytefall.ui.drop.modes.story import pieces
from bytefall.ui.drop.modes.story.noise import noise
from bytefall.ui.drop.modes.story.panel import tally
from bytefall.ui.drop.places import ARCHIVE_PAGE, PHONE_CARD
from bytefall.ui.drop.widgets.chips import bar
from bytefall.ui.drop.widgets.pictures import picture
from bytefall.ui.shell.cards import confirm_button
from bytefall.ui.shell.place import Remembered
from bytefall.ui.shell.shell import Shell
from bytefall.ui.widgets.buttons import Action, button
from bytefall.ui.widgets.icons import icon
from bytefall.ui.widgets.layout import heading
from bytefall.ui.widgets.nodes import Child, Node, h

_SENDER: Final = Remembered("archive-sender", str, "")
_EVERYONE: Final = "ALL"
_SENDERS: Final = (library.INFORMANT, "THE ARCHIVE", library.STRANGER, "TOLL", "HALCYON")
_LOOSE: Final = {"intro": "FIRST CONTACT", "asides": "OFF THE RECORD"}


class Archive:
    """Its pages are `season/N`, `file/N`, `intro`, `asides` and, with no name, the seasons."""

    def __init__(
        self,
        shell: Shell,
        career: DropCareer,
        show_message: Callable[[Piece], object],
        play: Action,
    ) -> None:
        self._shell, self._career = shell, career
        self._show_message, self._play = show_message, play

    @property
    def at(self) -> str:
        """A page that the player has not earned gives way to the seasons."""
        at, story = self._shell.router.recall(ARCHIVE_PAGE), self._story
        seasons = [f"season/{index}" for index, one in enumerate(SEASONS) if _is_open(one, story)]
        files = [f"file/{file + 1}" for file in range(story.files)]
        return at if at in seasons or at in files or self._loose(at) else ""

    def view(self) -> Child:
        word, _, number = self.at.partition("/")
        if word == "season":
            return [self._spoil_button(), self._season(SEASONS[int(number)])]
        if word == "file":
            return self._file(int(number))
        if word:
            return [self._way_up(_LOOSE[word]), self._read(self._loose(word))]
        replay = button("READ THE INTRO", partial(self._shell.router.open_card, "terminal"))
        return [
            None if self._shell.router.is_open(PHONE_CARD) else replay,
            self._spoil_button(),
            [*map(self._cover, SEASONS)],
        ]

    def step_out(self) -> bool:
        """Goes up a page, if there is one above."""
        word, _, number = self.at.partition("/")
        season = season_of(int(number)) if word == "file" else SEASONS[0]
        if word:
            self._turn_to("" if word == "season" else f"season/{SEASONS.index(season)}")
        return bool(word)

    @property
    def _story(self) -> Story:
        return library.within_bounds(self._career.now.story)

    def _spoil_button(self) -> Child:
        """DEV MODE opens everything else without asking."""
        if not self._career.previewing or self._story.files == LAST_FILE:
            return None
        spoil = partial(self._career.change, with_every_file, self._shell.browser.now)
        return [
            confirm_button(self._shell, "OPEN EVERY FILE", spoil),
            h("p.note", "SPOILERS: that shows the whole story, to its end."),
        ]

    def _loose(self, name: str) -> tuple[Piece, ...]:
        """The pieces of the first season that came with no file."""
        story = self._story
        if name == "asides":
            return tuple(library.between(one)[0] for one in story.asides)
        return library.between("intro") if name == "intro" and story.begun else ()

    def _turn_to(self, at: str) -> None:
        self._shell.router.remember(ARCHIVE_PAGE, at)

    def _open(self, at: str, shown: tuple[Piece, ...], file: int = 0) -> None:
        in_full = [piece for piece in shown if piece.kind != "im"]
        self._career.change(progress.mark_seen, in_full, file)
        self._turn_to(at)

    def _cover(self, season: Season) -> Node:
        story, index = self._story, SEASONS.index(season)
        count, about = f"{tally(season, story.files)} FILES", library.about(season)
        if not _is_open(season, story):
            return h(
                "button.story-season",
                h("strong", f"SEASON {index + 1} // ", noise(season.name, str(index))),
                h("span.note", noise(about)),
                h("small", noise(count, f"{index} files"), " // ENCRYPTED"),
                on_click=partial(self._shell.feedback.refuse, "ENCRYPTED"),
                data_locked=True,
            )
        done = sum(file <= story.files for file in season.files)
        new = sum(file in season.files for file in story.new_files)
        standing = "DECRYPTED" if done == len(season.files) else "DECRYPTING"
        return h(
            "button.story-season",
            h("strong", f"SEASON {index + 1} // {season.name}"),
            h("span", about),
            bar(done, len(season.files)),
            h("small", f"{count} // {standing} ", _tag(f"{new} NEW") if new else None),
            on_click=partial(self._turn_to, f"season/{index}"),
        )

    def _season(self, season: Season) -> Child:
        story, first = self._story, season == SEASONS[0]
        senders = self._senders() if first else []
        sender = self._shell.router.recall(_SENDER)
        sender = sender if sender in senders else _EVERYONE
        filters = [
            button(
                name,
                partial(self._shell.router.remember, _SENDER, name),
                aria_pressed=name == sender,
            )
            for name in (_EVERYONE, *senders)
        ]
        can_dig = story.files < season.files[-1] and self._shell.router.screen == "menu"
        return [
            self._way_up(f"{season.name} // {tally(season, story.files)}"),
            button("DECRYPT THIS STORY", self._play, ".accent") if can_dig else None,
            senders and h("div.story-filters", filters, role="group", aria_label="Sender"),
            first and self._loose_row("intro", sender),
            [self._chapter(season, index, sender) for index in range(len(CHAPTER_DEPTHS))],
            first and self._loose_row("asides", sender),
        ]

    def _senders(self) -> list[str]:
        """Those who have been heard from, by the names that the player has for them."""
        files = self._story.files
        heard = [*self._loose("intro")]
        for file in SEASONS[0].files[:files]:
            heard += library.delivery(file)
        names = {library.name_of(piece.sender, files) for piece in heard}
        return [name for name in _SENDERS if name in names]

    def _is_from(self, sender: str, shown: tuple[Piece, ...]) -> bool:
        names = [library.name_of(piece.sender, self._story.files) for piece in shown]
        return bool(names) and sender in (_EVERYONE, *names)

    def _chapter(self, season: Season, index: int, sender: str) -> Child:
        story, files = self._story, season.chapter(index)
        depth = CHAPTER_DEPTHS[index]
        key = f"{key_name(depth)} OR DEEPER" if depth else "ANY KEY"
        reached = files[0] <= story.files
        rows = [
            self._file_row(file)
            for file in files
            if file <= story.files and self._is_from(sender, library.delivery(file))
        ]
        if sender == _EVERYONE:
            rows += [_sealed_row(file) for file in files if file > story.files]
        name = library.chapter_name(season, index) if reached else "ENCRYPTED"
        title = h(
            "h3.story-chapter", f"{index + 1}. {name}", h("small", key if reached else noise(key))
        )
        return [title, rows] if rows else None

    def _file_row(self, file: int) -> Node:
        shown = library.delivery(file)
        title = f"FILE {number_in_season(file)} // {shown[0].title}"
        action = partial(self._open, f"file/{file}", shown, file)
        return _row(title, shown, action, new=file in self._story.new_files)

    def _loose_row(self, name: str, sender: str) -> Child:
        shown = self._loose(name)
        if not self._is_from(sender, shown):
            return None
        return _row(_LOOSE[name], shown, partial(self._open, name, shown))

    def _file(self, file: int) -> Child:
        onward = None
        if file < min(self._story.files, season_of(file).files[-1]):
            turn = partial(self._open, f"file/{file + 1}", library.delivery(file + 1), file + 1)
            onward = button(["NEXT FILE", icon("right")], turn)
        shown = self._read(library.delivery(file), file)
        return [self._way_up(season_of(file).name), shown, pieces.news(file), onward]

    def _read(self, shown: tuple[Piece, ...], file: int = 0) -> Child:
        files = self._story.files
        return [
            pieces.preview(piece, files, partial(self._show_message, piece))
            if piece.kind == "im"
            else pieces.sheet(piece, files, file=file)
            for piece in shown
        ]

    def _way_up(self, title: str) -> Node:
        up = button(icon("up"), self.step_out, ".square", aria_label="Up a level")
        return h(
            "div.story-way-up",
            None if self._shell.router.is_open(PHONE_CARD) else up,
            heading(title),
        )


def _is_open(season: Season, story: Story) -> bool:
    return season.files[0] <= story.files + 1


def _tag(words: str) -> Node:
    return h("span.story-new", words)


def _row(title: str, shown: tuple[Piece, ...], action: Action, *, new: bool = False) -> Node:
    kinds = dict.fromkeys(pieces.PICTURES[piece.kind] for piece in shown if piece.kind != "file")
    return h(
        "button.story-file",
        h("span", title),
        [" ", _tag("NEW")] if new else None,
        [picture(name) for name in kinds],
        on_click=action,
    )


def _sealed_row(file: int) -> Node:
    title = f"FILE {number_in_season(file)} // ENCRYPTED"
    return h("p.story-file", h("span", title), h("small", noise(key_name(0), str(file))))
