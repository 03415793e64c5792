"""Which files need reading, and the transaction that checks them and replaces old parts.

The engine knows the warehouse's tables of votes, members and roll calls, and no source. A `Family`
tells it all else.
"""
