"""Installs each shipped library and gateway in an environment of its own, and judges it."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
