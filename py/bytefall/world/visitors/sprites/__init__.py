"""How the visitors and the props look."""
