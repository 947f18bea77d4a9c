#include "formats/gomoku/record.h"

#include "formats/error.h"
#include "formats/gomoku/properties.h"
#include "formats/text/text.h"

#include <glib/gi18n-lib.h>

static void free_record(void *data)
{
    TokeruGomokuRecord *record = data;
    tokeru_gomoku_game_free(record->game);
    g_free(record->black);
    g_free(record->white);
    g_free(record->title);
    g_free(record->unknown_rule);
    g_free(record->header);
    g_free(record);
}

static void free_reject(void *data)
{
    TokeruGomokuReject *reject = data;
    g_free(reject->reason);
    g_free(reject->sgf);
    g_free(reject);
}

TokeruGomokuCollection tokeru_gomoku_collection_new(TokeruProgress *progress)
{
    return (TokeruGomokuCollection){g_ptr_array_new_with_free_func(free_record),
                                    g_ptr_array_new_with_free_func(free_reject),
                                    TOKERU_GOMOKU_MOST_ENTRIES, progress};
}

void tokeru_gomoku_collection_clear(TokeruGomokuCollection *collection)
{
    g_clear_pointer(&collection->records, g_ptr_array_unref);
    g_clear_pointer(&collection->rejects, g_ptr_array_unref);
}

guint tokeru_gomoku_collection_next_number(const TokeruGomokuCollection *collection)
{
    return collection->records->len + collection->rejects->len + 1;
}

static bool has_room(const TokeruGomokuCollection *collection, GError **error)
{
    if (tokeru_gomoku_collection_next_number(collection) > collection->limit)
        return tokeru_fail_past_limit(error, 0, _("a file may hold up to %s games"),
                                      collection->limit);
    return tokeru_text_check_running(collection->progress, error);
}

bool tokeru_gomoku_rule_read(const char *text, TokeruGomokuRule *rule)
{
    static const char *const words[][10] = {
        [TOKERU_GOMOKU_FREESTYLE] = {"0", "free", "fastgame"},
        [TOKERU_GOMOKU_STANDARD] = {"1", "standard", "exact"},
        [TOKERU_GOMOKU_RENJU] = {"4", "renju", "連珠", "rif", "yamaguchi", "soosyrv", "taraguchi"},
    };
    g_autofree char *lower = g_ascii_strdown(text, -1);
    /* Renju first, for "Free renju" and "Standard renju". */
    for (int known = TOKERU_GOMOKU_RENJU; known >= 0; known--) {
        for (int i = 0; words[known][i]; i++) {
            if (i == 0 ? g_str_equal(lower, words[known][i]) : !!strstr(lower, words[known][i])) {
                *rule = known;
                return true;
            }
        }
    }
    return false;
}

TokeruGomokuResult tokeru_gomoku_result_read(const char *text)
{
    static const char *const spellings[][8] = {
        [TOKERU_GOMOKU_RESULT_BLACK] = {"b", "black", "1-0", "1:0"},
        [TOKERU_GOMOKU_RESULT_WHITE] = {"w", "white", "0-1", "0:1"},
        [TOKERU_GOMOKU_RESULT_DRAW] = {"0", "d", "draw", "jigo", "1/2-1/2", "½-½", "0.5-0.5"},
    };
    g_autofree char *lower = g_ascii_strdown(text ? text : "", -1);
    lower[strcspn(lower, "+")] = '\0';
    for (int result = TOKERU_GOMOKU_RESULT_BLACK; result <= TOKERU_GOMOKU_RESULT_DRAW; result++)
        if (g_strv_contains(spellings[result], lower))
            return result;
    return TOKERU_GOMOKU_RESULT_UNFINISHED;
}

const char *tokeru_gomoku_result_write(TokeruGomokuResult result)
{
    static const char *const texts[] = {NULL, "B+", "W+", "0"};
    return texts[result];
}

static char *get_excerpt(const char *header, const char *name)
{
    g_autofree char *text = tokeru_gomoku_properties_get(header, name);
    return text ? tokeru_excerpt(text, -1) : NULL;
}

TokeruGomokuRecord *tokeru_gomoku_collection_add(TokeruGomokuCollection *collection,
                                                 TokeruGomokuGame *game, const char *header,
                                                 GError **error)
{
    if (!has_room(collection, error)) {
        tokeru_gomoku_game_free(game);
        return NULL;
    }
    g_autofree char *result = tokeru_gomoku_properties_get(header, "RE");
    g_autofree char *rule = tokeru_gomoku_properties_get(header, "RU");
    TokeruGomokuRecord *record = g_new(TokeruGomokuRecord, 1);
    *record = (TokeruGomokuRecord){
        .number = tokeru_gomoku_collection_next_number(collection),
        .game = game,
        .black = get_excerpt(header, "PB"),
        .white = get_excerpt(header, "PW"),
        .title = get_excerpt(header, "GN"),
        .recorded = tokeru_gomoku_result_read(result),
        .rule_assumed = !rule || !tokeru_gomoku_rule_read(rule, &game->start.rules.rule),
        .header = g_strdup(header),
    };
    if (!record->title)
        record->title = get_excerpt(header, "EV C");
    if (rule && record->rule_assumed)
        record->unknown_rule = tokeru_excerpt(rule, -1);
    g_ptr_array_add(collection->records, record);
    return record;
}

TokeruGomokuReject *tokeru_gomoku_collection_reject(TokeruGomokuCollection *collection,
                                                    const GError *reason, GError **error)
{
    if (!has_room(collection, error))
        return NULL;
    TokeruGomokuReject *reject = g_new(TokeruGomokuReject, 1);
    *reject = (TokeruGomokuReject){tokeru_gomoku_collection_next_number(collection),
                                   g_strdup(reason->message)};
    g_ptr_array_add(collection->rejects, reject);
    return reject;
}
