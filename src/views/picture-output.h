/* Where a picture goes: to a PNG, SVG or PDF file, to the clipboard, or to a printer. */
#pragma once

#include "models/model.h"
#include "views/picture.h"

/* Whether files with that ending, such as "png", hold pictures. */
bool tokeru_is_picture_ending(const char *ending);

/* Takes `picture`. It is written as a PNG unless another format is set. */
TokeruExport *tokeru_export_new_for_picture(const char *file_name, TokeruPicture *picture);
bool tokeru_export_is_picture(const TokeruExport *export);

/* Fails where the picture has too many pages for a format that holds one image. */
bool tokeru_export_set_picture_format(TokeruExport *export, const char *ending, GError **error);

/* The work of a job, from a picture to a GdkTexture. */
void *tokeru_picture_render(void *picture, TokeruProgress *progress, GError **error);

/* Takes `picture`, and asks how to print it. `model` is told of a failure. */
void tokeru_picture_print(TokeruPicture *picture, GtkWidget *parent, TokeruModel *model);
