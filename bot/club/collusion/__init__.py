"""Finds collusion in finished hands. It is pure: users and facts in, flags out.

This is the only reader of hidden cards past `seen_by`. docs/collusion.md gives the method.
"""
