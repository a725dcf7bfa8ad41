"""Measurements of speed. `make bench` runs them, and the manual's Performance page reports them."""
