#!/bin/sh
# Makes Fyne's tar.xz and a .deb in .build/dist.
set -eu
. "$(dirname "$0")/package-common.sh"
umask 022
arch=$(go env GOARCH)
mime=application/x-puzzlebench

go build -ldflags '-s -w' -o puzzlebench .
"$fyne" package --os linux --executable "$PWD/puzzlebench"
mkdir unpacked
tar -xJf ./*.tar.xz -C unpacked
cd unpacked/puzzlebench
prefix=$(dirname "$(find usr -type d -name bin)")

# The association for saved files is added here, because Fyne's own [CanOpen] breaks its Makefile.
desktop=$prefix/share/applications/$id.desktop
printf '\nMimeType=%s;\n' "$mime" >> "$desktop"
desktop-file-validate "$desktop"
grep -qx 'Exec=puzzlebench %f' "$desktop"
mkdir -p "$prefix/share/mime/packages"
cat > "$prefix/share/mime/packages/$id.xml" <<XML
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime">
    <comment>Puzzlebench work</comment>
    <sub-class-of type="text/plain"/>
    <icon name="$id"/>
    <glob pattern="*.puzzlebench"/>
  </mime-type>
</mime-info>
XML
mkdir -p "$prefix/share/doc/puzzlebench" "$prefix/share/man/man1"
cp "$notices" "$prefix/share/doc/puzzlebench/notices.txt"
LANGUAGE=en "$copy/puzzlebench" manpage > "$prefix/share/man/man1/puzzlebench.1"
gzip -9n "$prefix/share/man/man1/puzzlebench.1"
cat >> Makefile <<MAKE

# The association for saved files. A staged install leaves the databases to whoever unpacks it.
Share = \$(DESTDIR)\$(PREFIX)/share
user-install user-uninstall: Share = \$(DESTDIR)\$(HOME)/.local/share
install user-install: install-type
uninstall user-uninstall: uninstall-type
install-type:
	install -Dm00644 $prefix/share/mime/packages/$id.xml "\$(Share)/mime/packages/$id.xml"
	install -Dm00644 $desktop "\$(Share)/applications/$id.desktop"
	-test -n "\$(DESTDIR)" || { update-mime-database "\$(Share)/mime"; update-desktop-database "\$(Share)/applications"; }
uninstall-type:
	-rm "\$(Share)/mime/packages/$id.xml"
	-test -n "\$(DESTDIR)" || update-mime-database "\$(Share)/mime"

# The licence notices and the manual page.
install user-install: install-docs
uninstall user-uninstall: uninstall-docs
install-docs:
	install -Dm00644 $prefix/share/doc/puzzlebench/notices.txt "\$(Share)/doc/puzzlebench/notices.txt"
	install -Dm00644 $prefix/share/man/man1/puzzlebench.1.gz "\$(Share)/man/man1/puzzlebench.1.gz"
uninstall-docs:
	-rm "\$(Share)/doc/puzzlebench/notices.txt" "\$(Share)/man/man1/puzzlebench.1.gz"
	-rmdir "\$(Share)/doc/puzzlebench"
MAKE

# A user's install must stay in their home, and its uninstall must leave nothing.
trial=$copy/trial
make -s user-install DESTDIR="$trial" HOME=/home
test "$(ls "$trial")" = home
make -s user-uninstall DESTDIR="$trial" HOME=/home
test -z "$(find "$trial" -type f)"

tar -cJf "$dist/puzzlebench-$version-linux-$arch.tar.xz" --owner=0 --group=0 -C .. puzzlebench

command -v dpkg-deb >/dev/null || { echo "Made the tar.xz in $dist. A .deb needs dpkg-dev."; exit 0; }
stage=$copy/stage
make -s install DESTDIR="$stage" PREFIX=/usr
cd "$copy"
maintainer='Puzzlebench maintainers <maintainers@puzzlebench.invalid>'

# Debian looks for the notices in the file copyright, which even a system without documentation keeps.
doc=$stage/usr/share/doc/puzzlebench
cat - "$doc/notices.txt" > "$doc/copyright" <<COPYRIGHT
This package states no licence for Puzzlebench's own code.

On Debian, the Apache License 2.0 and the GNU Lesser General Public License 2.1,
which some of the notices below name, are in /usr/share/common-licenses/Apache-2.0
and /usr/share/common-licenses/LGPL-2.1.

COPYRIGHT
rm "$doc/notices.txt"
gzip -9n > "$doc/changelog.gz" <<CHANGELOG
puzzlebench ($version) unstable; urgency=medium

  * Version $version. The changes are in the history of the source.

 -- $maintainer  $(git -C "$root" log -1 --format=%cD 2>/dev/null || date -R)
CHANGELOG

mkdir -p "$stage/usr/share/lintian/overrides"
cat > "$stage/usr/share/lintian/overrides/puzzlebench" <<OVERRIDES
# The copyright file is exactly what the program prints, so that the notices are the same on every platform.
puzzlebench: copyright-file-contains-full-apache-2-license
# Scripts use the command line, and /usr/games is often not on their PATH.
puzzlebench: package-section-games-but-contains-no-game
OVERRIDES

mkdir -p "$stage/DEBIAN" debian
(cd "$stage" && find usr -type f | LC_ALL=C sort | xargs md5sum > DEBIAN/md5sums)
: > debian/control # dpkg-shlibdeps insists on one
linked=$(dpkg-shlibdeps -O "$stage/usr/bin/puzzlebench" 2>/dev/null | sed 's/^shlibs:Depends=//')
# GLFW opens the other X libraries as it starts, so the linker does not record them.
cat > "$stage/DEBIAN/control" <<CONTROL
Package: puzzlebench
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Section: games
Priority: optional
Installed-Size: $(du -sk "$stage/usr" | cut -f1)
Depends: ${linked:?dpkg-shlibdeps found no libraries}, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1
Recommends: shared-mime-info, desktop-file-utils
Description: punch cards, recursive drawings and pencil puzzles
 Design sturdy punch cards and decks, cut them out and play a deduction game
 with them, explore recursive drawings, and play, set, solve and print
 Rectangula (Shikaku) and ABC Path puzzles.
CONTROL
dpkg-deb --root-owner-group --build "$stage" "$dist" >/dev/null
echo "Made in $dist:"
ls "$dist"
