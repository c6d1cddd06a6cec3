#!/bin/sh
# Docker restarts a failed container within a minute, and Discord resets a token after 1,000 logins
# in a day. So when the bot fails, the container waits before it ends.
[ $# -gt 0 ] && exec homegame "$@"

trap 'stopping=1; kill $! 2>/dev/null' TERM INT
homegame &
[ -z "${stopping:-}" ] || kill $! 2>/dev/null
wait $!
status=$?
if [ -n "${stopping:-}" ]; then
    # The signal may have ended that wait, and not yet the bot.
    [ "$status" -le 128 ] || { wait $!; status=$?; }
elif [ "$status" -ne 0 ]; then
    echo "homegame: waiting two minutes before a restart" >&2
    sleep 120 &
    wait $!
fi
exit "$status"
