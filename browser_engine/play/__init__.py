"""A game in progress, who plays it, and what can be learnt from it."""
