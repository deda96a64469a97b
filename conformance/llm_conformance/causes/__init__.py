"""Finds the failures that one fix would mend.

Nobody can know that without the fix, so it is an estimate from two kinds of clue. `symptoms` says how the library went
wrong, and `traits` what the stream has in it. `grouping` weighs them.
"""
