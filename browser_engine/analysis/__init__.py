"""What is said about one position."""
