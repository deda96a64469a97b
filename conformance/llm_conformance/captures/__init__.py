"""Recordings as other tools save them, read into the streams that they hold."""
