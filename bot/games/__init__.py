"""The rules: pure, synchronous and immutable."""
