/* The three views of a board's algebra: quiet patterns, all solutions, and all boards. */
#pragma once

#include "models/lights/model.h"
#include "views/lights/board.h"
#include "views/page.h"

typedef struct {
    TokeruPage *page;
    TokeruLightsStudy *study;
    TokeruLightsBoard *quiet_board, *solution_board;
    GtkWidget *stepper, *pattern_number, *pattern_count, *explanation;
    GtkWidget *solutions, *chart, *census, *too_many;
    int solution; /* the selected row */
} TokeruLightsStudyViews;

/* Adds them to the page, which must outlive `views`. */
void tokeru_lights_study_views_build(TokeruLightsStudyViews *views, TokeruPage *page);

/* Tells the study which of them is on show, and brings that one up to date. */
void tokeru_lights_study_views_refresh(TokeruLightsStudyViews *views);

/* The quiet pattern or the solution that is on show, or NULL. */
TokeruLightsGrid *tokeru_lights_study_views_get_presses(const TokeruLightsStudyViews *views);
