"""Drives the real window: reads it through AT-SPI, and works it with real clicks and keys.

Scripts run under private-desktop.sh. Whatever looks for something waits until it is there.
"""

import functools
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

from cli.harness import CommandTest, japanese_environment

PATIENCE_SECONDS = int(os.environ.get("TOKERU_PATIENCE", 60))
ROWS_READ = 12
TABS = ["Shiritori", "Lights Out", "Gomoku", "Goita", "Halving"]
VIEWS_MENU = re.compile("^(Views|ビュー)$")
LEAF_ROLES = {"table", "label", "image", "spin button", "slider", "page tab", "separator"}
# The toolkit's versions name some roles differently.
ROLE_NAMES = {"push button": "button", "toggle button": "button", "tree table": "table",
              "tree grid": "table", "row": "table row"}


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            if found := condition():
                return found
        except (GLib.Error, NotImplementedError):
            pass  # A widget went away while it was being read.
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.05)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


def name_of(node):
    """GTK 4.8 names a button with a mnemonic "_Open Open", and some others twice."""
    name = (node.name or "").replace("_", "").strip()
    if not name and "menu item" in role_of(node):
        # GTK 4.22 gives its text only through the label that it points to.
        for relation in node.getRelationSet():
            if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY:
                text = relation.getTarget(0).queryText()
                name = text.getText(0, text.characterCount)
    twice = re.fullmatch(r"(.+) \1", name, re.DOTALL)
    return twice[1] if twice else name


@functools.cache
def role_of(node):
    return ROLE_NAMES.get(role := node.getRoleName(), role)


@functools.cache
def is_widget(node):
    """The page of a stack is not, but holds one."""
    return node.get_component_iface() is not None


@functools.cache
def may_be_page(node):
    return not is_widget(node) or (role_of(node) in ("filler", "panel") and node.name in TABS)


def is_selected(node):
    return node.getState().contains(pyatspi.STATE_SELECTED)


def children_of(node, most=None):
    count = node.childCount if most is None else min(node.childCount, most)
    return [child for i in range(count) if (child := node.getChildAtIndex(i)) is not None]


def extents_of(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


class Window:
    """One run of the application. `home` keeps what it saves."""

    def __init__(self, home, *arguments, size=None, dark=False, japanese=False, environment=None,
                 folder=None):
        settings = Path(home, "config/glib-2.0/settings/keyfile")
        if size:
            settings.parent.mkdir(parents=True, exist_ok=True)
            settings.write_text("[app/tokeru/Tokeru]\nwidth=%d\nheight=%d\n" % size)
        toolkit = Path(home, "config/gtk-4.0/settings.ini")
        if not toolkit.exists():
            toolkit.parent.mkdir(parents=True, exist_ok=True)
            toolkit.write_text("[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"
                               "gtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n"
                               "gtk-print-backends=file\n")
        self.environment = {
            **os.environ, "G_DEBUG": "fatal-warnings", "XDG_DATA_HOME": f"{home}/data",
            "XDG_CONFIG_HOME": f"{home}/config",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            **(japanese_environment(Path(home)) if japanese else {}), **(environment or {})}
        self.announcements = []
        pyatspi.Registry.registerEventListener(
            lambda event: self.announcements.append(event.any_data), "object:announcement")
        self.process = subprocess.Popen([os.environ["TOKERU"], *map(str, arguments)],
                                        env=self.environment, cwd=folder)
        self.root = self.wait(self._find_application, "the application")
        self.frame = self.wait(lambda: children_of(self.root), "the window")[0]
        self.id = self.wait(self._find_x_window, "the window on the screen")
        self.focus_window()

    def _find_application(self):
        return next((application for application in children_of(pyatspi.Registry.getDesktop(0))
                     if application.get_process_id() == self.process.pid), None)

    def _find_x_window(self):
        return xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid,
                       "--name", "^Tokeru$").strip()

    def focus_window(self):
        def is_active():
            xdotool("windowactivate", self.id)
            # A modal dialog takes the focus in the window's place.
            return xdotool("getactivewindow", "getwindowpid").strip() == str(self.process.pid)
        self.wait(is_active, "the focus")

    def wait(self, condition, what):
        def while_alive():
            assert self.process.poll() is None, f"it ended with status {self.process.returncode}"
            return condition()
        return wait_for(while_alive, what)

    def walk(self, node=None, hidden_pages=None):
        """The widgets on the screen, with the first rows of each list.

        GTK 4.8 keeps a hidden page in the tree, at the size that it last had. Tabs come before
        their pages, and tell which those are.
        """
        node = node or self.root
        hidden_pages = set() if hidden_pages is None else hidden_pages
        for child in children_of(node, ROWS_READ * 2 if role_of(node) == "list" else None):
            role = role_of(child)
            if role == "page tab" and not is_selected(child):
                hidden_pages.add(name_of(child))
            if role == "scroll bar" or (may_be_page(child) and name_of(child) in hidden_pages):
                continue
            if is_widget(child):
                box = extents_of(child)
                if box.width <= 0 or box.height <= 0:
                    continue
                yield child
            if role not in LEAF_ROLES:
                yield from self.walk(child, hidden_pages)

    def look(self, name, role=None, within=None):
        """The widget, or None. `name` is a string or a compiled pattern."""
        matches = name.search if isinstance(name, re.Pattern) else name.__eq__
        return next((node for node in self.walk(within)
                     if role in (None, role_of(node)) and matches(name_of(node))), None)

    def find(self, name, role=None, within=None):
        return self.wait(lambda: self.look(name, role, within),
                         lambda: f"{name!r} ({role}) among {self.texts()}")

    def texts(self):
        return [name_of(node) for node in self.walk() if role_of(node) == "label"]

    def expect(self, text):
        """Waits for a label that holds `text`, and returns all that it says."""
        return name_of(self.find(re.compile(re.escape(text)), "label"))

    def expect_gone(self, text):
        self.wait(lambda: not self.look(re.compile(re.escape(text)), "label"), f"no {text!r}")

    def expect_spoken(self, node, text):
        """GTK 4.8 has no announcements, and a screen reader speaks a new description instead."""
        def is_spoken():
            while GLib.MainContext.default().iteration(False):
                pass
            return node.description == text or text in self.announcements
        self.wait(is_spoken, lambda: f"{text!r}, not {node.description!r} or {self.announcements}")

    def point_of(self, node, across=0.5, down=0.5):
        """A point of the screen.

        The window's border lies outside the frame on GTK 4.8. Later versions start the frame at
        minus the border, and count that into every position.
        """
        box, frame = extents_of(node), extents_of(self.frame)
        place = dict(line.split("=") for line in
                     xdotool("getwindowgeometry", "--shell", self.id).split())
        border = (int(place["WIDTH"]) - frame.width) // 2 - 2 * frame.x
        return (int(place["X"]) + border + box.x + round(box.width * across),
                int(place["Y"]) + border + box.y + round(box.height * down))

    def click(self, target, role=None, across=0.5, down=0.5, button=1):
        """A real click on a widget of the main window, or on the one with that name.

        The pointer comes by way of another place, as a hand's does. Once a menu has closed, GTK 4.8
        drops the next click unless the pointer has first passed over some other widget.
        """
        node = self.find(target, role) if isinstance(target, (str, re.Pattern)) else target
        xdotool("mousemove", *self.point_of(self.frame, 0.02, 0.98), "sleep", 0.05,
                "mousemove", *self.point_of(node, across, down), "sleep", 0.05, "click", button)

    def press(self, name, role="button"):
        """Activates a button, also one that is in a dialog or scrolled out of sight."""
        node = self.find(name, role)
        self.wait(lambda: node.getState().contains(pyatspi.STATE_SENSITIVE), f"{name} to be usable")
        node.queryAction().doAction(0)

    def keys(self, *keys):
        xdotool("key", "--delay", 25, *keys)

    def show_tab(self, title, can_move=False):
        """One of the window's tabs, or one of the views of a page, which may be in a menu.

        `can_move`: a headline above it may yet wrap, and a click would then miss.
        """
        node = self.wait(lambda: self.look(title, "page tab") or self.look(VIEWS_MENU, "button"),
                         lambda: f"the tab {title} among {self.texts()}")
        if role_of(node) != "page tab":
            self.menu(VIEWS_MENU, title)
        elif not is_selected(node):
            if can_move:
                node.queryAction().doAction(0)
            else:
                self.click(node)
            self.wait(lambda: is_selected(node), f"the tab {title}")

    def show_options(self):
        """Unfolds the options of a narrow window, or folds them again."""
        self.keys("F9")

    def open_menu(self, name):
        """`name` is how the name of the menu's button starts: "Export" or "Main Menu"."""
        self.click(name if isinstance(name, re.Pattern) else re.compile(f"^{name}"), "button")
        self.wait(self.has_popup, "the menu")

    def menu(self, name, item):
        self.open_menu(name)
        entry = self.wait(lambda: next((node for node in self.walk() if "menu item" in role_of(node)
                                        and name_of(node) == item), None),
                          lambda: f"{item!r} in the menu, among {self.texts()}")
        entry.queryAction().doAction(0)
        self.wait(lambda: not self.has_popup(), "the menu to close")

    def has_focus(self, node):
        return any(each.getState().contains(pyatspi.STATE_FOCUSED)
                   for each in (node, *self.walk(node)))

    def has_popup(self):
        """Menus and the lists of drop-downs are X windows with no window manager's frame."""
        shown = xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", "")
        return any("Override Redirect State: yes" in subprocess.run(
            ["xwininfo", "-id", number], capture_output=True, text=True).stdout
            for number in shown.split())

    def resize(self, width, height):
        """The window's border is counted in, as in the `size` of a start."""
        def has_size():
            xdotool("windowsize", self.id, width, height)
            return f" {width}x{height}" in xdotool("getwindowgeometry", self.id)
        self.wait(has_size, lambda: f"{width}x{height}: {xdotool('getwindowgeometry', self.id)}")

    def assert_fits(self, width):
        """A window grows when what it shows needs more room."""
        actual = extents_of(self.frame).width
        assert actual <= width, f"it is {actual} pixels wide with {self.texts()}"

    def set_text(self, name, text):
        self.find(name, "text").queryEditableText().setTextContents(text)

    def get_text(self, name):
        text = self.find(name, "text").queryText()
        return text.getText(0, text.characterCount)

    def set_number(self, name, value):
        self.find(name, "spin button").queryValue().currentValue = value

    def choose(self, name, index):
        """Picks an entry of a drop-down by its place.

        The list holds the X server's pointer until the application has read the Return. A click
        sent before then goes to the list, and is thrown away with it.
        """
        self.click(name, "combo box")
        self.wait(self.has_popup, f"the list of {name}")
        self.keys("Home", *["Down"] * index, "Return")
        self.wait(lambda: not self.has_popup(), f"the list of {name} to close")

    def rows(self, table_name):
        """The texts of a table's first rows."""
        def labels(node):
            if role_of(node) == "label":
                return [node.name]
            return [text for child in children_of(node) for text in labels(child)]
        body = children_of(self.find(table_name, "table"))[1]
        return [labels(row) for row in children_of(body, ROWS_READ)]

    def sort(self, table_name, column):
        header = children_of(self.find(table_name, "table"))[0]
        self.click(self.find(column, "label", within=header))

    def answer_chooser(self, path):
        """Types a path into the file chooser that is opening."""
        def chooser_is_active():
            return xdotool("getactivewindow", "getwindowname").strip() in ("Open File", "Save File")
        self.wait(chooser_is_active, "the file chooser")

        def is_accepted():
            if not chooser_is_active():
                return True
            if xdotool("getactivewindow", "getwindowname").strip() == "Open File":
                self.keys("slash")
            self.keys("ctrl+a")
            self.set_clipboard(str(path))
            self.keys("ctrl+v")
            time.sleep(0.5)
            self.keys("Return")
            deadline = time.monotonic() + 5
            while chooser_is_active() and time.monotonic() < deadline:
                time.sleep(0.05)
        self.wait(is_accepted, "the file chooser to close")
        self.focus_window()

    def open(self, path):
        self.keys("ctrl+o")
        self.answer_chooser(path)

    def save_as(self, path):
        """Answers the chooser of an export, and returns the bytes of the new file."""
        self.answer_chooser(path)
        self.wait(Path(path).exists, f"{path} to be written")
        return Path(path).read_bytes()

    def export(self, path):
        self.keys("ctrl+e")
        return self.save_as(path)

    def get_clipboard(self):
        return subprocess.run(["xclip", "-selection", "clipboard", "-out"], capture_output=True,
                              text=True).stdout

    def get_clipboard_as(self, content_type):
        return subprocess.run(["xclip", "-selection", "clipboard", "-out", "-target", content_type],
                              capture_output=True).stdout

    def set_clipboard(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text, text=True, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.wait(lambda: self.get_clipboard() == text, "the clipboard")

    def paste_html(self, html):
        subprocess.run(["xclip", "-selection", "clipboard", "-target", "text/html"], input=html,
                       text=True, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.wait(lambda: self.get_clipboard_as("text/html") == html.encode(), "the clipboard")
        self.keys("ctrl+v")

    def paste(self, text):
        self.set_clipboard(text)
        self.keys("ctrl+v")

    def screenshot(self, path, settle=0.6):
        """Needs ImageMagick. Menus and dialogs in front of the window are in the picture."""
        time.sleep(settle)
        frame = extents_of(self.frame)
        left, top = self.point_of(self.frame, 0, 0)
        area = "%dx%d+%d+%d" % (frame.width, frame.height, left + frame.x, top + frame.x)
        subprocess.run(["import", "-window", "root", "-crop", area, "+repage", path], check=True)

    def close(self):
        """Returns the exit status."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE_SECONDS)


def start_alone(*arguments, **options):
    """A window with a home of its own, for a script that is not a test."""
    return Window(tempfile.mkdtemp(dir=Path.home()), *arguments, **options)


class WindowTest(CommandTest):
    def start(self, tab=None, *arguments, **options):
        """A second start in one test finds what the first has saved."""
        window = Window(self.folder, *arguments, **options)
        self.addCleanup(lambda: self.assertEqual(window.close(), 0))
        if tab:
            window.show_tab(tab)
        return window


def main():
    unittest.main(warnings="ignore")  # pyatspi calls functions that its library has deprecated.
