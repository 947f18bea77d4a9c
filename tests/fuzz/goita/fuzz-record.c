#include "formats/goita/history.h"
#include "formats/goita/record.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(TokeruText) text = tokeru_text_decode(bytes, NULL, NULL);
    if (!text)
        return 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_read_record(text, size % 2, NULL, &error);
    g_assert_true(record || g_utf8_validate(error->message, -1, NULL));
    for (guint i = 0; record && i < record->rounds->len; i++) {
        TokeruGoitaRecordedRound recorded =
            g_array_index(record->rounds, TokeruGoitaRecordedRound, i);
        if (!tokeru_goita_has_deal(&recorded.round)) {
            g_assert_nonnull(recorded.error);
            continue;
        }
        /* Whatever is kept of a round is legal. */
        g_autofree char *history =
            tokeru_goita_history_text(&recorded.round, recorded.round.length);
        g_assert_true(tokeru_goita_parse_history(history, &recorded.round, NULL));
    }
    return 0;
}
