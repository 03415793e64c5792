"""The largest slice. Every connection reads this, so it imports nothing."""

# Time grows with the cube of the members. All the Houses of fifty years have fewer.
MAX_MEMBERS = 3000
OVER_THE_LIMIT = (
    f"members, and the limit is {MAX_MEMBERS:,}. Choose a term, a chamber or some members."
)
