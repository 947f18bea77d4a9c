/* The bar below a page: what a model is doing, how far it is, and Stop. Work that ends within a
 * fifth of a second never shows. */
#pragma once

#include "models/model.h"

#include <adwaita.h>

#define TOKERU_TYPE_JOB_BAR (tokeru_job_bar_get_type())
G_DECLARE_FINAL_TYPE(TokeruJobBar, tokeru_job_bar, TOKERU, JOB_BAR, AdwBin)

void tokeru_job_bar_watch(TokeruJobBar *self, TokeruModel *model);
