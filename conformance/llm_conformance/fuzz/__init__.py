"""More streams for the same judge.

    property -> samples -> search -> findings -> triage -> saved transcripts

A sample (`samples`) is the recipe for one stream. A property (`properties`) gives fixed samples and random ones
(`generators`). The search (`search`) replays them and keeps a finding for each broken invariant. Triage (`triage`)
shrinks each finding (`shrinker`, `simplifications`) and checks that it is not flaky.

Nothing here replays or judges: the caller passes in a function that does both.
"""
