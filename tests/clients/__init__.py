"""Small correct clients, one for each protocol. They share no code with the shipped readers.

Each decision is a method of its own, so that a mutant overrides one and is wrong in that way only.
"""
