"""The tutorial, and the lessons of the RULES folders."""
