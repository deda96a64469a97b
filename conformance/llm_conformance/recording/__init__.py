"""A proxy that passes an application's traffic on, and keeps the streams."""
