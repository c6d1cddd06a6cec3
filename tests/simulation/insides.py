"""The only place where the simulation looks at what a session keeps to itself."""


def hand_of(session):
    return session._hand


def view_if(session, table, user):
    """What the user would see if this were the table."""
    true, session._table = session._table, table
    try:
        return session.view(user)
    finally:
        session._table = true


def is_frozen(session):
    return session._frozen


def is_shown(session):
    return session._showing.caught_up


def alarm_time(session, clock):
    return clock.wakes.get(session._alarm._sleeping)
