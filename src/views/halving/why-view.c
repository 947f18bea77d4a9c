/* The view of why no play is shorter: in words, and as a grid. */
#include "views/halving/panels.h"
#include "views/halving/why-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_GRID_HEIGHT 220

typedef struct {
    TokeruPanel panel;
    GtkWidget *reason, *scroller, *area;
    graphene_size_t size;
} WhyView;

/* Its `forcing` is NULL where there is nothing to draw. */
static TokeruHalvingProof proof_of(const WhyView *self)
{
    const TokeruHalvingState *state = tokeru_halving_panel_state(self);
    const TokeruHalvingPlay *best = tokeru_halving_model_get_best(self->panel.model);
    if (!best || best->answer.moves == 0)
        return (TokeruHalvingProof){0};
    return (TokeruHalvingProof){
        state->rules, tokeru_halving_state_get_numbers(state), best->answer,
        tokeru_model_get_result(self->panel.model, TOKERU_HALVING_FORCING)->value};
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const WhyView *self = data;
    TokeruHalvingProof proof = proof_of(self);
    if (!proof.forcing)
        return;
    double scale = tokeru_halving_fit_scale(self->size.width, self->size.height, width, height);
    cairo_scale(cr, scale, scale);
    TokeruHalvingPen pen = tokeru_halving_pen_new(self->area, cr);
    tokeru_halving_paint_proof(&pen, &proof);
}

static char *explain(void *self)
{
    TokeruHalvingProof proof = proof_of(self);
    return proof.forcing ? tokeru_halving_explain(proof.rules, proof.forcing, proof.best.moves)
                         : NULL;
}

static void refresh(void *data, guint parts)
{
    WhyView *self = data;
    TokeruHalvingProof proof = proof_of(self);
    g_autofree char *reason = explain(self);
    bool stopped = tokeru_model_get_result(self->panel.model, TOKERU_HALVING_FORCING)->problem;
    tokeru_label_show(self->reason,
                      stopped ? _("The search was stopped before it had a reason to show.")
                              : reason);
    gtk_widget_set_visible(self->scroller, proof.forcing != NULL);
    if (!proof.forcing)
        return;
    TokeruHalvingPen pen = tokeru_halving_pen_new(self->area, NULL);
    self->size = tokeru_halving_paint_proof(&pen, &proof);
    g_object_set(self->area, "content-width", (int)ceil(self->size.width), "content-height",
                 (int)ceil(self->size.height), NULL);
    gtk_widget_queue_draw(self->area);
}

static GtkWidget *build(void *data)
{
    WhyView *self = data;
    self->reason = tokeru_label_new(NULL, "remark");
    self->area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    tokeru_set_accessible_name(self->area, _("Where each number can be removed"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    tokeru_follow_style(self->area);
    self->scroller = tokeru_scroller_new(self->area);
    g_object_set(self->scroller, "hscrollbar-policy", GTK_POLICY_AUTOMATIC, "overflow",
                 GTK_OVERFLOW_HIDDEN, "min-content-height", SMALLEST_GRID_HEIGHT, NULL);
    gtk_widget_add_css_class(self->scroller, "panel");
    return tokeru_column_new(self->reason, self->scroller, NULL);
}

static void paint_on_paper(const void *proof, cairo_t *cr, int page)
{
    TokeruHalvingPen pen = tokeru_halving_pen_new(NULL, NULL);
    graphene_size_t size = tokeru_halving_paint_proof(&pen, proof);
    cairo_rectangle(cr, 0, 0, size.width, size.height);
    cairo_clip(cr);
    pen.cr = cr;
    tokeru_halving_paint_proof(&pen, proof);
}

static TokeruPicture *create_picture(void *data)
{
    WhyView *self = data;
    TokeruHalvingProof proof = proof_of(self);
    if (!proof.forcing)
        return NULL;
    TokeruHalvingPen pen = tokeru_halving_pen_new(NULL, NULL);
    graphene_size_t size = tokeru_halving_paint_proof(&pen, &proof);
    TokeruPicture *picture = tokeru_picture_record(size.width, size.height, paint_on_paper, &proof);
    g_autofree char *reason = explain(self);
    g_autofree char *title =
        g_strdup_printf(C_("picture", "%s: %s"), _("Halving"),
                        tokeru_answer_view_get_headline(tokeru_page_get_answer(self->panel.page)));
    tokeru_picture_set_title(picture, title, reason);
    return picture;
}

const TokeruPanelKind tokeru_halving_why_view = {
    .size = sizeof(WhyView),
    .build = build,
    .refresh = refresh,
    .name = "why",
    .title = N_("Why"),
    .wants = 1 << TOKERU_HALVING_FORCING,
    .create_export = tokeru_halving_panel_export_cases,
    .create_copy = explain,
    .export_title = N_("Export Cases as CSV…"),
    .copy_title = N_("Copy the Reason"),
    .create_picture = create_picture,
};
