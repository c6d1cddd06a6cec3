"""The only place where the simulation looks at what a session keeps to itself."""


def view_if(session, table, user):
    """What the user would see if this were the table."""
    true, session.state = session.state, session.state._replace(table=table)
    try:
        return session.view(user)
    finally:
        session.state = true


def alarm_time(session, clock):
    return clock.wakes.get(session.timer.alarm._sleeping)


async def bankroll(session, user):
    return (await session._services.journal.funds(session.state.table, user)).bankroll
