"""The AdMob ids. They are not secrets: every APK holds its own in plain text."""

from typing import Final, NamedTuple


class AdUnits(NamedTuple):
    app: str
    banner: str
    rewarded: str


# Google's own, which only ever show test ads.
SAMPLES: Final = AdUnits(
    app="ca-app-pub-3940256099942544~3347511713",
    banner="ca-app-pub-3940256099942544/9214589741",
    rewarded="ca-app-pub-3940256099942544/5224354917",
)

# To publish, put the three ids from your AdMob console here.
RELEASE: Final = SAMPLES


def units_of(flavour: str) -> AdUnits:
    return RELEASE if flavour == "release" else SAMPLES
