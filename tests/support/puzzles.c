#include "support/puzzles.h"

#include "models/goita/model.h"
#include "models/gomoku/model.h"
#include "models/halving/model.h"
#include "models/lights/model.h"
#include "models/shiritori/model.h"

GType puzzle_model_type(int puzzle)
{
    GType types[PUZZLE_COUNT] = {TOKERU_TYPE_SHIRITORI_MODEL, TOKERU_TYPE_LIGHTS_MODEL,
                                 TOKERU_TYPE_GOMOKU_MODEL, TOKERU_TYPE_GOITA_MODEL,
                                 TOKERU_TYPE_HALVING_MODEL};
    return types[puzzle];
}

const TokeruStateKind *puzzle_state_kind(int puzzle)
{
    TokeruModelClass *class = g_type_class_peek(puzzle_model_type(puzzle));
    if (!class)
        class = g_type_class_ref(puzzle_model_type(puzzle));
    return class->state_kind;
}

void puzzle_paste(void *model, const char *text)
{
    g_autoptr(GPtrArray) sources = tokeru_sources_new();
    g_ptr_array_add(sources, tokeru_source_new_for_text(text));
    tokeru_model_open(model, sources);
    tokeru_job_wait_for_all();
}

void puzzle_close(void *model)
{
    tokeru_model_close(model);
    tokeru_job_wait_for_all();
    g_assert_finalize_object(model);
}
