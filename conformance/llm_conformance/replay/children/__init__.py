"""Adapters in any language: child processes that speak JSON lines. docs/any-language.md specifies the protocol."""
