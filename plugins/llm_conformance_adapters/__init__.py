"""Adapters for real libraries. Each is an entry point, and an example to copy."""
