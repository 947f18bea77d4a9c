#!/usr/bin/env bash
# Prints a gettext template with every message of the source. It searches the tree, so that there is
# no list of files to forget one in.
set -euo pipefail
cd "$(dirname "$0")/.."
find src ui data -name '*.[ch]' -o -name '*.ui' -o -name '*.in' | LC_ALL=C sort |
  xgettext --files-from=- --output=- --from-code=UTF-8 --add-comments=Translators \
    --add-location=file --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
    --keyword=g_dngettext:2,3 --keyword=tokeru_format_plural:1,2 \
    --keyword=tokeru_format_big_plural:1,2 |
  grep -v '^"POT-Creation-Date\|^"Report-Msgid-Bugs-To'
