#include "views/encoding-question.h"

#include "views/compatibility.h"
#include "views/option.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *page, *choice;
    TokeruModel *model;
    GPtrArray *sources;
} Question;

static void on_answered(bool confirmed, void *data)
{
    g_autofree Question *question = data;
    g_autoptr(GtkWidget) page = question->page;
    g_autoptr(GtkWidget) choice = question->choice;
    g_autoptr(GPtrArray) undecoded = question->sources;
    if (!confirmed || !gtk_widget_get_root(page))
        return;
    const char *encoding = tokeru_text_encodings()[tokeru_option_get(choice)];
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    for (guint i = 0; i < undecoded->len; i++)
        g_ptr_array_add(sources, tokeru_source_with_encoding(undecoded->pdata[i], encoding));
    tokeru_model_open(question->model, sources);
}

void tokeru_ask_for_encoding(GtkWidget *page, const char *message, GPtrArray *sources,
                             TokeruModel *model)
{
    GtkWidget *choice =
        tokeru_option_add_choice(NULL, _("Encoding"), tokeru_text_encodings(), NULL, NULL);
    Question question = {g_object_ref(page), g_object_ref_sink(choice), model,
                         g_ptr_array_ref(sources)};
    tokeru_confirm(page, _("Which Encoding Is It In?"), message, choice, _("_Open"), on_answered,
                   g_memdup2(&question, sizeof question));
}
