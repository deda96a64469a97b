"""A small Chat Completions client."""
