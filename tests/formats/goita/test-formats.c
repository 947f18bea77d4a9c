#include "formats/error.h"
#include "formats/goita/event.h"
#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "formats/goita/record.h"
#include "support/support.h"

#define DEAL "12345678,12345678,11112345,11112345,s1"
#define SEEN "xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1"
#define WHOLE_ROUND DEAL ",116,2p,3p,4p,127,2p,3p,4p,134,2p,3p,4p,158"
#define YAML_HANDS "hand: {p0: し香馬銀金角飛王, p1: し香馬銀金角飛玉, p2: 11112345, p3: 11112345}"

static void assert_says(GError **error, const char *words)
{
    g_assert_nonnull(*error);
    if (!strstr((*error)->message, words))
        g_test_fail_printf("“%s” does not say “%s”", (*error)->message, words);
    g_clear_error(error);
}

static void test_hands(void)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(4);
    TokeruGoitaHand hand;
    const char *alike[] = {"11123489", "玉王銀馬香しし歩", "１ １ １ ２ ３ ４ ８ ８",
                           "王、王,4,3,2,し,1,1"};
    for (size_t i = 0; i < G_N_ELEMENTS(alike); i++) {
        g_assert_true(tokeru_goita_parse_hand(alike[i], &deck, &hand, NULL));
        g_autofree char *digits = tokeru_goita_hand_digits(&hand);
        g_assert_cmpstr(digits, ==, "11123488");
    }
    const char *wrong[][2] = {{"11123889", "3 of 王, but the deck has only 2"},
                              {"111234567", "8 pieces, but this one has 9"},
                              {"111", "but this one has 3"},
                              {"1112345竜", "“竜” is not a piece"},
                              {"\xff", "is not a piece"}};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        GError *error = NULL;
        g_assert_false(tokeru_goita_parse_hand(wrong[i][0], &deck, &hand, &error));
        assert_says(&error, wrong[i][1]);
    }
}

static void test_decks(void)
{
    const struct {
        const char *text;
        int hand_size, players;
        const char *words;
    } wrong[] = {{"10,x", 1, 1, "“x” is not a count"},   {"10,-1", 1, 1, "“-1” is not a count"},
                 {"1,1,1,1,1,1,1,1,1", 1, 1, "8 kinds"}, {"100,29", 8, 4, "limit of 128 pieces"},
                 {"99999999999999999999", 8, 4, "128"},  {"10,4", 8, 2, "too small"},
                 {"100", 33, 1, "limit of 32"},          {"100", 0, 1, "at least one"},
                 {"100", 8, 5, "1 to 4 hands"},          {"", 8, 1, "too small"}};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        GError *error = NULL;
        TokeruGoitaDeck deck = {.hand_size = wrong[i].hand_size, .players = wrong[i].players};
        g_assert_false(tokeru_goita_parse_deck(wrong[i].text, &deck.pieces, &error) &&
                       tokeru_goita_check_deck(&deck, &error));
        assert_says(&error, wrong[i].words);
    }
    TokeruGoitaHand pieces;
    g_assert_true(tokeru_goita_parse_deck("３、 2，2", &pieces, NULL));
    g_autofree char *text = tokeru_goita_deck_text(&pieces);
    g_assert_cmpstr(text, ==, "3,2,2,0,0,0,0,0");
}

static void test_indexes_and_patterns(void)
{
    GError *error = NULL;
    mpz_t index;
    mpz_init(index);
    g_assert_true(tokeru_goita_parse_index("803,872,134", index, NULL));
    g_assert_cmpuint(mpz_get_ui(index), ==, 803872134);
    g_assert_false(tokeru_goita_parse_index("0", index, &error));
    assert_says(&error, "numbered from 1");
    mpz_clear(index);

    TokeruGoitaDeck deck = tokeru_goita_standard_deck(2);
    TokeruGoitaPattern pattern;
    g_assert_true(tokeru_goita_parse_pattern("12345678 / 11112345", &deck, &pattern, NULL));
    g_assert_cmpint(pattern.hands[1].count[TOKERU_GOITA_PAWN], ==, 4);
    g_assert_false(tokeru_goita_parse_pattern("12345678", &deck, &pattern, &error));
    assert_says(&error, "2 hands, but this one has 1");
}

static void test_events(void)
{
    const char *cases[][2] = {{"partner:9>=1", "partner:王>=1"},
                              {" Us ： 歩 ≦ １０", "us:し<=10"},
                              {"everyone:5==0", "everyone:金=0"}};
    TokeruGoitaEvents events = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(tokeru_goita_parse_event(cases[i][0], &events, NULL));
        g_autofree char *text = tokeru_goita_event_text(&events.events[i]);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
    const char *wrong[][2] = {{"me", "WHO:PIECE OP N"},  {"you:1=1", "“you:1=1”: WHO must"},
                              {"me:0=1", "not a piece"}, {"me:=1", "not a piece"},
                              {"me:1=>1", "OP must"},    {"me:1=-1", "N must"}};
    GError *error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_assert_false(tokeru_goita_parse_event(wrong[i][0], &events, &error));
        assert_says(&error, wrong[i][1]);
    }
    while (tokeru_goita_parse_event("me:1=1", &events, &error))
        g_assert_cmpint(events.length, <=, TOKERU_GOITA_MOST_EVENTS);
    assert_says(&error, "limited to 64");
}

static void test_histories(void)
{
    TokeruGoitaRound round = {0};
    g_assert_true(tokeru_goita_parse_history(
        "王飛角金銀馬香し, 12345679，11112345,11112345,S1,1し馬,2P,３ｐ,431,", &round, NULL));
    g_autofree char *text = tokeru_goita_history_text(&round, round.length);
    g_assert_cmpstr(text, ==, DEAL ",113,2p,3p,431");

    const char *wrong[][2] = {
        {"12345678", "four hands and the dealer"},
        {"12345678,1234567,11112345,11112345,s1", "Hand of seat 2"},
        {"12345678,12345678,11112348,11112345,s1", "not a deck. That makes 3 of 王"},
        {"12345678,12345678,11112345,11112345,s5", "“s5” names no dealer"},
        {DEAL ",1p", "Move 1 (1p): Seat 1 leads and cannot pass"},
        {DEAL ",213", "Seat 2 moves out of turn"},
        {DEAL ",111", "Seat 1 has no し left"},
        {DEAL ",118", "cannot attack with a king"},
        {DEAL ",112,283", "Move 2 (283): 王 does not stop 香"},
        {DEAL ",116,2p,361", "Seat 3 holds no 角"},
        {DEAL ",1", "A move is a seat"},
        {DEAL ",113,23", "Move 2 (23): Seat 2 has laid one piece, and its attack is missing"},
        {SEEN, "The hand of seat 1 is hidden"},
        {WHOLE_ROUND ",2p", "Move 14 (2p): The round has ended"},
        {"22334455,55667788,11111124,11112334,s1,123", "seat 3 declares"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        GError *error = NULL;
        g_assert_false(tokeru_goita_parse_history(wrong[i][0], &round, &error));
        assert_says(&error, wrong[i][1]);
    }
}

static void test_seen_histories(void)
{
    const char *alike[] = {SEEN ",1x3",
                           "????????,王飛角金銀馬香し,XXXXXXXX,ｘｘｘｘｘｘｘｘ,s1,1？馬",
                           DEAL ",113", SEEN ",113"};
    TokeruGoitaSeen seen = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(alike); i++) {
        g_assert_true(tokeru_goita_parse_seen(alike[i], &seen, NULL));
        g_autofree char *text = tokeru_goita_seen_text(&seen);
        g_assert_cmpstr(text, ==, SEEN ",1x3");
    }
    const char *wrong[][2] = {
        {"x,x,x,x,s1", "Give the hand of one seat"},
        {SEEN ",1x6,2p,361", "Move 3 (361): No deal lets seat 3"},
        {SEEN ",1x8", "Move 1 (1x8): Seat 1 cannot attack with a king"},
        {SEEN ",1x3,2p,3x1", "Move 3 (3x1): Seat 3 stops an attack"},
        {SEEN ",1x3,2x1", "Move 2 (2x1): Seat 2 knows its own pieces"},
        {SEEN ",1x3,3p", "Move 2 (3p): Seat 3 moves out of turn"},
        {"x,12345677,x,x,s1,1x8,2p,381", "Move 3 (381): No deal lets seat 3"},
        {"x,22345677,x,x,s1,1x1,2p,311,4p,111,2p,311,4p,111,2p,311", "Move 11 (311): No deal"},
        {WHOLE_ROUND, "The round has ended"},
        {"11111xxx,12345678,x,11111xxx,s1", "in which seat 4 has 5 し"},
        {"11111xxx,22345678,11111xxx,x,s1", "in which seat 3 has 5 し"},
        {"xxxししししし,22345678,x,x,s1,1x3,2p,3p,4p,1x4,2p,3p,4p,1x5,2p,3p,4p,1x6",
         "Move 13 (1x6): No deal"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        GError *error = NULL;
        g_assert_false(tokeru_goita_parse_seen(wrong[i][0], &seen, &error));
        assert_says(&error, wrong[i][1]);
    }
}

static TokeruGoitaRecord *read_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(TokeruText) decoded = tokeru_text_decode(bytes, NULL, NULL);
    return tokeru_goita_read_record(decoded, false, NULL, error);
}

static void assert_round(const TokeruGoitaRecord *record, int index, const char *history,
                         const char *error)
{
    const TokeruGoitaRecordedRound *recorded =
        &g_array_index(record->rounds, TokeruGoitaRecordedRound, index);
    g_autofree char *text = tokeru_goita_history_text(&recorded->round, recorded->round.length);
    g_assert_cmpstr(tokeru_goita_has_deal(&recorded->round) ? text : NULL, ==, history);
    g_assert_cmpstr(recorded->error, ==, error);
}

static void test_yaml_record(void)
{
    g_autoptr(TokeruGoitaRecord) record = read_text(
        "\uFEFFp1: 花子\nlog:\n"
        "- {" YAML_HANDS ", uchidashi: 0, score: [20, 0], game: [[0, し, 馬], ['3', 馬, し]]}\n"
        "- {" YAML_HANDS ", uchidashi: 0, game: [[0, し, 角], [2, 角, し]]}\n"
        "- {" YAML_HANDS ", uchidashi: 4}\n"
        "- {" YAML_HANDS ", uchidashi: 0, game: }\n",
        NULL);
    g_assert_cmpstr(record->names[1], ==, "花子");
    g_assert_cmpint(g_array_index(record->rounds, TokeruGoitaRecordedRound, 0).score[0], ==, 20);
    assert_round(record, 0, DEAL ",113,2p,3p,431", NULL);
    assert_round(record, 1, DEAL ",116", "line 4, round 2: Move 2: Seat 3 holds no 角.");
    assert_round(record, 2, NULL,
                 "line 5, round 3: “uchidashi” must be the dealer's seat, from 0 to 3.");
    assert_round(record, 3, DEAL, NULL);
}

static void test_file_of_histories(void)
{
    g_autoptr(TokeruGoitaRecord) record =
        read_text("# note: two rounds\r\n" WHOLE_ROUND "\r\n\r\n" DEAL ",1p\r\n", NULL);
    assert_round(record, 0, WHOLE_ROUND, NULL);
    assert_round(record, 1, DEAL, "line 4, round 2: Move 1 (1p): Seat 1 leads and cannot pass.");
}

static void test_histories_from_a_spreadsheet(void)
{
    g_autoptr(TokeruGoitaRecord) record = read_text(
        "sep=;\n\"12345678\";12345679;11112345;11112345;\"s1\";113;;\n;;;;\n\"" DEAL "\"\n", NULL);
    g_assert_cmpuint(record->rounds->len, ==, 2);
    assert_round(record, 0, DEAL ",113", NULL);
    assert_round(record, 1, DEAL, NULL);
}

static void test_titles_are_skipped(void)
{
    const char *titles[] = {"Club night\n\n", "ごいた会 5月3日\n\n",
                            "Club night: 3 May, 19:00\nHall\n", "round,history\n\n"};
    const char *bodies[] = {DEAL ",113\n" DEAL ",1p\n",
                            "log: [{" YAML_HANDS ", uchidashi: 0, game: [[0, し, 馬]]},\n  {}]\n"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(titles); i++) {
        g_autofree char *text = g_strconcat(titles[i / 2], bodies[i % 2], NULL);
        g_autoptr(TokeruGoitaRecord) record = read_text(text, NULL);
        assert_round(record, 0, DEAL ",113", NULL);
        g_assert_true(
            g_str_has_prefix(tokeru_goita_record_get(record, 1)->error, "line 4, round 2"));
        g_assert_true(g_str_has_prefix(record->notice, "line 1: "));
    }
    g_autoptr(TokeruGoitaRecord) dated = read_text("Date: 3 May\nPlace: Ushitsu\n" DEAL "\n", NULL);
    assert_round(dated, 0, DEAL, NULL);
    g_assert_nonnull(strstr(dated->notice, "down to line 2"));
    g_autoptr(TokeruGoitaRecord) keyed =
        read_text("club:\n  p0: A\nlog: [{" YAML_HANDS ", uchidashi: 0}]\n", NULL);
    assert_round(keyed, 0, DEAL, NULL);
    g_assert_null(keyed->notice);
}

static void test_broken_cell_is_no_comment(void)
{
    g_autoptr(TokeruGoitaRecord) record =
        read_text("#" DEAL "\n" DEAL "\n#REF!,12345678,11112345,11112345,s1\n", NULL);
    g_assert_cmpuint(record->rounds->len, ==, 2);
    g_assert_true(g_str_has_prefix(tokeru_goita_record_get(record, 1)->error, "line 3, round 2"));
}

static void test_seen_history_below_a_title(void)
{
    char titled[] = "Club night\n" SEEN ",1x3\n", open[] = "x marks the spot\n" DEAL "\n";
    g_autofree char *notice = NULL;
    g_assert_null(tokeru_goita_find_seen_history(&(TokeruText){open, strlen(open)}, &notice));
    g_autofree char *history =
        tokeru_goita_find_seen_history(&(TokeruText){titled, strlen(titled)}, &notice);
    g_assert_cmpstr(g_strstrip(history), ==, SEEN ",1x3");
    g_assert_nonnull(strstr(notice, "Club night"));
}

static void test_record_ends_after_a_stop(void)
{
    const char *halves[] = {"[3, 馬]", "[3, 馬, '']", "[3, 馬, null]"};
    for (size_t i = 0; i < G_N_ELEMENTS(halves); i++) {
        g_autofree char *text = g_strconcat(
            "log: [{" YAML_HANDS ", uchidashi: 0, game: [[0, し, 馬], ", halves[i], "]}]", NULL);
        g_autoptr(TokeruGoitaRecord) record = read_text(text, NULL);
        assert_round(
            record, 0, DEAL ",113",
            "line 1, round 1: Move 2: Seat 4 has laid one piece, and its attack is missing.");
    }
}

static void test_written_record_reads_back(void)
{
    g_autoptr(TokeruGoitaRecord) record = read_text(WHOLE_ROUND "\n" DEAL "\n", NULL);
    record->names[2] = g_strdup("O'Hara: #1");
    g_autofree char *text = tokeru_goita_record_text(record);
    g_autoptr(TokeruGoitaRecord) again = read_text(text, NULL);
    assert_round(again, 0, WHOLE_ROUND, NULL);
    assert_round(again, 1, DEAL, NULL);
    g_assert_cmpstr(again->names[2], ==, record->names[2]);
}

static void test_files_that_are_refused(void)
{
    GError *error = NULL;
    g_assert_null(read_text("a: 1\nb: 2\n", &error));
    assert_says(&error, "no rounds");
    g_assert_null(read_text("hello\n", &error));
    assert_says(&error, "four hands");

    g_autoptr(GString) many = g_string_new(NULL);
    for (int i = 0; i <= TOKERU_GOITA_MOST_ROUNDS; i++)
        g_string_append(many, DEAL "\n");
    g_assert_null(read_text(many->str, &error));
    assert_says(&error, "line 10001: a file may hold up to 10,000 rounds");
    g_autofree char *huge = g_strnfill(TOKERU_GOITA_RECORD_LIMIT + 1, '1');
    g_assert_null(read_text(huge, &error));
    g_assert_error(error, TOKERU_ERROR, TOKERU_ERROR_LIMIT);
    g_clear_error(&error);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/goita/hands", test_hands);
    g_test_add_func("/goita/decks", test_decks);
    g_test_add_func("/goita/indexes-and-patterns", test_indexes_and_patterns);
    g_test_add_func("/goita/events", test_events);
    g_test_add_func("/goita/histories", test_histories);
    g_test_add_func("/goita/record/yaml", test_yaml_record);
    g_test_add_func("/goita/record/histories", test_file_of_histories);
    g_test_add_func("/goita/record/spreadsheet", test_histories_from_a_spreadsheet);
    g_test_add_func("/goita/record/refused", test_files_that_are_refused);
    g_test_add_func("/goita/histories/seen", test_seen_histories);
    g_test_add_func("/goita/record/titles", test_titles_are_skipped);
    g_test_add_func("/goita/record/broken-cell", test_broken_cell_is_no_comment);
    g_test_add_func("/goita/record/seen-title", test_seen_history_below_a_title);
    g_test_add_func("/goita/record/half-move", test_record_ends_after_a_stop);
    g_test_add_func("/goita/record/written", test_written_record_reads_back);
    return g_test_run();
}
