id: app.tokeru.Tokeru
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: tokeru

# No file system and no network: files come through the portal.
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri

cleanup:
  - /include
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

  - name: tokeru
    buildsystem: meson
    config-opts:
      - -Dtests=false
    sources:
      - type: dir
        path: ..
        skip:
          - .git
          - build
