"""Records real servers through `llm-conformance record`. docs/corpus.md says how to run it."""
