"""Wrong clients written from public bug reports alone, by someone who had not seen the corpus.

The reports are the first usable hits of `queries.txt` in a search of issues and pull requests: the first hit of each of
the first 16 queries, then the second, and so on, and then the same for the next 12. A report is usable if it gives a
client's bug in enough detail to rebuild, and the project did not cite it or its fix. Reports of one bug count once.

Rounds 1 to 3 used those 28 queries up. Round 4 takes the last 16 in the same order, and they were all written down
before the first was searched. It counts one fault in two protocols as two bugs, unless the fault is in the SSE framing.
It skips a bug that needs a step that no mode has, such as a change of model, or is in a field that no event has.

From `tests/`, `python -m blind ROUND` measures a round, and `python -m blind ROUND --witnesses` shows its bugs at work.
"""
