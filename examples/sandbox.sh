#!/bin/sh
# Runs a bot under bubblewrap. It can read the system's programs and its own folder, and write a little
# to /tmp. It has no network, and sees no other file, process or variable of yours.
exec env -i PATH=/usr/bin HOME=/tmp LANG=C.UTF-8 GOMEMLIMIT="$GOMEMLIMIT" NODE_OPTIONS="$NODE_OPTIONS" \
	JAVA_TOOL_OPTIONS="$JAVA_TOOL_OPTIONS" "$(command -v bwrap || echo bwrap)" \
	--unshare-all --cap-drop ALL --new-session --die-with-parent \
	--ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
	$(for path in /etc/alternatives /etc/java*; do echo --ro-bind-try "$path" "$path"; done) \
	--proc /proc --remount-ro /proc --dev /dev --size 16777216 --tmpfs /dev/shm --remount-ro /dev \
	--size 16777216 --tmpfs /tmp --ro-bind . /bot --chdir /bot --remount-ro / -- "$@"
