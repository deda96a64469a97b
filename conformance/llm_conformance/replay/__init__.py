"""Plays a script: the router says what a request is, the server answers it, and the recorder keeps the log."""
