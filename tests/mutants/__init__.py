"""Wrong clients. Each copies one bug, and says which invariant it breaks. `gate` finds the cases that show it."""
