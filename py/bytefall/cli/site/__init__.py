"""Building the static site, and serving it as GitHub Pages would."""
