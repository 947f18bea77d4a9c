/* The field where numbers are typed. A text view is slow with a very long text, so a long list is
 * only counted, and a long paste is read like a file. */
#pragma once

#include "models/halving/model.h"

#include <gtk/gtk.h>

#define TOKERU_TYPE_NUMBERS_FIELD (tokeru_numbers_field_get_type())
G_DECLARE_FINAL_TYPE(TokeruNumbersField, tokeru_numbers_field, TOKERU, NUMBERS_FIELD, GtkBox)

GtkWidget *tokeru_numbers_field_new(TokeruHalvingModel *model);

/* Shows the model's numbers, unless they are the ones that were just typed. */
void tokeru_numbers_field_refresh(TokeruNumbersField *self);

/* Why the text cannot be read, or NULL. The signal `rejected` says when that has happened. */
const char *tokeru_numbers_field_get_error(TokeruNumbersField *self);
