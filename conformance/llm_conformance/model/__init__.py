"""The data types that every other layer speaks. No I/O."""
