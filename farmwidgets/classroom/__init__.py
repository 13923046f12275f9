"""Rooms, their pupils and their games, kept in SQLite. Nothing here knows of pages or HTTP."""
