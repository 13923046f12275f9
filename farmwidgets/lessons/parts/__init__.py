"""The lettered parts of a question. Each kind of part reads, marks and describes its own answer."""
