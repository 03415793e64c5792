"""The specifications of the two papers' studies."""
