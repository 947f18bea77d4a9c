/* The view in which words are edited in their table, left out and added, and readings checked. */
#include "models/shiritori/words.h"
#include "views/shiritori/prompt.h"
#include "views/shiritori/reading-choices.h"
#include "views/shiritori/word-menu.h"

#include <glib/gi18n.h>

#define NO_ENTRY TOKERU_SHIRITORI_NO_ENTRY

typedef enum {
    ALL_WORDS,
    READINGS_TO_CHECK,
    REMARKS,
} Contents;

typedef struct {
    TokeruPanel panel;
    GtkWidget *contents, *hint, *toggle, *confirm, *more;
    TokeruTableView *view;
    TokeruTable *table;
    TokeruShiritoriReadingChoices choices;
    TokeruShiritoriWordMenu *menu;
    guint serial;  /* of the results that the rows are made from */
    guint32 entry; /* to select when the rows have been made anew */
    bool edits_it; /* and then to edit its reading */
    bool takes_focus;
} WordsView;

static Contents contents_of(WordsView *self)
{
    return tokeru_option_get(self->contents);
}

static const TokeruShiritoriLexicon *lexicon_of(WordsView *self)
{
    const TokeruRows *rows = tokeru_table_get_rows(self->table);
    return rows ? tokeru_shiritori_lexicon_of_rows(rows) : NULL;
}

/* Of guint32. Rows of an earlier list, and skipped lines, have no entry. */
static GArray *list_selected(WordsView *self)
{
    g_autoptr(GArray) rows = tokeru_table_view_list_selected(self->view);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < rows->len; i++) {
        guint32 entry = tokeru_shiritori_entry_of_row(tokeru_table_get_rows(self->table),
                                                      g_array_index(rows, uint64_t, i));
        if (tokeru_shiritori_panel_has_entry(self, lexicon_of(self), entry))
            g_array_append_val(entries, entry);
    }
    return entries;
}

static guint32 find_only_selected(WordsView *self)
{
    g_autoptr(GArray) entries = list_selected(self);
    return entries->len == 1 ? g_array_index(entries, guint32, 0) : NO_ENTRY;
}

static bool are_all_off(WordsView *self, const GArray *entries)
{
    for (guint i = 0; i < entries->len; i++)
        if (!tokeru_shiritori_lexicon_is_off(lexicon_of(self), g_array_index(entries, guint32, i)))
            return false;
    return entries->len > 0;
}

static void show_buttons(WordsView *self)
{
    const TokeruShiritoriLexicon *lexicon = lexicon_of(self);
    g_autoptr(GArray) entries = list_selected(self);
    bool guesses = lexicon && lexicon->guesses;
    bool any_unchecked = false;
    for (guint i = 0; guesses && i < entries->len; i++)
        any_unchecked |= lexicon->guesses[g_array_index(entries, guint32, i)].reading != NULL;
    gtk_button_set_label(GTK_BUTTON(self->toggle),
                         are_all_off(self, entries) ? _("Put Back") : _("Leave Out"));
    gtk_widget_set_sensitive(self->toggle, entries->len > 0);
    gtk_widget_set_sensitive(self->more, entries->len == 1);
    gtk_widget_set_sensitive(self->confirm, any_unchecked);
    gtk_widget_set_visible(self->confirm, guesses);
    tokeru_shiritori_reading_choices_show(&self->choices,
                                          any_unchecked && entries->len == 1 ? lexicon : NULL,
                                          find_only_selected(self));
}

static void on_row_selected(WordsView *self, TokeruTableRow *row)
{
    self->entry = tokeru_shiritori_entry_of_row(row->rows, row->number);
}

static int64_t number_at(WordsView *self, guint position)
{
    g_autoptr(TokeruTableRow) row = g_list_model_get_item(G_LIST_MODEL(self->table), position);
    return row ? (int64_t)row->number : -1;
}

static void on_filled(WordsView *self)
{
    const TokeruRows *rows = tokeru_table_get_rows(self->table);
    g_autoptr(GArray) selected = tokeru_table_view_list_selected(self->view);
    if (!rows || (selected->len > 1 && !self->edits_it))
        return;
    int64_t number =
        self->entry == NO_ENTRY ? -1 : tokeru_shiritori_row_of_entry(rows, self->entry);
    if (number >= 0 && self->edits_it)
        tokeru_table_view_edit(self->view, number, "reading");
    else
        tokeru_table_view_select(self->view, number < 0 && contents_of(self) == READINGS_TO_CHECK
                                                 ? number_at(self, 0)
                                                 : number);
    if (self->takes_focus)
        gtk_widget_child_focus(tokeru_find_widget(GTK_WIDGET(self->view), GTK_TYPE_COLUMN_VIEW),
                               GTK_DIR_TAB_FORWARD);
    self->edits_it = self->takes_focus = false;
}

/* A checked word leaves the table only a moment later, but the next key is already for the next. */
static void advance(WordsView *self)
{
    int64_t number = tokeru_table_view_get_selected(self->view);
    if (contents_of(self) != READINGS_TO_CHECK || number < 0)
        return;
    guint position = tokeru_table_find_position(self->table, number);
    int64_t next = find_only_selected(self) == NO_ENTRY ? -1 : number_at(self, position + 1);
    /* Whoever works from the top stays there, where the words that enter the chain appear. */
    self->entry = next < 0 || position == 0
                      ? NO_ENTRY
                      : tokeru_shiritori_entry_of_row(tokeru_table_get_rows(self->table), next);
    tokeru_table_view_select(self->view, next);
}

static void on_toggle(WordsView *self)
{
    g_autoptr(GArray) entries = list_selected(self);
    bool on = are_all_off(self, entries);
    advance(self);
    tokeru_shiritori_switch_words(self->panel.model, (guint32 *)entries->data, entries->len, on);
}

static void on_confirm(WordsView *self)
{
    g_autoptr(GArray) entries = list_selected(self);
    advance(self);
    if (entries->len > 0)
        tokeru_shiritori_confirm_readings(self->panel.model, lexicon_of(self),
                                          (guint32 *)entries->data, entries->len);
}

static void on_reading_chosen(void *owner, const char *reading)
{
    WordsView *self = owner;
    guint32 entry = find_only_selected(self);
    advance(self);
    if (entry != NO_ENTRY)
        tokeru_shiritori_set_reading(self->panel.model, entry, reading);
}

static guint32 entry_of_edit(WordsView *self, const TokeruTableRow *row)
{
    guint32 entry = tokeru_shiritori_entry_of_row(row->rows, row->number);
    return tokeru_shiritori_panel_has_entry(self, tokeru_shiritori_lexicon_of_rows(row->rows),
                                            entry)
               ? entry
               : NO_ENTRY;
}

/* What the user types is no guess, even if its mark was left standing. */
static void on_reading_edited(void *owner, const TokeruTableRow *row, const char *text)
{
    WordsView *self = owner;
    guint32 entry = entry_of_edit(self, row);
    if (entry == NO_ENTRY)
        return;
    g_autoptr(GString) reading = g_string_new(text);
    if (tokeru_shiritori_lexicon_source(tokeru_shiritori_lexicon_of_rows(row->rows), entry) ==
        TOKERU_SHIRITORI_GUESSED)
        g_string_replace(reading, TOKERU_SHIRITORI_READING_MARK, "", 0);
    if (entry == find_only_selected(self))
        advance(self);
    tokeru_shiritori_set_reading(self->panel.model, entry, reading->str);
}

static void on_name_edited(void *owner, const TokeruTableRow *row, const char *text)
{
    WordsView *self = owner;
    if (entry_of_edit(self, row) != NO_ENTRY)
        tokeru_shiritori_set_name(self->panel.model, entry_of_edit(self, row), text);
}

static void on_more(WordsView *self)
{
    tokeru_shiritori_word_menu_open(self->menu, lexicon_of(self), find_only_selected(self),
                                    self->more, NULL);
}

static gboolean on_key(WordsView *self, guint key, guint code, GdkModifierType held)
{
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
    bool control = held & GDK_CONTROL_MASK;
    /* The first choice is the reading on show, which need not wait for the dictionary. */
    bool accepts = digit == 1 && !control && self->choices.question && !self->choices.readings;
    if (GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(self->hint))))
        return FALSE;
    if (accepts || (key == GDK_KEY_Return && control))
        on_confirm(self);
    else if (key == GDK_KEY_Delete)
        on_toggle(self);
    else if (key == GDK_KEY_Menu)
        on_more(self);
    else if (digit >= 1 && !control && !(held & GDK_ALT_MASK))
        tokeru_shiritori_reading_choices_choose(&self->choices, digit - 1);
    else
        return FALSE;
    return TRUE;
}

static void show_rows(WordsView *self, const TokeruShiritoriResults *results)
{
    static const char *const empty_texts[] = {
        [READINGS_TO_CHECK] = N_("Every reading has been given or checked"),
        [REMARKS] = N_("Nothing was skipped or merged, and no word needs a reading"),
    };
    const TokeruShiritoriWords *words = results->words;
    Contents contents = contents_of(self);
    tokeru_table_take_rows(
        self->table,
        contents == READINGS_TO_CHECK
            ? tokeru_shiritori_unchecked_rows(words->lexicon, words->unchecked,
                                              results->answer ? results->answer->chain : NULL)
            : tokeru_rows_ref(contents == REMARKS ? words->remarks : words->rows));
    tokeru_table_view_set_empty_text(self->view,
                                     contents == ALL_WORDS ? NULL : _(empty_texts[contents]));
    tokeru_label_show(
        self->hint,
        contents == REMARKS || tokeru_page_is_narrow(self->panel.page) ? NULL
        : contents == READINGS_TO_CHECK && words->lexicon->guesses
            ? _("Press a number to choose a reading, Enter to type one, or Ctrl+Enter to confirm all that are selected.")
            : _("Double-click a word or its reading to change it. Ctrl and Shift select several."));
}

static void refresh(void *panel, guint parts)
{
    WordsView *self = panel;
    const TokeruShiritoriResults *results = tokeru_shiritori_panel_results(self);
    if (lexicon_of(self) && lexicon_of(self)->names != tokeru_shiritori_panel_list(self)->names) {
        self->entry = NO_ENTRY;
        tokeru_table_take_rows(self->table, NULL);
        tokeru_table_view_select(self->view, -1);
        tokeru_table_view_clear_filter(self->view);
    }
    /* The order of the readings to check depends on the chain. */
    bool follows_chain = contents_of(self) == READINGS_TO_CHECK;
    guint serial =
        tokeru_model_get_result(self->panel.model,
                                follows_chain ? TOKERU_SHIRITORI_ANSWER : TOKERU_SHIRITORI_WORDS)
            ->serial;
    bool ready = results->words && (!follows_chain || results->answer || !results->searching);
    if (ready && (serial != self->serial || parts & TOKERU_PART_VIEW)) {
        self->serial = serial;
        show_rows(self, results);
    }
}

static void on_contents_chosen(WordsView *self)
{
    self->serial = G_MAXUINT;
    tokeru_table_take_rows(self->table, NULL);
    tokeru_table_view_select(self->view, -1);
    refresh(self, TOKERU_PART_VIEW);
}

static void turn_to(TokeruPage *page, Contents contents, guint32 entry, bool edits)
{
    WordsView *self = tokeru_page_get_panel(page, &tokeru_shiritori_words_view);
    tokeru_page_show_view(page, tokeru_shiritori_words_view.name);
    tokeru_table_view_clear_filter(self->view);
    tokeru_option_set(self->contents, contents);
    self->entry = entry;
    self->edits_it = edits;
    self->takes_focus = !edits;
    on_contents_chosen(self);
}

void tokeru_shiritori_show_remarks(TokeruPage *page)
{
    turn_to(page, REMARKS, NO_ENTRY, false);
}

void tokeru_shiritori_check_readings(TokeruPage *page)
{
    turn_to(page, READINGS_TO_CHECK, NO_ENTRY, false);
}

void tokeru_shiritori_edit_reading(TokeruPage *page, guint32 entry)
{
    turn_to(page, ALL_WORDS, entry, true);
}

static void add_word(void *panel, const char *name, const char *reading)
{
    WordsView *self = panel;
    TokeruSpan trimmed = tokeru_span_of(name);
    tokeru_text_trim(&trimmed.text, &trimmed.length);
    if (trimmed.length == 0) {
        tokeru_page_show_notice(self->panel.page, _("No word was typed, so none was added"));
        return;
    }
    guint32 entry = tokeru_shiritori_name_list_count_entries(tokeru_shiritori_panel_list(self));
    tokeru_shiritori_add_word(self->panel.model, name, reading);
    turn_to(self->panel.page, ALL_WORDS, entry, false);
}

static void on_add(WordsView *self)
{
    TokeruShiritoriPrompt prompt = {_("Add a Word"), _("Only a word with kanji needs a reading."),
                                    _("_Add"),       {_("Word"), _("Reading")},
                                    {NULL},          add_word};
    tokeru_shiritori_prompt_ask(self, &prompt);
}

static void build_table(WordsView *self)
{
    self->view =
        TOKERU_TABLE_VIEW(tokeru_table_view_new_with_table(_("Words of the list"), &self->table));
    tokeru_table_view_allow_several(self->view);
    tokeru_table_view_make_editable(self->view, "reading", on_reading_edited, self);
    tokeru_table_view_make_editable(self->view, "name", on_name_edited, self);
    tokeru_table_view_add_filter(self->view, _("Filter words"));
    g_signal_connect_swapped(self->view, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(self->view, "selection-changed", G_CALLBACK(show_buttons), self);
    g_signal_connect_swapped(self->table, "filled", G_CALLBACK(on_filled), self);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), keys);
}

static GtkWidget *build(void *panel)
{
    static const char *const contents[] = {N_("All words"), N_("Readings to check"), N_("Remarks"),
                                           NULL};
    WordsView *self = panel;
    self->entry = NO_ENTRY;
    self->contents = tokeru_option_add_choice(NULL, _("Show"), contents,
                                              TOKERU_HANDLER(on_contents_chosen), self);
    self->hint = tokeru_label_new(NULL, "detail caption");
    self->toggle = tokeru_button_new(_("Leave Out"), TOKERU_HANDLER(on_toggle), self);
    self->confirm = tokeru_main_button_new(_("Confirm"), TOKERU_HANDLER(on_confirm), self);
    self->more = tokeru_icon_button_new("view-more-symbolic", _("More for this word"),
                                        TOKERU_HANDLER(on_more), self);
    GtkWidget *add =
        tokeru_icon_button_new("list-add-symbolic", _("Add a word"), TOKERU_HANDLER(on_add), self);
    GtkWidget *choices =
        tokeru_shiritori_reading_choices_init(&self->choices, on_reading_chosen, self);
    gtk_widget_set_hexpand(self->contents, TRUE);
    gtk_widget_set_halign(self->contents, GTK_ALIGN_START);
    build_table(self);
    show_buttons(self);
    GtkWidget *column = tokeru_column_new(
        GTK_WIDGET(self->view), choices, self->hint,
        tokeru_toolbar_new(self->contents, self->confirm, self->toggle, add, self->more, NULL),
        NULL);
    self->menu = tokeru_shiritori_word_menu_new(panel, column);
    return column;
}

static TokeruExport *create_export(void *panel)
{
    WordsView *self = panel;
    if (!tokeru_shiritori_panel_results(self)->words)
        return NULL;
    return tokeru_export_new_for_table(contents_of(self) == REMARKS ? "remarks.csv" : "words.csv",
                                       self->table);
}

static void clear(void *panel)
{
    tokeru_shiritori_reading_choices_clear(&((WordsView *)panel)->choices);
}

const TokeruPanelKind tokeru_shiritori_words_view = {
    .size = sizeof(WordsView),
    .name = "words",
    .title = N_("Words"),
    .build = build,
    .refresh = refresh,
    .clear = clear,
    .create_export = create_export,
    .create_copy = tokeru_shiritori_panel_copy_answer,
    .copy_title = N_("Copy Chain"),
};
