/* The game for two and the included words, through the model. */
#include "models/shiritori/analysis.h"
#include "models/shiritori/model.h"
#include "models/shiritori/pick-edits.h"
#include "models/shiritori/play.h"
#include "support/puzzles.h"
#include "support/support.h"

/* Only らっぱ and ごま win as the first word. */
#define FRUIT "りんご\nごりら\nらっぱ\nぱん\nごま\n"

enum {
    APPLE,
    GORILLA,
    TRUMPET,
    BREAD,
    SESAME,
};

static TokeruModel *start(bool remembers)
{
    TokeruModel *model = tokeru_model_new(TOKERU_TYPE_SHIRITORI_MODEL);
    if (remembers)
        tokeru_model_remember(model);
    tokeru_model_want(model, 1U << TOKERU_SHIRITORI_OPENINGS | 1U << TOKERU_SHIRITORI_REPLIES |
                                 1U << TOKERU_SHIRITORI_MOVE | 1U << TOKERU_SHIRITORI_REVIEW);
    tokeru_job_wait_for_all();
    return model;
}

static const void *value_of(TokeruModel *model, int index)
{
    tokeru_job_wait_for_all();
    return tokeru_model_get_result(model, index)->value;
}

static void say(TokeruModel *model, const char *text)
{
    const TokeruShiritoriTurn *turn = value_of(model, TOKERU_SHIRITORI_TURN);
    g_autoptr(GError) error = NULL;
    guint32 word = tokeru_shiritori_turn_complete_word(turn, text, &error);
    g_assert_no_error(error);
    tokeru_shiritori_say(model, turn, turn->played.length, word);
}

static void switch_off(TokeruModel *model, guint32 entry)
{
    tokeru_shiritori_switch_words(model, &entry, 1, false);
}

static void assert_game(TokeruModel *model, const char *expected)
{
    g_autofree char *game = tokeru_shiritori_turn_text(value_of(model, TOKERU_SHIRITORI_TURN), 0);
    g_assert_cmpstr(game, ==, expected);
}

static void test_verdicts_follow_the_words(void)
{
    TokeruModel *model = start(false);
    puzzle_paste(model, FRUIT);
    const TokeruShiritoriAnalysis *openings = value_of(model, TOKERU_SHIRITORI_OPENINGS);
    g_assert_cmpint(openings->verdicts->verdicts[APPLE], ==, TOKERU_SHIRITORI_LOSES);

    switch_off(model, SESAME);
    openings = value_of(model, TOKERU_SHIRITORI_OPENINGS);
    g_assert_cmpint(openings->verdicts->verdicts[APPLE], ==, TOKERU_SHIRITORI_WINS);
    tokeru_shiritori_follow_line(model,
                                 tokeru_shiritori_turn_list_entries(openings->turn, 0, APPLE));
    const TokeruShiritoriAnalysis *replies = value_of(model, TOKERU_SHIRITORI_REPLIES);
    g_assert_cmpuint(replies->groups->len, ==, 1);
    g_assert_cmpuint(g_array_index(replies->groups, TokeruShiritoriWordGroup, 0).word, ==, GORILLA);
    g_assert_cmpuint(g_array_index(replies->groups, TokeruShiritoriWordGroup, 0).reply, ==,
                     TRUMPET);

    switch_off(model, APPLE);
    replies = value_of(model, TOKERU_SHIRITORI_REPLIES);
    g_assert_true(replies->turn->cut);
    puzzle_close(model);
}

static void test_a_game_is_played_and_remembered(void)
{
    TokeruModel *model = start(true);
    puzzle_paste(model, FRUIT);
    tokeru_model_set(model, "opponent", TOKERU_SHIRITORI_LEVEL_PERFECT);
    say(model, "リン");
    assert_game(model, "りんご → ごま");
    const TokeruShiritoriMistake *mistake = value_of(model, TOKERU_SHIRITORI_REVIEW);
    g_assert_cmpuint(mistake->place, ==, 0);
    g_assert_true(mistake->better == TRUMPET || mistake->better == SESAME);
    tokeru_model_travel(model, -1);
    assert_game(model, "");
    tokeru_model_travel(model, 1);
    tokeru_shiritori_include_word(model, SESAME, true);
    puzzle_close(model);

    model = start(true);
    assert_game(model, "りんご → ごま");
    const TokeruShiritoriAnswer *answer = value_of(model, TOKERU_SHIRITORI_ANSWER);
    g_assert_cmpuint(answer->chain->length, ==, 2);
    tokeru_shiritori_include_word(model, SESAME, false);
    answer = value_of(model, TOKERU_SHIRITORI_ANSWER);
    g_assert_cmpuint(answer->chain->length, ==, 4);

    tokeru_model_set(model, "opener", TOKERU_SHIRITORI_COMPUTER_OPENS);
    const TokeruShiritoriTurn *turn = value_of(model, TOKERU_SHIRITORI_TURN);
    g_assert_cmpuint(turn->played.length, ==, 1);
    g_assert_true(turn->played.words[0] == TRUMPET || turn->played.words[0] == SESAME);
    puzzle_close(model);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/shiritori/game/verdicts", test_verdicts_follow_the_words);
    g_test_add_func("/shiritori/game/play", test_a_game_is_played_and_remembered);
    return support_run_with_data_folder();
}
