"""Runs adapters against deliveries: the loopback server, the time limit and the recording of events."""
