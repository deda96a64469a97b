"""Transcripts on disk: reading them strictly, finding them and writing them."""
