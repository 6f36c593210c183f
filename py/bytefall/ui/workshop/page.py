"""The Workshop's page."""

from functools import partial

from bytefall.career.workshop.save import SAVE, Workbench
from bytefall.ui.game.pause import pause_feature
from bytefall.ui.look.appearance import Appearance
from bytefall.ui.shell.browser import Browser
from bytefall.ui.shell.page import Page
from bytefall.ui.workshop.bench_screen import bench_screen
from bytefall.ui.workshop.cards import cards_feature
from bytefall.ui.workshop.drafts import Drafts
from bytefall.ui.workshop.launcher import Launcher
from bytefall.ui.workshop.libraries import Libraries
from bytefall.ui.workshop.options import Options
from bytefall.ui.workshop.output import Output
from bytefall.ui.workshop.sandbox import Sandbox
from bytefall.ui.workshop.services import Editor


class WorkshopPage(Page[Workbench]):
    name = "workshop"
    first_screen = "code"

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, SAVE)
        shell, career = self.shell, self.career
        editor, options = Editor(browser), Options(browser, career)
        self.output = output = Output(browser, editor)
        self.drafts = drafts = Drafts(shell, career, editor, output.unmark)
        libraries = Libraries(shell)
        sandbox = Sandbox(browser, output.print, libraries.installs)
        self.launcher = launcher = Launcher(shell, career, options, drafts, output, sandbox)
        shell.install(
            Appearance(shell).feature(),
            drafts.feature(),
            libraries.feature(),
            launcher.feature(
                partial(bench_screen, shell, editor, options, drafts, output, launcher)
            ),
            pause_feature(),
            cards_feature(shell, career, options, drafts, libraries, output, launcher),
        )


PAGE = WorkshopPage
