"""Solves a game in full, by working on whole sets of boards."""
