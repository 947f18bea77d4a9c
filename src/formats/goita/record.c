#include "formats/goita/record.h"

#include "formats/error.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "formats/text/delimited.h"
#include "formats/text/tree.h"

#include <glib/gi18n-lib.h>

#define SEATS TOKERU_GOITA_SEATS
#define HIGHEST_SCORE 9999

/* How the first line of a record starts: with two hands or a dealer, however mistyped the rest is,
 * or as YAML does. Lines above it are titles. */
#define HISTORY_LINE                                                                               \
    "^([\" ]*[0-9xX?×しシ歩兵香馬桂銀金角飛王玉 ]{6,}[\" ]*[,、;\\t]){2}|[,、;\\t\"] *[sS][1-4]\\b"
#define YAML_LINE "^\\s*(---|%|\\{|[\"']?[\\w-]+[\"']?\\s*:(\\s|$))"
#define LOG_LINE "(^|[\\s{,\"'])log[\"']?\\s*:"
#define TELLING_BYTES 256

static const char *const seat_keys[SEATS] = {"p0", "p1", "p2", "p3"};

static void clear_round(void *recorded)
{
    g_free(((TokeruGoitaRecordedRound *)recorded)->error);
}

TokeruGoitaRecord *tokeru_goita_record_new(void)
{
    TokeruGoitaRecord *record = g_atomic_rc_box_new0(TokeruGoitaRecord);
    record->rounds = g_array_new(FALSE, FALSE, sizeof(TokeruGoitaRecordedRound));
    g_array_set_clear_func(record->rounds, clear_round);
    return record;
}

TokeruGoitaRecord *tokeru_goita_record_ref(TokeruGoitaRecord *record)
{
    return g_atomic_rc_box_acquire(record);
}

static void clear_record(void *box)
{
    TokeruGoitaRecord *record = box;
    for (int seat = 0; seat < SEATS; seat++)
        g_free(record->names[seat]);
    g_array_unref(record->rounds);
    g_free(record->notice);
}

void tokeru_goita_record_unref(TokeruGoitaRecord *record)
{
    g_atomic_rc_box_release_full(record, clear_record);
}

const TokeruGoitaRecordedRound *tokeru_goita_record_get(const TokeruGoitaRecord *record,
                                                        guint index)
{
    return &g_array_index(record->rounds, TokeruGoitaRecordedRound, index);
}

/* Takes `damage`, which may be NULL. */
static bool add_round(TokeruGoitaRecord *record, TokeruGoitaRecordedRound *recorded, gsize line,
                      GError *damage, GError **error)
{
    g_autoptr(GError) cause = damage;
    if (record->rounds->len == TOKERU_GOITA_MOST_ROUNDS)
        return tokeru_fail_past_limit(error, line, _("a file may hold up to %s rounds"),
                                      TOKERU_GOITA_MOST_ROUNDS);
    if (cause)
        recorded->error = g_strdup_printf(_("line %zu, round %u: %s"), line,
                                          record->rounds->len + 1, cause->message);
    g_array_append_vals(record->rounds, recorded, 1);
    return true;
}

static bool read_number(const TokeruNode *node, int highest, int *number)
{
    const char *text = tokeru_node_text(node);
    g_autofree char *line = text ? tokeru_goita_tidy_line(text, NULL) : NULL;
    guint64 value = 0;
    if (!line || !g_ascii_string_to_unsigned(line, 10, 0, highest, &value, NULL))
        return false;
    *number = (int)value;
    return true;
}

static bool read_deal(const TokeruNode *entry, TokeruGoitaRound *round, GError **error)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    TokeruGoitaPattern deal;
    for (int seat = 0; seat < SEATS; seat++) {
        const char *hand = tokeru_node_text(
            tokeru_node_lookup(tokeru_node_lookup(entry, "hand"), seat_keys[seat]));
        if (!hand)
            return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“hand” has no pieces for %s."),
                               seat_keys[seat]);
        if (!tokeru_goita_parse_seat_hand(hand, seat, &deal, error))
            return false;
    }
    if (!tokeru_goita_check_pattern(&deck, &deal, error)) {
        g_prefix_error(error, _("The four hands are not a deck. "));
        return false;
    }
    if (!read_number(tokeru_node_lookup(entry, "uchidashi"), SEATS - 1, &round->dealer))
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("“uchidashi” must be the dealer's seat, from 0 to 3."));
    round->deal = deal;
    return true;
}

static bool read_move(const TokeruNode *entry, TokeruGoitaRound *round, GError **error)
{
    const char *first = tokeru_node_text(tokeru_node_item(entry, 1));
    const char *second = tokeru_node_text(tokeru_node_item(entry, 2));
    int seat = 0;
    bool has_seat = read_number(tokeru_node_item(entry, 0), SEATS - 1, &seat);
    if (has_seat && first && entry->count <= 3 && (!second || !*second))
        return tokeru_goita_fail_half_move(seat, error);
    if (!has_seat || !first || !second || entry->count != 3)
        return tokeru_fail(error, TOKERU_ERROR_INVALID,
                           _("A move is a list of a seat from 0 to 3 and two pieces."));
    TokeruGoitaKind laid, attack;
    if (!tokeru_goita_parse_piece(first, &laid, error) ||
        !tokeru_goita_parse_piece(second, &attack, error))
        return false;

    /* Everyone before this seat passed. Where a pass is not legal, the move's error says why. */
    TokeruGoitaRound longer = *round;
    for (int turn; (turn = (longer.dealer + longer.length) % SEATS) != seat;)
        if (!tokeru_goita_add_move(&longer, turn, TOKERU_GOITA_PASS, NULL))
            break;
    if (!tokeru_goita_add_move(&longer, seat, (TokeruGoitaMove){false, laid, attack}, error))
        return false;
    *round = longer;
    return true;
}

/* Leaves `line` at the place of an error. */
static bool read_round(const TokeruNode *entry, TokeruGoitaRecordedRound *recorded, gsize *line,
                       GError **error)
{
    const TokeruNode *score = tokeru_node_lookup(entry, "score");
    recorded->has_score =
        read_number(tokeru_node_item(score, 0), HIGHEST_SCORE, &recorded->score[0]) &&
        read_number(tokeru_node_item(score, 1), HIGHEST_SCORE, &recorded->score[1]);
    *line = entry->line;
    if (!read_deal(entry, &recorded->round, error))
        return false;

    const TokeruNode *game = tokeru_node_lookup(entry, "game");
    if (game && game->kind != TOKERU_NODE_SEQUENCE && game->kind != TOKERU_NODE_NULL)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, _("“game” must be a list of moves."));
    const TokeruNode *move;
    for (guint i = 0; (move = tokeru_node_item(game, i)); i++) {
        *line = move->line;
        if (!read_move(move, &recorded->round, error)) {
            g_prefix_error(error, _("Move %u: "), i + 1);
            return false;
        }
    }
    return true;
}

static bool read_game(const TokeruNode *game, bool strict_king, TokeruGoitaRecord *record,
                      GError **error)
{
    for (int seat = 0; seat < SEATS; seat++) {
        const char *name = tokeru_node_text(tokeru_node_lookup(game, seat_keys[seat]));
        if (name && *name && !record->names[seat])
            record->names[seat] = tokeru_excerpt(name, -1);
    }
    const TokeruNode *log = tokeru_node_lookup(game, "log"), *entry;
    for (guint i = 0; (entry = tokeru_node_item(log, i)); i++) {
        TokeruGoitaRecordedRound recorded = {.round.strict_king = strict_king};
        GError *damage = NULL;
        gsize line = 0;
        read_round(entry, &recorded, &line, &damage);
        if (!add_round(record, &recorded, line, damage, error))
            return false;
    }
    return true;
}

static bool read_yaml(const TokeruText *text, bool strict_king, TokeruGoitaRecord *record,
                      TokeruProgress *progress, GError **error)
{
    g_autoptr(TokeruTree) tree = tokeru_tree_from_yaml(text, progress, error);
    if (!tree)
        return false;
    const TokeruNode *game;
    for (guint i = 0; (game = tokeru_node_item(tokeru_tree_documents(tree), i)); i++)
        if (!read_game(game, strict_king, record, error))
            return false;
    return true;
}

static bool starts_with_broken_cell(const char *line)
{
    static const char *const cells[] = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        if (strncmp(line, cells[i], strlen(cells[i])) == 0)
            return true;
    return false;
}

static bool is_blank_or_comment(const TokeruLine *line)
{
    const char *start = line->start;
    gsize length = line->length;
    tokeru_text_trim(&start, &length);
    /* A spreadsheet writes an empty row as its separators, and a broken cell as #N/A or #REF!. */
    return strspn(start, ",;\t\" ") >= length || (*start == '#' && !starts_with_broken_cell(start));
}

static bool read_histories(const TokeruText *text, bool strict_king, TokeruGoitaRecord *record,
                           GError **error)
{
    bool has_deal = false;
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);) {
        if (is_blank_or_comment(&line) ||
            (line.number == 1 && tokeru_delimited_declared(text->text)))
            continue;
        g_autofree char *history = g_strndup(line.start, line.length);
        TokeruGoitaRecordedRound recorded = {.round.strict_king = strict_king};
        GError *damage = NULL;
        tokeru_goita_parse_history(history, &recorded.round, &damage);
        has_deal = has_deal || tokeru_goita_has_deal(&recorded.round);
        if (!add_round(record, &recorded, line.number, damage, error))
            return false;
    }
    /* Text without one readable deal is some other kind of file, not a damaged record. */
    if (!has_deal && record->rounds->len > 0)
        return tokeru_fail(error, TOKERU_ERROR_INVALID, "%s",
                           tokeru_goita_record_get(record, 0)->error);
    return true;
}

/* The first line that matches, or one whose `start` is NULL. */
static TokeruLine find_line(const TokeruText *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    for (TokeruLine line = tokeru_lines(text->text); tokeru_line_next(&line);) {
        g_autofree char *start =
            g_utf8_make_valid(line.start, (gssize)MIN(line.length, TELLING_BYTES));
        tokeru_text_fold_width(start);
        if (!is_blank_or_comment(&line) && g_regex_match(regex, start, 0, NULL))
            return line;
    }
    return (TokeruLine){0};
}

static char *describe_titles(TokeruLine first, TokeruLine last)
{
    tokeru_text_trim(&first.start, &first.length);
    g_autofree char *title = tokeru_excerpt(first.start, (gssize)first.length);
    if (first.number == last.number)
        return g_strdup_printf(_("line %zu: “%s” was skipped as a title."), first.number, title);
    return g_strdup_printf(
        _("line %zu: “%s” and the rest down to line %zu were skipped as a title."), first.number,
        title, last.number);
}

/* A copy of the text in which the lines above `start` are empty, so that all keep their numbers. */
static char *drop_titles(const TokeruText *text, TokeruLine start, char **notice)
{
    GString *kept = g_string_new(NULL);
    TokeruLine first = {0}, last = {0};
    for (TokeruLine line = tokeru_lines(text->text);
         tokeru_line_next(&line) && line.number < start.number; g_string_append_c(kept, '\n')) {
        if (is_blank_or_comment(&line) || tokeru_delimited_declared(line.start))
            continue;
        first = first.start ? first : line;
        last = line;
    }
    if (first.start)
        *notice = describe_titles(first, last);
    return g_string_free(g_string_append(kept, start.start ? start.start : text->text), FALSE);
}

char *tokeru_goita_find_seen_history(const TokeruText *text, char **notice)
{
    if (text->length > TOKERU_GOITA_LINE_LIMIT)
        return NULL;
    TokeruLine start = find_line(text, HISTORY_LINE);
    return tokeru_goita_has_hidden_hand(start.start ? start.start : text->text)
               ? drop_titles(text, start, notice)
               : NULL;
}

TokeruGoitaRecord *tokeru_goita_read_record(const TokeruText *text, bool strict_king,
                                            TokeruProgress *progress, GError **error)
{
    if (!tokeru_text_check_size(text->length, TOKERU_GOITA_RECORD_LIMIT, error))
        return NULL;
    g_autoptr(TokeruGoitaRecord) record = tokeru_goita_record_new();
    TokeruLine history = find_line(text, HISTORY_LINE), yaml = find_line(text, YAML_LINE);
    bool is_yaml = yaml.start && (!history.start || find_line(text, LOG_LINE).start);
    g_autofree char *kept = drop_titles(text, is_yaml ? yaml : history, &record->notice);
    TokeruText body = {kept, strlen(kept)};
    if (is_yaml ? !read_yaml(&body, strict_king, record, progress, error)
                : !read_histories(&body, strict_king, record, error))
        return NULL;
    if (record->rounds->len == 0) {
        tokeru_fail(
            error, TOKERU_ERROR_INVALID,
            _("There are no rounds. A record lists them under “log”, or one history a line."));
        return NULL;
    }
    return g_steal_pointer(&record);
}

static void write_round(const TokeruGoitaRecordedRound *recorded, GString *text)
{
    const TokeruGoitaRound *round = &recorded->round;
    g_string_append(text, " - hand:\n");
    for (int seat = 0; seat < SEATS; seat++) {
        g_string_append_printf(text, "     %s: \"", seat_keys[seat]);
        tokeru_goita_append_glyphs(text, &round->deal.hands[seat]);
        g_string_append(text, "\"\n");
    }
    g_string_append_printf(text, "   uchidashi: %d\n   score: [%d,%d]\n   game:%s\n", round->dealer,
                           recorded->score[0], recorded->score[1], round->length ? "" : " []");
    for (int i = 0; i < round->length; i++)
        if (!round->moves[i].is_pass)
            g_string_append_printf(text, "    - [\"%d\",\"%s\",\"%s\"]\n",
                                   (round->dealer + i) % SEATS,
                                   tokeru_goita_glyph(round->moves[i].first),
                                   tokeru_goita_glyph(round->moves[i].attack));
}

char *tokeru_goita_record_text(const TokeruGoitaRecord *record)
{
    GString *text = g_string_new("version: 1.0\n");
    for (int seat = 0; seat < SEATS; seat++) {
        g_autoptr(GString) name = g_string_new(record->names[seat]);
        g_string_replace(name, "'", "''", 0);
        g_string_append_printf(text, "%s: '%s'\n", seat_keys[seat], name->str);
    }
    g_string_append(text, "log:\n");
    for (guint i = 0; i < record->rounds->len; i++)
        write_round(tokeru_goita_record_get(record, i), text);
    return g_string_free(text, FALSE);
}
