"""A small Chat Completions client, and a gateway that is built on it."""
