"""What a teacher keeps about a class, whether its work came from a room or was handed in."""
