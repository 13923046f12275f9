"""Questions in parts, in the forms that exams use. Each family has the same marks at all its levels."""
