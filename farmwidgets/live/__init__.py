"""The pages of a room. They run in the server, over WebSockets, so a pupil needs no kernel."""
