"""The board: its canvas, its frame, its HUD and the aim."""
