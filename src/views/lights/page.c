#include "views/page.h"

#include "models/lights/report.h"
#include "views/lights/headline.h"
#include "views/lights/options.h"
#include "views/lights/study-views.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(TokeruLightsPage, tokeru_lights_page, TOKERU, LIGHTS_PAGE, TokeruPage)

struct _TokeruLightsPage {
    TokeruPage parent_instance;
    TokeruLightsModel *model;
    TokeruLightsGameView *game;
    TokeruLightsOptions options;
    TokeruLightsStudyViews study_views;
};

G_DEFINE_FINAL_TYPE(TokeruLightsPage, tokeru_lights_page, TOKERU_TYPE_PAGE)

static void refresh(TokeruPage *page, guint parts)
{
    TokeruLightsPage *self = TOKERU_LIGHTS_PAGE(page);
    if (parts & TOKERU_PART_STATE)
        tokeru_lights_options_refresh(&self->options);
    tokeru_lights_game_view_refresh(self->game, parts);
    tokeru_lights_study_views_refresh(&self->study_views);
    tokeru_lights_show_headline(page, tokeru_lights_game_view_is_editing(self->game));
}

static TokeruExport *export_answer(const TokeruLightsAnswer *answer)
{
    if (!answer || !answer->grid)
        return NULL;
    return tokeru_export_new("lights-answer.csv", tokeru_lights_write_answer_csv,
                             tokeru_lights_answer_copy(answer),
                             (GDestroyNotify)tokeru_lights_answer_free);
}

static TokeruExport *export_solutions(TokeruRows *rows)
{
    if (!rows)
        return NULL;
    TokeruExport *export =
        tokeru_export_new("lights-solutions.csv", tokeru_lights_write_solutions_csv,
                          tokeru_rows_ref(rows), (GDestroyNotify)tokeru_rows_unref);
    export->row_count = tokeru_rows_get_count(rows);
    return export;
}

static TokeruExport *create_export(TokeruPage *page)
{
    TokeruLightsModel *model = TOKERU_LIGHTS_PAGE(page)->model;
    const TokeruLightsStudy *study = tokeru_lights_model_get_study(model);
    switch (study->topic) {
    case TOKERU_LIGHTS_QUIET_PATTERNS:
        return tokeru_export_new_for_rows(
            "lights-analysis.csv",
            study->analysis ? tokeru_lights_analysis_to_rows(study->analysis) : NULL);
    case TOKERU_LIGHTS_SOLUTIONS:
        return export_solutions(study->solutions);
    case TOKERU_LIGHTS_ALL_BOARDS:
        return tokeru_export_new_for_table("lights-boards.csv", study->boards_table);
    default:
        return export_answer(tokeru_lights_model_get_answer(model));
    }
}

static char *create_copy(TokeruPage *page)
{
    TokeruLightsPage *self = TOKERU_LIGHTS_PAGE(page);
    g_autoptr(TokeruLightsGrid) presses = tokeru_lights_study_views_get_presses(&self->study_views);
    return tokeru_lights_board_write(
        presses ? presses : tokeru_lights_model_get_state(self->model)->board, '\n');
}

static void build(TokeruPage *page)
{
    TokeruLightsPage *self = TOKERU_LIGHTS_PAGE(page);
    self->model = tokeru_page_get_model(page);
    self->game = tokeru_lights_game_view_new(self->model);
    tokeru_lights_options_build(&self->options, page, self->game);
    tokeru_page_add_view(page, "board", _("Board"), GTK_WIDGET(self->game));
    tokeru_lights_study_views_build(&self->study_views, page);
}

static void tokeru_lights_page_class_init(TokeruLightsPageClass *class)
{
    TokeruPageClass *page_class = TOKERU_PAGE_CLASS(class);
    page_class->model_type = TOKERU_TYPE_LIGHTS_MODEL;
    page_class->title = N_("Lights Out");
    page_class->rules =
        N_("<b>Turn every light off in the fewest presses.</b>\n\n"
           "A press flips a light and the four beside it. The order of the presses does not "
           "matter, and pressing twice is the same as not pressing. With more states, a press "
           "advances each light by one, and the last state goes back to off.\n\n"
           "Stuck in a game? Choose <b>Edit</b> and click in its lights, or paste rows such as "
           "01101 or a game ID from Flip. Then choose <b>Play</b> and <b>Show Solution</b>. Some "
           "boards have no solution, and red diamonds then mark the proof.\n\n"
           "On the board, the arrow keys move and Space presses. While you edit, a right click or "
           "Shift+Space steps a light back, or picks the button to wire.");
    page_class->file_kind = N_("Lights Out boards");
    page_class->file_endings = "txt csv tsv";
    page_class->build = build;
    page_class->refresh = refresh;
    page_class->create_export = create_export;
    page_class->create_copy = create_copy;
}

static void tokeru_lights_page_init(TokeruLightsPage *self)
{
}
