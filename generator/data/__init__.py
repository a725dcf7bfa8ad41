"""Files of positions: writing them, reading other people's, and checking those."""
