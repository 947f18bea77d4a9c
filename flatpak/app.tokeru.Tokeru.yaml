id: app.tokeru.Tokeru
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: tokeru

# Debian 12's flatpak-builder would run appstream-compose, which the SDK no longer has.
appstream-compose: false
# A bundle leaves extensions out, and the translations would be one.
separate-locales: false

# No file system and no network: files come through the portal.
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri

cleanup:
  - /bin/mecab*
  - /include
  - /libexec
  - /share/man/man1/mecab.1
  - /lib/pkgconfig
  - '*.a'
  - '*.la'

modules:
  - name: libyaml
    config-opts:
      - --disable-static
    sources:
      - type: archive
        url: https://github.com/yaml/libyaml/archive/refs/tags/0.2.5.tar.gz
        sha256: fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e
      - type: script
        dest-filename: autogen.sh
        commands:
          - autoreconf -fi

  - name: utf8proc
    buildsystem: simple
    build-commands:
      - make prefix=/app install
    sources:
      - type: archive
        url: https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.8.0.tar.gz
        sha256: a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc

  - name: mecab
    subdir: mecab
    config-opts:
      - --disable-static
      - --enable-utf8-only
      - --with-charset=utf8
      - CXX=g++ -std=gnu++14
    post-install:
      - install -D -m 644 -t /app/share/licenses/mecab COPYING BSD
    sources: &mecab
      - type: git
        url: https://github.com/taku910/mecab.git
        commit: 61b90ba6e669dc2d7d533d4a80d206f3b31d52b1
      # Its own copies are older than 64-bit Arm.
      - type: shell
        commands:
          - cp /usr/share/automake-*/config.guess /usr/share/automake-*/config.sub mecab

  - name: mecab-ipadic
    subdir: mecab-ipadic
    config-opts:
      - --with-charset=utf8
    no-parallel-make: true
    post-install:
      - install -D -m 644 -t /app/share/licenses/mecab-ipadic COPYING
    sources: *mecab

  - name: tokeru
    buildsystem: meson
    config-opts:
      - -Dtests=false
      - -Dmecab=enabled
      - -Ddictionary=/app/lib/mecab/dic/ipadic
    sources:
      - type: dir
        path: ..
        skip:
          - .git
          - build
