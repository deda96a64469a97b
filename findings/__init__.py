"""Lists the faults of real libraries from the reports of `make matrix`, and proves the worst without the suite."""
