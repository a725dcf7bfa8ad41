"""What is said about a whole game: its counts, its exact odds and its simulated matches."""
