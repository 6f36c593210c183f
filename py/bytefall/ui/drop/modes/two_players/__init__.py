"""VS for two people at one device. The second has the side that the rules call the CPU's."""
