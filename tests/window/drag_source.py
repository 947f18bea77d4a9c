"""A small window from which the file named on the command line can be dragged."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402 (the version is chosen first)

uri = Gio.File.new_for_path(sys.argv[1]).get_uri()
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes.new(f"{uri}\r\n".encode()))
window = Gtk.Window(title="Drag source", decorated=False, default_width=100, default_height=100)
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
