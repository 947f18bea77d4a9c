/* The Shiritori tab: it builds the parts, keeps them in step with the model, and shows the answer.
 */
#include "formats/number.h"
#include "views/shiritori/part.h"

#include <glib/gi18n.h>

static const TokeruShiritoriPartKind *const kinds[] = {
    &tokeru_shiritori_list_group,    &tokeru_shiritori_rule_group,  &tokeru_shiritori_goal_group,
    &tokeru_shiritori_import_dialog, &tokeru_shiritori_answer_view, &tokeru_shiritori_chains_view,
    &tokeru_shiritori_count_view,    &tokeru_shiritori_words_view,  &tokeru_shiritori_letters_view,
};

#define PART_COUNT G_N_ELEMENTS(kinds)

G_DECLARE_FINAL_TYPE(TokeruShiritoriPage, tokeru_shiritori_page, TOKERU, SHIRITORI_PAGE, TokeruPage)

struct _TokeruShiritoriPage {
    TokeruPage parent_instance;
    void *parts[PART_COUNT];      /* NULL until built */
    GtkWidget *slots[PART_COUNT]; /* only views have one */
};

G_DEFINE_FINAL_TYPE(TokeruShiritoriPage, tokeru_shiritori_page, TOKERU_TYPE_PAGE)

static void *part_at(TokeruPage *page, guint index)
{
    TokeruShiritoriPage *self = TOKERU_SHIRITORI_PAGE(page);
    if (self->parts[index])
        return self->parts[index];
    TokeruShiritoriPart *part = self->parts[index] = g_malloc0(kinds[index]->size);
    *part = (TokeruShiritoriPart){page, tokeru_page_get_model(page)};
    GtkWidget *view = kinds[index]->build(part);
    if (view)
        adw_bin_set_child(ADW_BIN(self->slots[index]), view);
    return part;
}

static guint shown_view(TokeruPage *page)
{
    guint index = 0;
    while (!kinds[index]->name || !tokeru_page_shows(page, kinds[index]->name))
        index++;
    return index;
}

static void build(TokeruPage *page)
{
    TokeruShiritoriPage *self = TOKERU_SHIRITORI_PAGE(page);
    for (guint i = 0; i < PART_COUNT; i++) {
        if (kinds[i]->name)
            tokeru_page_add_view(page, kinds[i]->name, _(kinds[i]->title),
                                 self->slots[i] = adw_bin_new());
        else
            part_at(page, i);
    }
}

static void show_no_answer(TokeruPage *page, const TokeruShiritoriResults *results)
{
    if (results->searching)
        tokeru_page_set_answer(page, "…", NULL, TOKERU_ANSWER_WORKING, NULL);
    else if (results->words)
        tokeru_page_set_answer(page, _("Choose both ends"),
                               _("The shortest chain needs a first word and a last word."),
                               TOKERU_ANSWER_PLAIN, NULL);
    else
        tokeru_page_set_answer(page, _("Stopped"), _("The list was not read to its end."),
                               TOKERU_ANSWER_PLAIN, NULL);
}

static void show_answer(TokeruPage *page, const TokeruShiritoriResults *results)
{
    const TokeruShiritoriAnswer *answer = results->answer;
    g_autofree char *headline = tokeru_shiritori_answer_headline(answer);
    g_autofree char *detail = tokeru_shiritori_answer_detail(answer);
    if (results->searching) {
        tokeru_page_set_answer(page, headline, detail, TOKERU_ANSWER_WORKING, _("Best so far"));
        return;
    }
    TokeruCertainty certainty = !tokeru_shiritori_answer_is_proved(answer)
                                    ? TOKERU_ANSWER_BEST_FOUND
                                : answer->chain->length > 0 ? TOKERU_ANSWER_PROVED
                                                            : TOKERU_ANSWER_IMPOSSIBLE;
    g_autofree char *time = tokeru_format_duration(results->seconds);
    /* Translators: a sentence about the answer, and then how long the search took. */
    g_autofree char *timed = g_strdup_printf(_("%s The search took %s."), detail, time);
    tokeru_page_set_answer(page, headline, timed, certainty,
                           tokeru_shiritori_answer_verdict(answer));
}

static void refresh(TokeruPage *page, guint changes)
{
    TokeruShiritoriModel *model = tokeru_page_get_model(page);
    guint shown = shown_view(page);
    if (changes & TOKERU_PART_VIEW)
        tokeru_model_want(TOKERU_MODEL(model), kinds[shown]->wants);
    for (guint i = 0; i < PART_COUNT; i++)
        if (!kinds[i]->name || i == shown)
            kinds[i]->refresh(part_at(page, i), changes);

    const TokeruShiritoriResults *results = tokeru_shiritori_model_get_results(model);
    if (changes & TOKERU_PART_ANSWER)
        (results->answer ? show_answer : show_no_answer)(page, results);
}

void tokeru_shiritori_page_show_remarks(TokeruPage *page)
{
    tokeru_page_show_view(page, tokeru_shiritori_words_view.name);
    tokeru_shiritori_words_view_show_remarks(part_at(page, shown_view(page)));
}

static TokeruExport *create_export(TokeruPage *page)
{
    guint shown = shown_view(page);
    return kinds[shown]->create_export(part_at(page, shown));
}

static char *create_copy(TokeruPage *page)
{
    guint shown = shown_view(page);
    if (kinds[shown]->create_copy)
        return kinds[shown]->create_copy(part_at(page, shown));
    const TokeruShiritoriAnswer *answer =
        tokeru_shiritori_model_get_results(tokeru_page_get_model(page))->answer;
    return answer && answer->chain->length > 0 ? tokeru_shiritori_answer_text(answer) : NULL;
}

static void finalize(GObject *object)
{
    TokeruShiritoriPage *self = TOKERU_SHIRITORI_PAGE(object);
    for (guint i = 0; i < PART_COUNT; i++) {
        if (self->parts[i] && kinds[i]->clear)
            kinds[i]->clear(self->parts[i]);
        g_free(self->parts[i]);
    }
    G_OBJECT_CLASS(tokeru_shiritori_page_parent_class)->finalize(object);
}

static void tokeru_shiritori_page_class_init(TokeruShiritoriPageClass *class)
{
    TokeruPageClass *page_class = TOKERU_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    page_class->model_type = TOKERU_TYPE_SHIRITORI_MODEL;
    page_class->title = N_("Shiritori");
    page_class->rules = N_(
        "A chain starts with any word. Each next word begins with the letter that the last one "
        "ended with, and no word is used twice. A word that ends in ン ends the chain.\n\n"
        "Letters come from a word’s reading, or from its name where it has none. Hiragana and "
        "katakana are alike. Unless you change the rules, ガ links with カ, ティ ends in イ, and "
        "ルー ends in ル.\n\n"
        "<b>Your own list.</b> Open, drop or paste names: one a line, a spreadsheet saved as CSV, "
        "JSON or YAML. Tokeru keeps its own copy.\n\n"
        "<b>All chains</b> and <b>Counts</b> cover every chain that cannot be continued. In "
        "<b>Words</b> you can switch a word off, fix its reading or add one. <b>Letters</b> shows "
        "why the chain cannot be longer.");
    page_class->file_kind = N_("Name lists");
    page_class->file_endings = "txt csv tsv json jsonl yaml yml";
    page_class->opens_several = true;
    page_class->build = build;
    page_class->refresh = refresh;
    page_class->create_export = create_export;
    page_class->create_copy = create_copy;
}

static void tokeru_shiritori_page_init(TokeruShiritoriPage *self)
{
}
