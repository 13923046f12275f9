"""What each screen shows and does, in plain Python. A kernel's widget or a WebSocket carries it to the browser."""
