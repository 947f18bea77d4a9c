#!/usr/bin/env bash
# private-desktop.sh COMMAND...: runs it with its own X server, session bus and home folder, so that
# it needs no display and leaves the user's files alone.
set -euo pipefail
HOME=$(mktemp -d)
install -d -m 700 "$HOME/runtime"
unset WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME LANGUAGE LC_ALL GTK_IM_MODULE
# Services that the bus starts inherit these, so they are set before it.
export HOME XDG_RUNTIME_DIR=$HOME/runtime LANG=C.UTF-8 GDK_BACKEND=x11 GSK_RENDERER=cairo
export GIO_USE_VFS=local GSETTINGS_BACKEND=keyfile ADW_DISABLE_PORTAL=1

# The server picks a free display itself, since tests start at the same moment.
exec {display}< <(exec Xvfb -displayfd 1 -screen 0 "${SCREEN_SIZE:-1280x900}x24" \
  -nolisten tcp -noreset 2>/dev/null)
server=$!
trap 'kill "$server"; rm -rf "$HOME" 2>/dev/null' EXIT
read -r number <&"$display"
export DISPLAY=:$number
openbox >/dev/null 2>&1 &

# Of the desktop's services the tests need accessibility only; portals are slow to start.
mkdir "$HOME/services"
ln -s /usr/share/dbus-1/services/org.a11y.Bus.service "$HOME/services"
cat >"$HOME/bus.conf" <<EOF
<busconfig>
  <type>session</type>
  <listen>unix:dir=$XDG_RUNTIME_DIR</listen>
  <servicedir>$HOME/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>
EOF
dbus-run-session --config-file="$HOME/bus.conf" -- "$@" \
  2> >(grep --line-buffered -Ev '^dbus-daemon\[|dbind-WARNING|^$' >&2)
