#include "views/page.h"

#include "formats/number.h"
#include "views/halving/attempt-view.h"
#include "views/halving/numbers-field.h"
#include "views/halving/play-view.h"
#include "views/table-view.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(TokeruHalvingPage, tokeru_halving_page, TOKERU, HALVING_PAGE, TokeruPage)

struct _TokeruHalvingPage {
    TokeruPage parent_instance;
    TokeruHalvingModel *model;
    GtkWidget *field, *divisor, *modulus, *layout, *commas;
    GtkWidget *play, *attempt, *table, *export_answers;
};

G_DEFINE_FINAL_TYPE(TokeruHalvingPage, tokeru_halving_page, TOKERU_TYPE_PAGE)

static const TokeruHalvingState *state_of(TokeruHalvingPage *self)
{
    return tokeru_model_get_state(TOKERU_MODEL(self->model));
}

static char *describe_search(const TokeruHalvingState *state, const TokeruHalvingPlay *best)
{
    g_autofree char *numbers = tokeru_format_plural("%s number", "%s numbers", best->left[0]);
    g_autofree char *duration = tokeru_format_duration(best->seconds);
    if (!tokeru_halving_is_proven(best->answer))
        return g_strdup_printf(_("Stopped. No play is shorter than %d."), best->answer.bound);
    if (tokeru_halving_cases_count(state->cases) > 1)
        return g_strdup_printf(_("to clear the %1$s of case %2$u, found in %3$s"), numbers,
                               state->selected + 1, duration);
    return g_strdup_printf(_("to clear %s, found in %s"), numbers, duration);
}

static void show_answer(TokeruHalvingPage *self)
{
    TokeruPage *page = TOKERU_PAGE(self);
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->model);
    bool rejected = tokeru_numbers_field_get_error(TOKERU_NUMBERS_FIELD(self->field));
    gtk_widget_set_opacity(self->play, rejected ? 0.3 : 1);
    if (rejected) {
        tokeru_page_set_answer(page, _("Check the numbers"),
                               _("Below is the last list that could be read."), TOKERU_ANSWER_PLAIN,
                               NULL);
    } else if (!best) {
        tokeru_page_set_answer(page, "…", NULL, TOKERU_ANSWER_WORKING, NULL);
    } else {
        bool proven = tokeru_halving_is_proven(best->answer);
        g_autofree char *moves = tokeru_format_plural("%s move", "%s moves", best->answer.moves);
        g_autofree char *detail = describe_search(state_of(self), best);
        tokeru_page_set_answer(page, moves, detail,
                               proven ? TOKERU_ANSWER_PROVED : TOKERU_ANSWER_BEST_FOUND,
                               proven ? _("Proved fewest") : NULL);
    }
}

/* An answer file has no place to say that a count is only the best found. */
static bool is_all_proven(TokeruHalvingPage *self)
{
    const TokeruHalvingResults *results = tokeru_halving_model_get_results(self->model);
    return results && results->count == tokeru_halving_cases_count(results->cases) &&
           tokeru_halving_results_count_unproven(results) == 0;
}

static void refresh(TokeruPage *page, guint parts)
{
    TokeruHalvingPage *self = TOKERU_HALVING_PAGE(page);
    tokeru_numbers_field_refresh(TOKERU_NUMBERS_FIELD(self->field));
    const TokeruHalvingState *state = state_of(self);
    tokeru_option_set(self->divisor, (int)state->rules.divisor);
    tokeru_option_set(self->modulus, (int)state->rules.modulus);
    tokeru_option_set(self->layout, state->layout);
    tokeru_option_set(self->commas, state->commas);

    show_answer(self);
    tokeru_play_view_show(TOKERU_PLAY_VIEW(self->play), state,
                          tokeru_halving_model_get_best(self->model));
    tokeru_attempt_view_refresh(TOKERU_ATTEMPT_VIEW(self->attempt));
    gtk_widget_set_visible(self->table, tokeru_halving_cases_count(state->cases) > 1);
    tokeru_table_view_select(TOKERU_TABLE_VIEW(self->table), state->selected);
    gtk_widget_set_sensitive(self->export_answers, is_all_proven(self));
}

static void on_rules_changed(TokeruHalvingPage *self)
{
    tokeru_halving_set_rules(
        TOKERU_MODEL(self->model),
        (TokeruHalvingRules){tokeru_option_get(self->divisor), tokeru_option_get(self->modulus)});
}

static void on_reading_changed(TokeruHalvingPage *self)
{
    tokeru_halving_set_reading(TOKERU_MODEL(self->model), tokeru_option_get(self->layout),
                               tokeru_option_get(self->commas));
}

static void on_case_selected(TokeruHalvingPage *self, TokeruTableRow *row)
{
    tokeru_halving_select(TOKERU_MODEL(self->model), row->number);
}

static void export_answers(TokeruHalvingPage *self)
{
    const TokeruHalvingResults *results = tokeru_halving_model_get_results(self->model);
    tokeru_page_export(TOKERU_PAGE(self),
                       tokeru_export_new("answers.txt", tokeru_halving_results_write_answers,
                                         tokeru_halving_results_ref(results),
                                         (GDestroyNotify)tokeru_halving_results_unref));
}

static TokeruExport *create_export(TokeruPage *page)
{
    return tokeru_export_new_for_table(
        "halving.csv", tokeru_halving_model_get_table(TOKERU_HALVING_PAGE(page)->model));
}

static char *create_copy(TokeruPage *page)
{
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(TOKERU_HALVING_PAGE(page)->model);
    return best ? g_strdup(best->moves) : NULL;
}

static void build_options(TokeruHalvingPage *self)
{
    static const char *const layouts[] = {N_("Detect"), N_("Quiz"), N_("A case a line"), NULL};
    static const char *const commas[] = {N_("Ask"), N_("Two numbers"), N_("One number"), NULL};

    self->field = tokeru_numbers_field_new(self->model);
    g_signal_connect_swapped(self->field, "rejected", G_CALLBACK(show_answer), self);
    GtkWidget *numbers = tokeru_page_add_group(TOKERU_PAGE(self), _("Numbers"));
    tokeru_option_add_widget(numbers, NULL, self->field);
    GtkWidget *reading = tokeru_option_add_fold(numbers, _("How they are read"));
    self->commas = tokeru_option_add_choice(reading, _("1,000 is"), commas,
                                            TOKERU_HANDLER(on_reading_changed), self);
    self->layout = tokeru_option_add_choice(reading, _("File layout"), layouts,
                                            TOKERU_HANDLER(on_reading_changed), self);

    GtkWidget *rules = tokeru_page_add_group(TOKERU_PAGE(self), _("Rules"));
    self->divisor = tokeru_option_add_number(rules, _("Divisor"), 2, TOKERU_HALVING_LARGEST_RULE,
                                             TOKERU_HANDLER(on_rules_changed), self);
    self->modulus = tokeru_option_add_number(rules, _("Modulus"), 2, TOKERU_HALVING_LARGEST_RULE,
                                             TOKERU_HANDLER(on_rules_changed), self);

    GtkWidget *saving = tokeru_page_add_group(TOKERU_PAGE(self), NULL);
    self->export_answers =
        tokeru_option_add_button(saving, _("Export Answer File…"), "document-save-symbolic",
                                 TOKERU_HANDLER(export_answers), self);
}

static void build(TokeruPage *page)
{
    TokeruHalvingPage *self = TOKERU_HALVING_PAGE(page);
    self->model = tokeru_page_get_model(page);
    build_options(self);

    self->table = tokeru_table_view_new(_("Cases"), tokeru_halving_model_get_table(self->model));
    g_signal_connect_swapped(self->table, "row-selected", G_CALLBACK(on_case_selected), self);
    self->play = tokeru_play_view_new(_("The best play"), false);
    self->attempt = tokeru_attempt_view_new(self->model);
    tokeru_page_add_view(page, "best", _("Best Play"),
                         tokeru_column_new(self->table, self->play, NULL));
    tokeru_page_add_view(page, "attempt", _("Try It Yourself"), self->attempt);
}

static void tokeru_halving_page_class_init(TokeruHalvingPageClass *class)
{
    TokeruPageClass *page_class = TOKERU_PAGE_CLASS(class);
    page_class->model_type = TOKERU_TYPE_HALVING_MODEL;
    page_class->title = N_("Halving");
    page_class->rules =
        N_("<b>Clear all the numbers in the fewest moves.</b>\n\n"
           "A move either <b>halves</b> every number, rounding down, or <b>removes</b> every "
           "multiple of 5, and 0 is one. Removing whenever you can is often not the best: 10 and "
           "21 go in two moves if you halve first.\n\n"
           "The divisor and the modulus take the places of 2 and 5. In a sequence, H halves and R "
           "removes.\n\n"
           "Type or paste numbers, or open a file with a case on each line, or a quiz file: the "
           "count of cases, and then for each a line with its count and a line with its numbers.");
    page_class->file_kind = N_("Lists of numbers");
    page_class->file_endings = "txt in csv tsv";
    page_class->build = build;
    page_class->refresh = refresh;
    page_class->create_export = create_export;
    page_class->create_copy = create_copy;
}

static void tokeru_halving_page_init(TokeruHalvingPage *self)
{
}
