"""The only place where the simulation looks at what a session keeps to itself."""


def view_if(session, table, user):
    """What the user would see if this were the table."""
    true, session._table = session._table, table
    try:
        return session.view(user)
    finally:
        session._table = true


def alarm_time(session, clock):
    return clock.wakes.get(session._timer.alarm._sleeping)
