"""Wrong clients. Each copies one real bug, and says which invariant it breaks on which cases."""
