# shellcheck shell=bash
# The Debian 12 packages that each ./dev command needs, and how the missing ones are installed.

declare -A package_groups=(
  [build]="gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils libglib2.0-dev
    libgtk-4-dev libadwaita-1-dev libyaml-dev libutf8proc-dev libjson-glib-dev libgmp-dev
    libarchive-dev libxml2-dev libmecab-dev mecab-ipadic-utf8"
  [run]="adwaita-icon-theme librsvg2-common fonts-noto-cjk dbus-x11"
  [test]="python3 python3-pyatspi gir1.2-gtk-4.0 xvfb xauth xdotool xclip x11-utils openbox dbus
    at-spi2-core poppler-utils locales desktop-file-utils appstream mandoc mecab-ipadic
    fonts-cantarell"
  [lint]="git clang-format clang-tidy libclang-rt-dev flake8 shellcheck libm4ri-dev"
  [bench]="time libm4ri-dev mecab-ipadic python3-scipy python3-networkx python3-yaml"
  [fuzz]="clang libclang-rt-dev"
  [screenshots]="imagemagick"
  [flatpak]="flatpak flatpak-builder elfutils"
)

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# need_packages GROUP...
need_packages() {
  local group package wanted=() missing=() elevate=()
  for group in "$@"; do
    for package in ${package_groups[$group]}; do wanted+=("$package"); done
  done
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    elevate=(sudo)
  fi
  "${elevate[@]}" apt-get update -qq
  "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
  # Builds that are set up already must look again for the validators and peers that they lacked.
  touch meson.build
}
