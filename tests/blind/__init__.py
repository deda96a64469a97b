"""Wrong clients written from public bug reports alone, by someone who had not seen the corpus.

The reports are the first usable hits of `queries.txt` in a search of issues and pull requests: the first hit of each of
the first 16 queries, then the second, and so on, and then the same for the other 12. A report is usable if it gives a
client's bug in enough detail to rebuild, and the project did not cite it or its fix. Reports of one bug count once.

From `tests/`, `python -m blind ROUND` measures a round, and `python -m blind ROUND --witnesses` shows its bugs at work.
"""
