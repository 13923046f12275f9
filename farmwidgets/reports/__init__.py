"""A class's results, worked out once for the dashboard, the tablets and the exports."""
