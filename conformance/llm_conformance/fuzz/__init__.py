"""More deliveries for the same judge. Only `generators` and `examples` import Hypothesis, which is slow to load."""
