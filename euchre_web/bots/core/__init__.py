"""The fast core that every family of Euchre shares: cards, trick play, the solver and the sampler.

It holds up to six seats, twelve tricks and two packs. It is written in the subset of Python that Numba
compiles, and gives the same answers when it runs as it is. It checks nothing: the engine does that.
"""
