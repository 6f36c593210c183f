"""What CHECKSUM has beside its board: the tools, the drawing of a step, and the glossary."""
