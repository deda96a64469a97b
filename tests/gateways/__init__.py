"""Small right gateways. They read their upstream with `clients`, and share no code with the suite's readers or writers.

Each decision is a method of its own, so that a subclass overrides one and differs in that way only.
"""
