"""A class's rooms: seats, pace and the store; the pupil's page and the dashboard."""
