"""ROUTING: join each pair of bits with a line, and fill the grid."""
