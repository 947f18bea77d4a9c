#include "formats/goita/history.h"
#include "formats/json.h"
#include "models/goita/browse.h"
#include "models/goita/counts.h"
#include "models/goita/match.h"
#include "models/goita/model.h"
#include "models/goita/play.h"
#include "models/goita/review.h"
#include "models/saved.h"
#include "solvers/goita/advice.h"
#include "support/puzzles.h"
#include "support/support.h"

#define DEAL "12345678,12345678,11112345,11112345,s1"
#define BOTH_KINGS "11234588,11234567,11123456,11123457,s1,181,2p,3p,4p,128"

static TokeruGoitaModel *start_model(guint wanted)
{
    TokeruGoitaModel *model = TOKERU_GOITA_MODEL(tokeru_model_new(TOKERU_TYPE_GOITA_MODEL));
    tokeru_model_want(TOKERU_MODEL(model), wanted);
    tokeru_job_wait_for_all();
    return model;
}

static const void *value_of(TokeruGoitaModel *model, int index)
{
    return tokeru_model_get_result(TOKERU_MODEL(model), index)->value;
}

static void set_deck(TokeruGoitaModel *model, TokeruGoitaDeck deck)
{
    tokeru_goita_set_deck(TOKERU_MODEL(model), &deck);
}

static void test_answers_follow_their_input(void)
{
    TokeruGoitaModel *model = start_model(1 << TOKERU_GOITA_COUNTS | 1 << TOKERU_GOITA_MOVES);
    const void *moves = value_of(model, TOKERU_GOITA_MOVES);
    g_assert_nonnull(moves);
    g_assert_null(value_of(model, TOKERU_GOITA_ODDS));

    set_deck(model, tokeru_goita_standard_deck(2));
    set_deck(model, tokeru_goita_standard_deck(1));
    g_assert_null(value_of(model, TOKERU_GOITA_COUNTS));
    g_assert_true(value_of(model, TOKERU_GOITA_MOVES) == moves);
    tokeru_job_wait_for_all();
    g_assert_cmpint(((const TokeruGoitaCounts *)value_of(model, TOKERU_GOITA_COUNTS))->deck.players,
                    ==, 1);

    set_deck(model, (TokeruGoitaDeck){{{3}}, 8, 1});
    tokeru_job_wait_for_all();
    g_assert_nonnull(strstr(
        tokeru_model_get_result(TOKERU_MODEL(model), TOKERU_GOITA_COUNTS)->problem, "too small"));
    g_assert_finalize_object(model);
}

static void test_stopped_check_says_so(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(0);
    tokeru_model_run(TOKERU_MODEL(model), TOKERU_GOITA_CHECK);
    tokeru_model_stop(TOKERU_MODEL(model));
    tokeru_job_wait_for_all();
    const TokeruGoitaCheck *check = value_of(model, TOKERU_GOITA_CHECK);
    g_assert_true(tokeru_model_get_result(TOKERU_MODEL(model), TOKERU_GOITA_CHECK)->stopped);
    g_assert_true(!check || !check->agrees);
}

static void test_browser_finds_a_pattern(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(1 << TOKERU_GOITA_LISTING);
    TokeruGoitaPattern deal = tokeru_goita_model_get_state(model)->round.deal;
    tokeru_goita_model_locate(model, &deal);
    tokeru_job_wait_for_all();
    const TokeruGoitaListing *listing = tokeru_rows_get_data(value_of(model, TOKERU_GOITA_LISTING));
    g_assert_cmpmem(&listing->patterns[listing->wanted_row], sizeof deal, &deal, sizeof deal);
}

static void write_rows(const void *rows, TokeruWriter *writer)
{
    tokeru_rows_write_csv(rows, NULL, writer);
}

static void test_table_and_stream_agree(void)
{
    for (int players = 1; players <= TOKERU_GOITA_SEATS; players += 3) {
        TokeruGoitaDeck deck = tokeru_goita_standard_deck(players);
        g_autoptr(TokeruRows) rows =
            tokeru_goita_listing_rows(&deck, &(TokeruGoitaIndex){"950"}, NULL, NULL);
        const TokeruGoitaListing *listing = tokeru_rows_get_data(rows);
        g_autofree char *table = tokeru_write_to_string(write_rows, rows);
        g_autofree char *stream =
            tokeru_write_to_string(tokeru_goita_range_write_csv, &listing->range);
        g_assert_cmpstr(table, ==, stream);
        double estimate = (double)tokeru_goita_range_estimate_bytes(&listing->range);
        g_assert_cmpfloat_with_epsilon(estimate / (double)strlen(stream), 1, 0.1);
    }
}

static void test_filter_keeps_hands_that_hold(void)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(1);
    g_autoptr(TokeruRows) rows =
        tokeru_goita_listing_rows(&deck, &(TokeruGoitaIndex){"1"}, NULL, NULL);
    g_autofree char *key = tokeru_search_key("しシ歩１1");
    g_autoptr(GArray) order =
        tokeru_arrangement_compute(&(TokeruArrangement){rows, .filter = key}, NULL);
    g_assert_cmpuint(order->len, ==, 117);
}

static void test_playing_keeps_or_leaves_the_record(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(0);
    puzzle_paste(model, DEAL ",113,2p,3p,431");
    tokeru_goita_go_to(TOKERU_MODEL(model), 1);
    tokeru_goita_make_move(TOKERU_MODEL(model), TOKERU_GOITA_PASS);
    g_assert_cmpint(tokeru_goita_model_get_state(model)->round.length, ==, 4);
    tokeru_goita_make_move(TOKERU_MODEL(model),
                           (TokeruGoitaMove){false, TOKERU_GOITA_KNIGHT, TOKERU_GOITA_PAWN});
    g_assert_cmpint(tokeru_goita_model_get_state(model)->round.length, ==, 3);
    tokeru_goita_choose_round(TOKERU_MODEL(model), 0);
    g_assert_cmpint(tokeru_goita_model_get_state(model)->round.length, ==, 4);
}

static void test_stepping_is_one_step_to_undo(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(0);
    puzzle_paste(model, DEAL ",113,2p,3p,431");
    tokeru_goita_go_to(TOKERU_MODEL(model), 3);
    tokeru_goita_go_to(TOKERU_MODEL(model), 2);
    tokeru_model_travel(TOKERU_MODEL(model), -1);
    g_assert_cmpint(tokeru_goita_model_get_state(model)->round.length, ==, 4);
    g_assert_cmpint(tokeru_goita_model_get_state(model)->shown, ==, 4);
}

static void test_strict_king_cuts_the_round(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(0);
    g_autoptr(GString) notices = g_string_new(NULL);
    g_signal_connect_swapped(model, "notice", G_CALLBACK(g_string_append), notices);
    puzzle_paste(model, BOTH_KINGS);
    tokeru_model_set(TOKERU_MODEL(model), "strict_king", true);
    g_assert_nonnull(strstr(notices->str, "Move 5"));
    g_assert_cmpint(tokeru_goita_model_get_state(model)->shown, ==, 4);
}

static void write_object(const void *state, TokeruWriter *writer)
{
    tokeru_json_begin_object(writer, NULL);
    tokeru_saved_write_settings(tokeru_goita_settings, state, writer);
    tokeru_goita_state_kind.write(state, writer);
    tokeru_json_end_object(writer);
}

static void *read_object(char *json, GError **error)
{
    g_autoptr(TokeruTree) tree =
        tokeru_tree_from_json(&(TokeruText){json, strlen(json)}, NULL, NULL);
    return tokeru_goita_state_kind.read(tokeru_node_item(tokeru_tree_documents(tree), 0), error);
}

static void test_saved_state(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(0);
    puzzle_paste(model, "no deal,s1\n" DEAL ",113\n" DEAL ",1p\n");
    set_deck(model, (TokeruGoitaDeck){{{3, 1}}, 2, 2});
    g_autofree char *saved =
        tokeru_write_to_string(write_object, tokeru_goita_model_get_state(model));
    TokeruGoitaState *loaded = read_object(saved, NULL);
    g_assert_cmpint(loaded->chosen_round, ==, 1);
    g_assert_cmpint(loaded->deck.pieces.count[TOKERU_GOITA_PAWN], ==, 3);
    g_autofree char *again = tokeru_write_to_string(write_object, loaded);
    g_assert_cmpstr(saved, ==, again);
    tokeru_state_unref(loaded);

    g_autoptr(GString) damaged = g_string_new(saved);
    g_autoptr(GError) error = NULL;
    g_string_replace(damaged, "113", "118", 1);
    g_assert_null(read_object(damaged->str, &error));
    g_assert_nonnull(error);
}

/* Does whatever is asked of the user, with the first legal move. */
static void act_as_user(TokeruModel *model)
{
    const TokeruGoitaMatch *match =
        &((const TokeruGoitaState *)tokeru_model_get_state(model))->match;
    TokeruGoitaSeen seen = tokeru_goita_match_seen_by(match, TOKERU_GOITA_USER);
    TokeruGoitaMove moves[TOKERU_GOITA_MOST_CHOICES];
    TokeruGoitaStage stage = tokeru_goita_match_stage(match);
    if (stage == TOKERU_GOITA_PLAYING && tokeru_goita_list_seen_moves(&seen, moves) > 0)
        tokeru_goita_play_in_match(model, moves[0]);
    else if (stage == TOKERU_GOITA_CHOOSING)
        tokeru_goita_choose_at_five(model, true);
    else
        tokeru_goita_deal_next_round(model);
    tokeru_job_wait_for_all();
}

static void test_match_is_played_and_remembered(void)
{
    g_autoptr(TokeruGoitaModel) goita = start_model(1 << TOKERU_GOITA_COMPUTER);
    TokeruModel *model = TOKERU_MODEL(goita);
    tokeru_model_set(model, "at_once", true);
    act_as_user(model);
    g_assert_cmpint(tokeru_goita_model_get_state(goita)->match.rounds[0].length, ==, 4);
    tokeru_model_travel(model, -1);
    g_assert_cmpint(tokeru_goita_model_get_state(goita)->match.rounds[0].length, ==, 0);

    const TokeruGoitaState *state;
    while (tokeru_goita_match_stage(&(state = tokeru_goita_model_get_state(goita))->match) !=
           TOKERU_GOITA_MATCH_OVER) {
        g_autofree char *saved = tokeru_write_to_string(write_object, state);
        TokeruGoitaState *loaded = read_object(saved, NULL);
        g_autofree char *again = tokeru_write_to_string(write_object, loaded);
        g_assert_cmpstr(saved, ==, again);
        tokeru_state_unref(loaded);
        g_assert_false(tokeru_goita_computer_is_to_act(state));
        act_as_user(model);
    }
    g_assert_true(tokeru_goita_open_match_record(model));
    state = tokeru_goita_model_get_state(goita);
    TokeruGoitaSummary summary = tokeru_goita_find_match(state->record, state->chosen_round);
    g_assert_cmpint(summary.rounds, ==, state->match.length);
    g_assert_cmpint(MAX(summary.points[0], summary.points[1]), >=, TOKERU_GOITA_GAME_POINTS);
}

static void test_advice_follows_the_entries(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(0);
    puzzle_paste(model, "xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x2\n");
    tokeru_goita_enter_move(TOKERU_MODEL(model), TOKERU_GOITA_PASS);
    tokeru_goita_enter_move(TOKERU_MODEL(model), (TokeruGoitaMove){false, TOKERU_GOITA_KING, 0});
    tokeru_model_want(TOKERU_MODEL(model), 1 << TOKERU_GOITA_ADVICE);
    tokeru_job_wait_for_all();
    g_assert_cmpint(tokeru_goita_model_get_state(model)->seen.length, ==, 2);
    g_assert_null(value_of(model, TOKERU_GOITA_ADVICE));
    tokeru_goita_take_back_entry(TOKERU_MODEL(model));
    tokeru_job_wait_for_all();
    g_assert_cmpint(((const TokeruGoitaAdvice *)value_of(model, TOKERU_GOITA_ADVICE))->choices, ==,
                    7);
}

static void test_usual_question_keeps_the_hand(void)
{
    g_autoptr(TokeruGoitaModel) model = start_model(1 << TOKERU_GOITA_ODDS);
    tokeru_goita_ask_usual(TOKERU_MODEL(model), &tokeru_goita_usual_questions[1]);
    tokeru_job_wait_for_all();
    const TokeruGoitaOdds *odds = value_of(model, TOKERU_GOITA_ODDS);
    g_assert_cmpint(mpq_cmp_ui(odds->probability, 2156, 58435), ==, 0);
    g_assert_cmpint(tokeru_goita_hand_size(&tokeru_goita_model_get_state(model)->hand), ==, 8);
}

static void test_recognises_its_files(void)
{
    const TokeruStateKind *kind = &tokeru_goita_state_kind;
    g_assert_cmpint(kind->recognise("a.txt", "# mine\n" DEAL ",113\n"), ==, TOKERU_FIT_CERTAIN);
    g_assert_cmpint(kind->recognise("a.yaml", "log:\n - uchidashi: 1"), ==, TOKERU_FIT_CERTAIN);
    g_assert_cmpint(kind->recognise("a.csv", "12345678,12345678\n"), ==, TOKERU_FIT_NONE);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/goita/model/answers", test_answers_follow_their_input);
    g_test_add_func("/goita/model/stop", test_stopped_check_says_so);
    g_test_add_func("/goita/browse/find", test_browser_finds_a_pattern);
    g_test_add_func("/goita/browse/csv", test_table_and_stream_agree);
    g_test_add_func("/goita/browse/filter", test_filter_keeps_hands_that_hold);
    g_test_add_func("/goita/state/play", test_playing_keeps_or_leaves_the_record);
    g_test_add_func("/goita/state/stepping", test_stepping_is_one_step_to_undo);
    g_test_add_func("/goita/state/strict-king", test_strict_king_cuts_the_round);
    g_test_add_func("/goita/state/saved", test_saved_state);
    g_test_add_func("/goita/state/recognise", test_recognises_its_files);
    g_test_add_func("/goita/state/usual-question", test_usual_question_keeps_the_hand);
    g_test_add_func("/goita/match", test_match_is_played_and_remembered);
    g_test_add_func("/goita/advice", test_advice_follows_the_entries);
    return g_test_run();
}
