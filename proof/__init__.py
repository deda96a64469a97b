"""Runs the corpus on published releases from before and after real fixes. See docs/proof.md."""
