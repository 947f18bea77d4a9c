/* The view in which words are looked over, switched off, given readings and added. */
#include "formats/error.h"
#include "models/shiritori/words.h"
#include "views/shiritori/prompt.h"

#include <glib/gi18n.h>

typedef struct {
    TokeruPanel panel;
    GtkWidget *contents, *table_view, *toggle, *edit;
    TokeruTable *table;
    guint32 entry; /* the selected one, which stays so when the rows are made anew */
} WordsView;

/* The lexicon on show, if it is of the current list and holds the selected entry. */
static const TokeruShiritoriLexicon *lexicon_of_selection(WordsView *self)
{
    const TokeruRows *rows = tokeru_table_get_rows(self->table);
    const TokeruShiritoriLexicon *lexicon = rows ? tokeru_shiritori_lexicon_of_rows(rows) : NULL;
    const TokeruShiritoriNameList *list =
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self));
    guint32 entries = tokeru_shiritori_name_list_count_entries(list);
    return lexicon && lexicon->names == list->names &&
                   self->entry < MIN(entries, lexicon->entry_count)
               ? lexicon
               : NULL;
}

static void show_buttons(WordsView *self)
{
    const TokeruShiritoriLexicon *lexicon = lexicon_of_selection(self);
    bool selected =
        lexicon && tokeru_table_view_get_selected(TOKERU_TABLE_VIEW(self->table_view)) >= 0;
    bool off = lexicon && tokeru_shiritori_lexicon_is_off(lexicon, self->entry);
    gtk_button_set_label(GTK_BUTTON(self->toggle), off ? _("Switch On") : _("Switch Off"));
    gtk_widget_set_sensitive(self->toggle, selected);
    gtk_widget_set_sensitive(self->edit, selected);
}

static void on_row_selected(WordsView *self, TokeruTableRow *row)
{
    self->entry = tokeru_shiritori_entry_of_row(row->rows, row->number);
    show_buttons(self);
}

static void on_filled(WordsView *self)
{
    const TokeruRows *rows = tokeru_table_get_rows(self->table);
    tokeru_table_view_select(
        TOKERU_TABLE_VIEW(self->table_view),
        lexicon_of_selection(self) ? tokeru_shiritori_row_of_entry(rows, self->entry) : -1);
    show_buttons(self);
}

static void on_toggle(WordsView *self)
{
    const TokeruShiritoriLexicon *lexicon = lexicon_of_selection(self);
    if (lexicon)
        tokeru_shiritori_switch_words(self->panel.model, &self->entry, 1,
                                      tokeru_shiritori_lexicon_is_off(lexicon, self->entry));
}

static void set_reading(void *panel, const char *reading, const char *unused)
{
    WordsView *self = panel;
    if (lexicon_of_selection(self))
        tokeru_shiritori_set_reading(self->panel.model, self->entry, reading);
}

static void on_edit(WordsView *self)
{
    const TokeruShiritoriLexicon *lexicon = lexicon_of_selection(self);
    if (!lexicon)
        return;
    TokeruShiritoriEntry entry = tokeru_shiritori_lexicon_entry(lexicon, self->entry);
    g_autofree char *name = tokeru_excerpt(entry.name, -1);
    /* libadwaita 1.9 warns of a heading as short as a name of one letter. */
    g_autofree char *heading = g_strdup_printf(_("Reading of “%s”"), name);
    TokeruShiritoriPrompt prompt = {
        heading,        _("Leave the reading empty to go by the name."), _("_Save"),
        {_("Reading")}, {entry.reading ? entry.reading : entry.name},    set_reading};
    tokeru_shiritori_prompt_ask(self, &prompt);
}

static void on_row_activated(WordsView *self, TokeruTableRow *row)
{
    on_row_selected(self, row);
    on_edit(self);
}

static void add_word(void *panel, const char *name, const char *reading)
{
    WordsView *self = panel;
    TokeruSpan trimmed = tokeru_span_of(name);
    tokeru_text_trim(&trimmed.text, &trimmed.length);
    if (trimmed.length == 0) {
        tokeru_page_show_notice(self->panel.page, _("A word needs a name, so none was added"));
        return;
    }
    tokeru_table_view_clear_filter(TOKERU_TABLE_VIEW(self->table_view));
    self->entry = tokeru_shiritori_name_list_count_entries(
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self)));
    tokeru_shiritori_add_word(self->panel.model, name, reading);
}

static void on_add(WordsView *self)
{
    TokeruShiritoriPrompt prompt = {_("Add a Word"), _("A name in kana needs no reading."),
                                    _("_Add"),       {_("Name"), _("Reading")},
                                    {NULL},          add_word};
    tokeru_shiritori_prompt_ask(self, &prompt);
}

static void refresh(void *panel, guint parts)
{
    WordsView *self = panel;
    const TokeruShiritoriWords *words = tokeru_shiritori_panel_results(self)->words;
    const TokeruRows *shown = tokeru_table_get_rows(self->table);
    const TokeruShiritoriNameList *list =
        tokeru_shiritori_state_list(tokeru_shiritori_panel_state(self));
    if (shown && tokeru_shiritori_lexicon_of_rows(shown)->names != list->names) {
        self->entry = TOKERU_SHIRITORI_NO_ENTRY;
        tokeru_table_take_rows(self->table, NULL);
        tokeru_table_view_clear_filter(TOKERU_TABLE_VIEW(self->table_view));
    }
    bool remarks = tokeru_option_get(self->contents);
    if (words)
        tokeru_table_take_rows(self->table,
                               tokeru_rows_ref(remarks ? words->remarks : words->rows));
    tokeru_table_view_set_empty_text(
        TOKERU_TABLE_VIEW(self->table_view),
        words && remarks ? _("Nothing was skipped or merged, and no word needs a reading") : NULL);
}

static void on_contents_chosen(WordsView *self)
{
    refresh(self, TOKERU_PART_VIEW);
}

void tokeru_shiritori_show_remarks(TokeruPage *page)
{
    WordsView *self = tokeru_page_get_panel(page, &tokeru_shiritori_words_view);
    tokeru_table_view_clear_filter(TOKERU_TABLE_VIEW(self->table_view));
    tokeru_option_set(self->contents, true);
    tokeru_page_show_view(page, tokeru_shiritori_words_view.name);
    on_contents_chosen(self);
}

static GtkWidget *build(void *panel)
{
    static const char *const contents[] = {N_("All Words"), N_("Remarks"), NULL};
    WordsView *self = panel;
    self->entry = TOKERU_SHIRITORI_NO_ENTRY;
    self->table_view = tokeru_table_view_new_with_table(_("Words of the list"), &self->table);
    GtkWidget *bar =
        tokeru_table_view_add_filter(TOKERU_TABLE_VIEW(self->table_view), _("Filter words"));
    self->contents =
        tokeru_option_new_segments(_("Show"), contents, TOKERU_HANDLER(on_contents_chosen), self);
    gtk_box_prepend(GTK_BOX(bar), self->contents);
    self->toggle = tokeru_button_new(_("Switch Off"), TOKERU_HANDLER(on_toggle), self);
    self->edit = tokeru_button_new(_("Fix Reading…"), TOKERU_HANDLER(on_edit), self);
    GtkWidget *add = tokeru_button_new(_("Add…"), TOKERU_HANDLER(on_add), self);

    g_signal_connect_swapped(self->table_view, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(self->table_view, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(on_filled), self);
    show_buttons(self);
    return tokeru_column_new(self->table_view,
                             tokeru_toolbar_new(self->toggle, self->edit, add, NULL), NULL);
}

static TokeruExport *create_export(void *panel)
{
    WordsView *self = panel;
    if (!tokeru_shiritori_panel_results(self)->words)
        return NULL;
    return tokeru_export_new_for_table(
        tokeru_option_get(self->contents) ? "remarks.csv" : "words.csv", self->table);
}

const TokeruPanelKind tokeru_shiritori_words_view = {
    .size = sizeof(WordsView),
    .name = "words",
    .title = N_("Words"),
    .build = build,
    .refresh = refresh,
    .create_export = create_export,
    .create_copy = tokeru_shiritori_panel_copy_answer,
};
