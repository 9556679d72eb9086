"""Draws boards and games. `film` decides what is shown, and the other modules how."""
