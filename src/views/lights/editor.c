#include "views/lights/editor.h"

#include "views/option.h"

#include <glib/gi18n.h>

typedef TokeruLightsEditor Editor;

/* What the tool's layer holds at a cell. */
static int value_at(const Editor *editor, const TokeruLightsState *state, int cell)
{
    switch (editor->tool) {
    case TOKERU_LIGHTS_TOOL_LIGHTS:
        return state->board->cells[cell];
    case TOKERU_LIGHTS_TOOL_HOLES:
        return state->board->cells[cell] == TOKERU_LIGHTS_HOLE;
    case TOKERU_LIGHTS_TOOL_GOAL:
        return state->goal->cells[cell];
    default:
        return tokeru_lights_rules_reaches(&state->rules, state->board, editor->source, cell);
    }
}

static void paint(const Editor *editor, int cell)
{
    TokeruModel *model = TOKERU_MODEL(editor->model);
    if (editor->tool == TOKERU_LIGHTS_TOOL_LIGHTS)
        tokeru_lights_draw_cell(model, cell, editor->brush);
    else if (editor->tool == TOKERU_LIGHTS_TOOL_HOLES)
        tokeru_lights_draw_cell(model, cell, editor->brush ? TOKERU_LIGHTS_HOLE : 0);
    else if (editor->tool == TOKERU_LIGHTS_TOOL_WIRING)
        tokeru_lights_draw_wire(model, editor->source, cell, editor->brush);
    else
        tokeru_lights_draw_goal(model, cell, editor->brush);
}

void tokeru_lights_editor_touch(Editor *editor, int cell, bool secondary, bool dragged)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(editor->model);
    if (!dragged) {
        editor->brush = -1;
        tokeru_model_end_activity(TOKERU_MODEL(editor->model));
    }
    if (state->board->cells[cell] == TOKERU_LIGHTS_HOLE && editor->tool != TOKERU_LIGHTS_TOOL_HOLES)
        return;
    bool wiring = editor->tool == TOKERU_LIGHTS_TOOL_WIRING;
    if (wiring && (secondary || editor->source < 0)) {
        editor->source = dragged ? editor->source : cell;
        return;
    }
    int value = value_at(editor, state, cell);
    int values = wiring || editor->tool == TOKERU_LIGHTS_TOOL_HOLES ? 2 : state->rules.states;
    if (!dragged)
        editor->brush = (value + (secondary ? values - 1 : 1)) % values;
    if (editor->brush >= 0 && editor->brush < values && editor->brush != value)
        paint(editor, cell);
}

/* Sets every cell of the tool's layer off, or on. For holes, off fills them all in. */
static void fill_layer(Editor *editor, bool on)
{
    const TokeruLightsState *state = tokeru_lights_model_get_state(editor->model);
    g_autoptr(TokeruLightsGrid) filled = tokeru_lights_grid_new_filled(state->board, on);
    for (int i = 0; editor->tool == TOKERU_LIGHTS_TOOL_HOLES && i < filled->size; i++)
        filled->cells[i] = tokeru_lights_grid_value(state->board, i);
    if (editor->tool == TOKERU_LIGHTS_TOOL_GOAL)
        tokeru_lights_set_goal(TOKERU_MODEL(editor->model), TOKERU_LIGHTS_PICTURE, filled);
    else
        tokeru_lights_set_board(TOKERU_MODEL(editor->model), filled);
}

static void clear(Editor *editor)
{
    if (editor->tool == TOKERU_LIGHTS_TOOL_WIRING)
        tokeru_lights_clear_wiring(TOKERU_MODEL(editor->model));
    else
        fill_layer(editor, false);
}

static void fill(Editor *editor)
{
    fill_layer(editor, true);
}

static void on_wiring_read(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(TokeruModel) model = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autofree char *marked = g_strconcat(TOKERU_LIGHTS_WIRING_MARK, text, NULL);
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    g_ptr_array_add(sources, tokeru_source_new_for_text(marked));
    tokeru_model_open(model, sources);
}

static void paste(Editor *editor)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(editor->paste), NULL, on_wiring_read,
                                  g_object_ref(editor->model));
}

static void begin_afresh(Editor *editor)
{
    editor->tool = tokeru_option_get(editor->tools);
    editor->source = editor->brush = -1;
    tokeru_model_changed(TOKERU_MODEL(editor->model), TOKERU_PART_VIEW);
}

static GtkWidget *new_flat_button(const char *label, void (*clicked)(Editor *), Editor *editor)
{
    GtkWidget *button = tokeru_button_new(label, TOKERU_HANDLER(clicked), editor);
    gtk_widget_add_css_class(button, "flat");
    return button;
}

void tokeru_lights_editor_init(Editor *editor, TokeruLightsModel *model)
{
    static const char *const tools[] = {N_("Lights"), N_("Holes"), N_("Goal"), N_("Wiring"), NULL};
    *editor = (Editor){model, TOKERU_LIGHTS_TOOL_LIGHTS, -1, -1};
    editor->tools =
        tokeru_option_new_segments(_("What to edit"), tools, TOKERU_HANDLER(begin_afresh), editor);
    gtk_widget_add_css_class(editor->tools, "tools");
    editor->fill = new_flat_button(_("Fill"), fill, editor);
    editor->paste = new_flat_button(_("Paste"), paste, editor);
    gtk_widget_set_tooltip_text(
        editor->paste, _("For each button, the cells that it changes, as in '0,1;0,1,2;1,2'"));
    editor->next_button = new_flat_button(_("Another Button"), begin_afresh, editor);
    editor->buttons =
        tokeru_row_new(new_flat_button(C_("what is being drawn", "Clear"), clear, editor),
                       editor->fill, editor->paste, editor->next_button, NULL);
    gtk_box_set_spacing(GTK_BOX(editor->buttons), 0);
}

void tokeru_lights_editor_show(Editor *editor, bool editing)
{
    bool wiring = editor->tool == TOKERU_LIGHTS_TOOL_WIRING;
    tokeru_option_set(editor->tools, editor->tool);
    gtk_widget_set_visible(editor->tools, editing);
    gtk_widget_set_visible(editor->buttons, editing);
    gtk_widget_set_visible(editor->fill, !wiring && editor->tool != TOKERU_LIGHTS_TOOL_HOLES);
    gtk_widget_set_visible(editor->paste, wiring);
    gtk_widget_set_visible(editor->next_button, wiring);
    gtk_widget_set_sensitive(editor->next_button, editor->source >= 0);
}

const char *tokeru_lights_editor_get_advice(const Editor *editor)
{
    switch (editor->tool) {
    case TOKERU_LIGHTS_TOOL_LIGHTS:
        return _("Click or drag to set the lights one by one.");
    case TOKERU_LIGHTS_TOOL_HOLES:
        return _("Click or drag to take cells away, or to put them back.");
    case TOKERU_LIGHTS_TOOL_GOAL:
        return _("This is the goal. Click or drag to draw it.");
    default:
        return editor->source < 0
                   ? _("Each key has a map of the lights that it changes. Click one to rewire it.")
                   : _("Click the cells that the ringed button changes.");
    }
}
