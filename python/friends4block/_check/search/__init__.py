"""Finds the first board that fails, makes it small, and tells state and chance from a bug."""
