"""Wrong clients. Each copies one bug, and says which invariant it breaks on which cases. `gate` holds it to that."""
