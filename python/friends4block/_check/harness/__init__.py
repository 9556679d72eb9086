"""The programs that call a solution, in its own process. `session` describes their protocol."""
