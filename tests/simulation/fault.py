"""What the simulation raises when a promise is broken."""


class Fault(Exception):
    pass


def require(holds, otherwise, *evidence):
    if not holds:
        raise Fault(" ".join((otherwise, *map(repr, evidence))))
