"""One page's life: its screens, cards, alerts, settings and saves. It knows no game."""
