"""Plays thousands of random games at once, with a bit of a big integer for each."""
