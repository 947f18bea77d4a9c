/* Diagrams. Whatever is read must survive being written and read again. */
#include "formats/gomoku/diagram.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    tokeru_gomoku_is_diagram(text);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) figures = tokeru_gomoku_diagrams_read(text, NULL, &error);
    if (!figures) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    for (guint i = 0; i < figures->len; i++) {
        const TokeruGomokuDiagram *first = ((TokeruGomokuFigure *)figures->pdata[i])->diagram;
        g_autofree char *written = tokeru_gomoku_diagram_write(first);
        g_autoptr(GPtrArray) again = tokeru_gomoku_diagrams_read(written, NULL, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(again->len, ==, 1);
        const TokeruGomokuDiagram *second = ((TokeruGomokuFigure *)again->pdata[0])->diagram;
        g_assert_cmpmem(first->stones, first->width * first->height, second->stones,
                        second->width * second->height);
    }
    return 0;
}
