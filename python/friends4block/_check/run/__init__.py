"""Starts processes and talks to them, within limits. No other layer touches a process."""
