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
cat >> Makefile <<MAKE

# The association for saved files. A staged install leaves the databases to whoever unpacks it.
install install-type uninstall uninstall-type: Share = \$(DESTDIR)\$(PREFIX)/share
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
MAKE
tar -cJf "$dist/puzzlebench-$version-linux-$arch.tar.xz" --owner=0 --group=0 -C .. puzzlebench

command -v dpkg-deb >/dev/null || { echo "Made the tar.xz in $dist. A .deb needs dpkg-dev."; exit 0; }
stage=$copy/stage
make -s install DESTDIR="$stage" PREFIX=/usr
cd "$copy"
mkdir -p "$stage/DEBIAN" debian
: > debian/control # dpkg-shlibdeps insists on one
linked=$(dpkg-shlibdeps -O "$stage/usr/bin/puzzlebench" 2>/dev/null | sed 's/^shlibs:Depends=//')
# GLFW opens the other X libraries as it starts, so the linker does not record them.
cat > "$stage/DEBIAN/control" <<CONTROL
Package: puzzlebench
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: Puzzlebench maintainers <maintainers@puzzlebench.invalid>
Section: games
Priority: optional
Installed-Size: $(du -sk "$stage/usr" | cut -f1)
Depends: ${linked:?dpkg-shlibdeps found no libraries}, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1
Recommends: shared-mime-info, desktop-file-utils
Description: punch cards, recursive drawings and pencil puzzles
 Design sturdy punch cards and decks, explore recursive drawings, and play,
 set, solve and print Rectangula (Shikaku) and ABC Path puzzles.
CONTROL
dpkg-deb --root-owner-group --build "$stage" "$dist" >/dev/null
echo "Made in $dist:"
ls "$dist"
