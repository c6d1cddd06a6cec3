#!/bin/sh
# Docker restarts a failed container within a minute, and Discord resets a token after 1,000 logins
# in a day. So when the bot fails, the container waits before it ends.
[ $# -gt 0 ] && exec homegame "$@"

trap 'stopping=1; kill "$child" 2>/dev/null' TERM INT
homegame &
child=$!
wait "$child"
status=$?
if [ -n "${stopping:-}" ]; then
    wait "$child"
    exit
fi
if [ "$status" -ne 0 ]; then
    echo "homegame: waiting two minutes before a restart" >&2
    sleep 120 &
    child=$!
    wait "$child"
fi
exit "$status"
