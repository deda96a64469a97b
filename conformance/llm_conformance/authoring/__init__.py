"""From a stream to a transcript that is fit to share: scrubbed, drafted, reduced and checked.

`scrubbing` takes out what is private, and checks that the meaning has stayed. It either writes `filler` over all that
is not known to be safe (`redaction`), or only stars over the `secrets` that it can find (`masking`). Both change a
body's `tokens` in place.
"""
