#!/bin/sh
# Double-click to play, on macOS or Linux. This finds a Python; packaging/launch.py does the rest.

me=$(readlink -f -- "$0" 2>/dev/null) || me=$0
launch=$(dirname -- "$me")/packaging/launch.py

# A Linux file manager gives us a desktop, but no terminal to write in.
unseen=
if [ $# -eq 0 ] && [ ! -t 0 ] && [ ! -t 2 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then unseen=yes; fi

has() { command -v "$1" >/dev/null 2>&1; }

find_python() {
    # Those with a number come first: on a Mac, plain python3 may only offer to install Xcode.
    for minor in .13 .12 .14 .11 ""; do
        for folder in "" /usr/local/bin/ /opt/homebrew/bin/; do
            python=${folder}python3$minor
            has "$python" && "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
        done
    done
    return 1
}

move_to_a_terminal() {
    [ -n "$unseen" ] || return
    has xdg-terminal-exec && exec xdg-terminal-exec sh "$me"
    for terminal in gnome-terminal ptyxis kgx; do has $terminal && exec $terminal -- sh "$me"; done
    for terminal in xfce4-terminal mate-terminal; do has $terminal && exec $terminal -x sh "$me"; done
    for terminal in konsole x-terminal-emulator xterm; do has $terminal && exec $terminal -e sh "$me"; done
}

# Says why, if there is more to say, in a window that stays open.
give_up() {
    [ -z "$1" ] || printf '\n%s\n' "$1" >&2
    if [ -t 0 ]; then
        printf '\nPress Enter to close. ' >&2
        read -r _
    elif [ -z "$unseen" ]; then :
    elif has zenity; then zenity --error --no-markup --title Opoly --text "$1"
    elif has kdialog; then kdialog --title Opoly --error "$1"
    elif has xmessage; then xmessage -center -title Opoly "$1"
    fi
    exit 1
}

if [ ! -f "$launch" ]; then
    move_to_a_terminal
    give_up "Opoly.command must stay in Opoly's folder. Unpack the whole download, and double-click it there."
fi
if ! find_python; then
    move_to_a_terminal
    give_up "Opoly needs Python 3.11 or later, which is free.
Install it from https://www.python.org/downloads/ (on Linux, with your software manager),
then double-click Opoly.command again."
fi

if [ $# -gt 0 ]; then
    exec "$python" -I "$launch" "$@"
elif [ -z "$unseen" ]; then
    "$python" -I "$launch" || give_up
else
    "$python" -I "$launch" --is-set-up || move_to_a_terminal
    said=$("$python" -I "$launch" 2>&1)
    status=$?
    [ $status -eq 1 ] && give_up "$(printf '%s\n' "$said" | tail -n 12)"
    exit $status
fi
