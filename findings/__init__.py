"""Lists the faults of real libraries from the reports of `make matrix`, and proves the worst without the suite."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
NODE_MODULES = CHECKOUT / "plugins/node/node_modules"
