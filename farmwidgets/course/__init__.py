"""The content of our own course: its families of questions, its misconceptions and its units."""
