"""Says why a solution fails.

hints <- mistakes                       any language: it acts as a known mistake does
prints, sanitizer                       what it printed; in C++, the line of a crash
trace -> recording -> grid -> blame     Python: its own grid beside ours, and the lines
"""
