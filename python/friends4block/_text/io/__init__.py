"""Turns bytes into numbered lines, within the limits."""
