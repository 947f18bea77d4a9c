#include "models/shiritori/play.h"

#include <glib/gi18n-lib.h>

#define NO_WORD TOKERU_SHIRITORI_NO_WORD
#define THINKING_SECONDS 2.0

bool tokeru_shiritori_is_users_place(const TokeruShiritoriState *state, guint32 place)
{
    return place % 2 == (state->opener == TOKERU_SHIRITORI_COMPUTER_OPENS);
}

static TokeruShiritoriAdvice *advise(const TokeruRequest *request, bool for_user,
                                     TokeruProgress *progress)
{
    const TokeruShiritoriState *state = request->state;
    const TokeruShiritoriTurn *turn = request->needed[TOKERU_SHIRITORI_TURN];
    TokeruShiritoriAdvice advice = {NO_WORD};
    if (tokeru_shiritori_is_users_place(state, turn->played.length) != for_user)
        return g_memdup2(&advice, sizeof advice);

    TokeruShiritoriLevel level = for_user ? TOKERU_SHIRITORI_LEVEL_PERFECT : state->level;
    g_autoptr(TokeruProgress) step = tokeru_progress_new_step(progress, 0, 0);
    /* A win that was proved must not slip for want of time, and the search is sure to find it. */
    if (level == TOKERU_SHIRITORI_LEVEL_EASY)
        tokeru_progress_stop(step);
    else if (for_user || turn->cut || !tokeru_shiritori_state_list(state)->picks.computer_has_win)
        tokeru_progress_set_time_limit(step, THINKING_SECONDS);
    TokeruShiritoriWinnerQuery query = {turn->played, .one_win_is_enough = true,
                                        .budget = TOKERU_SHIRITORI_WINNER_BUDGET};
    g_autoptr(TokeruShiritoriVerdicts) verdicts =
        tokeru_shiritori_winner(turn->lexicon->list, query, step);
    advice.word = tokeru_shiritori_choose_word(turn->lexicon->list, turn->played, verdicts, level,
                                               g_random_int());
    advice.verdict = tokeru_shiritori_verdict_of(verdicts, advice.word);
    return g_memdup2(&advice, sizeof advice);
}

void *tokeru_shiritori_find_move(const TokeruRequest *request, TokeruProgress *progress,
                                 GError **error)
{
    return advise(request, false, progress);
}

void *tokeru_shiritori_find_hint(const TokeruRequest *request, TokeruProgress *progress,
                                 GError **error)
{
    return advise(request, true, progress);
}

void *tokeru_shiritori_find_review(const TokeruRequest *request, TokeruProgress *progress,
                                   GError **error)
{
    const TokeruShiritoriTurn *turn = request->needed[TOKERU_SHIRITORI_TURN];
    TokeruShiritoriMistake mistake = {0, NO_WORD};
    if (turn->next->len == 0 && turn->played.length > 0)
        mistake = tokeru_shiritori_find_mistake(turn->lexicon->list, turn->played, THINKING_SECONDS,
                                                progress);
    return g_memdup2(&mistake, sizeof mistake);
}

/* Takes `entries`. */
static TokeruShiritoriState *copy_with_game(TokeruModel *model, GArray *entries,
                                            bool computer_has_win)
{
    TokeruShiritoriState *next = tokeru_model_copy_state(model);
    TokeruShiritoriPicks *picks = &tokeru_shiritori_state_list(next)->picks;
    tokeru_shiritori_picks_set(picks, TOKERU_SHIRITORI_SAID, entries);
    picks->computer_has_win = computer_has_win;
    return next;
}

void tokeru_shiritori_play_move(TokeruModel *model)
{
    const TokeruShiritoriAdvice *move =
        tokeru_model_get_result(model, TOKERU_SHIRITORI_MOVE)->value;
    const TokeruShiritoriTurn *turn = tokeru_model_get_result(model, TOKERU_SHIRITORI_TURN)->value;
    if (!move || move->word == NO_WORD)
        return;
    GArray *entries = tokeru_shiritori_turn_list_entries(turn, turn->played.length, move->word);
    tokeru_model_amend(model,
                       copy_with_game(model, entries, move->verdict == TOKERU_SHIRITORI_WINS));
}

void tokeru_shiritori_say(TokeruModel *model, const TokeruShiritoriTurn *turn, guint32 length,
                          guint32 word)
{
    bool has_win =
        length == turn->played.length && !turn->cut &&
        tokeru_shiritori_state_list(tokeru_model_get_state(model))->picks.computer_has_win;
    GArray *entries = tokeru_shiritori_turn_list_entries(turn, length, word);
    tokeru_model_edit(model, copy_with_game(model, entries, has_win));
}

void tokeru_shiritori_start_game(TokeruModel *model)
{
    tokeru_model_edit(model, copy_with_game(model, NULL, false));
}

bool tokeru_shiritori_user_won(const TokeruShiritoriState *state, const TokeruShiritoriTurn *turn)
{
    return tokeru_shiritori_is_users_place(state, turn->played.length) ==
           tokeru_shiritori_turn_is_closed(turn);
}

const char *tokeru_shiritori_turn_headline(const TokeruShiritoriState *state,
                                           const TokeruShiritoriTurn *turn)
{
    if (turn->next->len > 0)
        return tokeru_shiritori_is_users_place(state, turn->played.length)
                   ? _("Your turn")
                   : _("The computer’s turn");
    if (turn->played.length == 0)
        return _("No game");
    return tokeru_shiritori_user_won(state, turn) ? _("You win") : _("The computer wins");
}

char *tokeru_shiritori_describe_turn(const TokeruShiritoriTurn *turn)
{
    const TokeruShiritoriWord *last = tokeru_shiritori_turn_last_word(turn);
    if (!last)
        return g_strdup(turn->next->len ? _("Any word of the list may come first.")
                                        : _("The list has no word to play."));
    if (turn->next->len > 0)
        return g_strdup_printf(_("After “%s” comes a word that begins with %s."), last->name,
                               turn->lexicon->list->letters[last->tail]);
    if (tokeru_shiritori_turn_is_closed(turn))
        return g_strdup_printf(_("“%s” ends in ン, so the game is over."), last->name);
    return g_strdup_printf(_("No word that begins with %s is left."),
                           turn->lexicon->list->letters[last->tail]);
}

char *tokeru_shiritori_describe_mistake(const TokeruShiritoriState *state,
                                        const TokeruShiritoriTurn *turn,
                                        const TokeruShiritoriMistake *mistake)
{
    const TokeruShiritoriWord *words = turn->lexicon->list->words;
    bool user_won = tokeru_shiritori_user_won(state, turn);
    guint32 place = MIN(mistake->place, turn->played.length - 1);
    const char *said = words[turn->played.words[place]].name;
    if (mistake->better != NO_WORD)
        return g_strdup_printf(user_won
                                   ? _("The computer lost the game with “%s”. “%s” would have won.")
                                   : _("You lost the game with “%s”. “%s” would have won."),
                               said, words[mistake->better].name);
    if (mistake->place > 0)
        return g_strdup_printf(
            _("The game was settled by “%s” at the latest. What came before is not decided."),
            said);
    return g_strdup(user_won ? _("The computer never had a winning word: you made no mistake.")
                             : _("You never had a winning word in this game."));
}

char *tokeru_shiritori_describe_hint(const TokeruShiritoriTurn *turn,
                                     const TokeruShiritoriAdvice *hint)
{
    const char *name = turn->lexicon->list->words[hint->word].name;
    if (hint->verdict == TOKERU_SHIRITORI_WINS)
        return g_strdup_printf(_("“%s” is proved to win."), name);
    if (hint->verdict == TOKERU_SHIRITORI_UNDECIDED)
        return g_strdup_printf(_("No win was found in time. Try “%s”, which is not decided."),
                               name);
    return g_strdup_printf(_("Every word loses against best play. Try “%s”, and hope for a slip."),
                           name);
}
