"""A package, or the `tests` that phevaluator 0.5 installs would be imported instead."""
