#!/bin/sh
# Installs the missing Debian or Ubuntu packages of the named groups, saying so first.
# On other systems it names what is needed, and lets the build go on to find out.
set -eu

packages=
advice=
for group in "$@"; do
  case $group in
    build)
      packages="$packages gcc libc6-dev libgl1-mesa-dev xorg-dev libxkbcommon-dev libgl1-mesa-dri"
      advice="$advice
  to build: a C compiler and the OpenGL and X11 headers
    Fedora: dnf install gcc mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel \\
      libXi-devel libXxf86vm-devel libxkbcommon-devel
    Arch: pacman -S gcc mesa libxcursor libxrandr libxinerama libxi libxkbcommon
    macOS: xcode-select --install
    Windows: MSYS2's mingw-w64 gcc" ;;
    test)
      packages="$packages xvfb openbox xdotool xclip x11-utils imagemagick poppler-utils sgt-puzzles"
      packages="$packages dbus-daemon x11-xkb-utils xkb-data python3 python3-ezdxf"
      packages="$packages libfribidi-bin fonts-dejavu-core fonts-freefont-otf fonts-lohit-deva"
      packages="$packages fonts-noto-color-emoji fonts-wqy-microhei"
      advice="$advice
  to test: Xvfb, openbox, xdotool, xclip x11-utils, ImageMagick, Poppler's tools and Simon Tatham's Puzzles;
    dbus-daemon, setxkbmap, and Python 3 with ezdxf;
    FriBidi, and the fonts DejaVu Sans, FreeSerif, Lohit Devanagari, Noto Color Emoji and WenQuanYi Micro Hei" ;;
    package)
      packages="$packages xz-utils dpkg-dev desktop-file-utils shared-mime-info"
      advice="$advice
  to package: xz, dpkg-dev and desktop-file-utils" ;;
    windows)
      packages="$packages gcc-mingw-w64-x86-64 zip"
      advice="$advice
  to build for Windows: x86_64-w64-mingw32-gcc and zip" ;;
    compare)
      packages="$packages sgt-puzzles contextfree findutils python3"
      advice="$advice
  to compare speed: Python 3.10, Simon Tatham's Puzzles and Context Free" ;;
    *) echo "$0: there is no group $group" >&2; exit 2 ;;
  esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian or Ubuntu, so nothing is installed for you. You need$advice" >&2
  exit 0
fi

missing=
for package in $packages; do
  dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing missing system packages with apt-get:$missing"
as_root=
if [ "$(id -u)" != 0 ]; then
  command -v sudo >/dev/null || { echo "That needs root. As root, run: apt-get install$missing" >&2; exit 1; }
  as_root=sudo
fi
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
