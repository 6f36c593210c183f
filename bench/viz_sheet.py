"""A frame of every visualizer on one sheet: python -m bench.viz_sheet out.png [THEME]"""

import base64
import sys

from bench.harness import chromium
from bytefall.ui.viz.visualizers import VISUALIZERS
from e2e.easel import INKS, Easel

SIZE = (344, 230)
COLUMNS = 4


def main(path, theme="terminal"):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": COLUMNS * SIZE[0], "height": SIZE[1]})
        easel = Easel(page, seconds=4)
        frames = [easel.draw(name, theme=theme, size=SIZE, frames=112) for name in VISUALIZERS]
        pictures = [base64.b64encode(frame["picture"]).decode() for frame in frames]
        images = "".join(f'<img src="data:image/png;base64,{picture}">' for picture in pictures)
        ground = INKS[theme].split()[0]
        page.set_content(f'<body style="margin:0;line-height:0;background:#{ground}">{images}')
        page.screenshot(path=path, full_page=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
