#include "models/gomoku/edits.h"

#include "solvers/gomoku/forbidden.h"

static const TokeruGomokuState *state_of(TokeruModel *model)
{
    return tokeru_model_get_state(model);
}

static const TokeruGomokuStudy *study_of(TokeruModel *model)
{
    return state_of(model)->study;
}

/* Takes `study`. NULL where that is NULL, or a diagram is on show in its place. */
static TokeruGomokuState *with_study(TokeruModel *model, TokeruGomokuStudy *study)
{
    g_autoptr(TokeruGomokuStudy) taken = study;
    if (!study || state_of(model)->exhibit)
        return NULL;
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    tokeru_gomoku_state_take_study(next, g_steal_pointer(&taken));
    return next;
}

static void edit_study(TokeruModel *model, TokeruGomokuStudy *study, const char *activity)
{
    TokeruGomokuState *next = with_study(model, study);
    if (next)
        tokeru_model_edit_as(model, next, activity);
}

static TokeruGomokuState *with_move(TokeruModel *model, TokeruGomokuPoint point)
{
    const TokeruGomokuStudy *study = study_of(model);
    TokeruGomokuMove move = {point, study->position.to_move};
    return tokeru_gomoku_state_is_open(state_of(model))
               ? with_study(model, tokeru_gomoku_study_play(study, move))
               : NULL;
}

void tokeru_gomoku_play(TokeruModel *model, TokeruGomokuPoint point)
{
    TokeruGomokuState *next =
        tokeru_gomoku_state_awaits_computer(state_of(model)) ? NULL : with_move(model, point);
    if (!next)
        return;
    next->focus.reply_due = true;
    tokeru_model_edit(model, next);
}

void tokeru_gomoku_play_computer(TokeruModel *model, TokeruGomokuPoint point)
{
    TokeruGomokuState *next = point == TOKERU_GOMOKU_NO_POINT ? NULL : with_move(model, point);
    if (next)
        tokeru_model_amend(model, next);
}

void tokeru_gomoku_play_line(TokeruModel *model, const GArray *moves)
{
    TokeruGomokuStudy *study = tokeru_gomoku_study_ref(study_of(model));
    for (guint i = 0; study && i < moves->len; i++) {
        g_autoptr(TokeruGomokuStudy) before = study;
        study = tokeru_gomoku_study_play(before, g_array_index(moves, TokeruGomokuMove, i));
    }
    TokeruGomokuState *next = with_study(model, study);
    if (!next)
        return;
    next->options.numbers = true;
    tokeru_model_edit(model, next);
}

bool tokeru_gomoku_can_resign(const TokeruGomokuState *state)
{
    const TokeruGomokuStudy *study = state->study;
    return tokeru_gomoku_state_is_open(state) && !tokeru_gomoku_state_awaits_computer(state) &&
           study->ply > 0 && study->depth + 1 == study->line->len &&
           !tokeru_gomoku_study_get_recorded(study);
}

void tokeru_gomoku_resign(TokeruModel *model)
{
    if (!tokeru_gomoku_can_resign(state_of(model)))
        return;
    g_autoptr(TokeruGomokuStudy) promoted = tokeru_gomoku_study_promote(study_of(model));
    const TokeruGomokuStudy *study = promoted ? promoted : study_of(model);
    const char *result = study->position.to_move == TOKERU_GOMOKU_BLACK ? "W+R" : "B+R";
    TokeruGomokuStudy *resigned = tokeru_gomoku_study_annotate(
        study, 0, tokeru_gomoku_properties_with(study->tree.root->properties, "RE", result));
    edit_study(model, resigned ? resigned : g_steal_pointer(&promoted), NULL);
}

/* A composer sees the answer follow each stone. */
static void set_up(TokeruModel *model, const TokeruGomokuPosition *position)
{
    TokeruGomokuState *next =
        with_study(model, tokeru_gomoku_study_set_up(study_of(model), position));
    if (!next)
        return;
    next->options.question = state_of(model)->options.question;
    tokeru_model_edit(model, next);
}

void tokeru_gomoku_place(TokeruModel *model, TokeruGomokuPoint point, TokeruGomokuStone stone)
{
    TokeruGomokuPosition position = study_of(model)->position;
    position.stones[point] = position.stones[point] == stone ? TOKERU_GOMOKU_EMPTY : stone;
    set_up(model, &position);
}

void tokeru_gomoku_set_side(TokeruModel *model, TokeruGomokuStone to_move)
{
    TokeruGomokuPosition position = study_of(model)->position;
    if (position.to_move == to_move)
        return;
    position.to_move = to_move;
    set_up(model, &position);
}

void tokeru_gomoku_set_mode(TokeruModel *model, bool setting_up, bool marking)
{
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    next->options.setting_up = setting_up;
    next->options.marking = marking;
    /* An answer on the board would hide the marks. */
    if (marking)
        tokeru_gomoku_state_drop_focus(next);
    tokeru_model_edit(model, next);
}

static void start_game(TokeruModel *model, TokeruGomokuRules rules)
{
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    TokeruGomokuTree tree = {rules, false, tokeru_gomoku_node_new(TOKERU_GOMOKU_NO_MOVE, NULL)};
    tokeru_gomoku_state_start_study(next, tokeru_gomoku_study_new(tree, NULL, 0));
    tokeru_model_edit(model, next);
}

void tokeru_gomoku_start_game(TokeruModel *model)
{
    start_game(model, study_of(model)->tree.rules);
}

void tokeru_gomoku_go_to(TokeruModel *model, guint depth)
{
    edit_study(model, tokeru_gomoku_study_go_to(study_of(model), depth), "stepping");
}

void tokeru_gomoku_switch_branch(TokeruModel *model, int direction)
{
    edit_study(model, tokeru_gomoku_study_switch(study_of(model), direction), "stepping");
}

void tokeru_gomoku_select(TokeruModel *model, guint index)
{
    if (!state_of(model)->file || index >= tokeru_gomoku_file_count(state_of(model)->file))
        return;
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    tokeru_gomoku_state_select(next, index);
    tokeru_model_edit_as(model, next, "selecting");
}

void tokeru_gomoku_promote(TokeruModel *model)
{
    edit_study(model, tokeru_gomoku_study_promote(study_of(model)), NULL);
}

void tokeru_gomoku_delete(TokeruModel *model)
{
    edit_study(model, tokeru_gomoku_study_delete(study_of(model)), NULL);
}

void tokeru_gomoku_set_comment(TokeruModel *model, const char *comment)
{
    const TokeruGomokuStudy *study = study_of(model);
    char *properties =
        tokeru_gomoku_properties_with(tokeru_gomoku_study_node(study)->properties, "C", comment);
    edit_study(model, tokeru_gomoku_study_annotate(study, study->depth, properties), "commenting");
}

static char find_free_letter(const char *properties)
{
    g_autoptr(GArray) signs = tokeru_gomoku_signs_read(properties);
    for (char letter = 'A';; letter++) {
        bool used = false;
        for (guint i = 0; i < signs->len; i++)
            used |=
                !g_strcmp0(g_array_index(signs, TokeruGomokuSign, i).label, (char[]){letter, 0});
        if (!used || letter == 'Z')
            return letter;
    }
}

void tokeru_gomoku_toggle_sign(TokeruModel *model, TokeruGomokuPoint point, const char *label)
{
    const TokeruGomokuStudy *study = study_of(model);
    const char *old = tokeru_gomoku_study_node(study)->properties;
    char letter[] = {find_free_letter(old), '\0'};
    TokeruGomokuSign sign = {point, state_of(model)->options.sign};
    if (sign.kind == TOKERU_GOMOKU_SIGN_LABEL)
        sign.label = *label ? (char *)label : letter;
    edit_study(
        model,
        tokeru_gomoku_study_annotate(study, study->depth, tokeru_gomoku_signs_toggle(old, &sign)),
        NULL);
}

/* NULL where a point has no place. */
static TokeruGomokuStudy *map_study(const TokeruGomokuStudy *study, TokeruGomokuMapping mapping,
                                    bool rule_assumed)
{
    TokeruGomokuNode *root = tokeru_gomoku_node_map(study->tree.root, &study->tree.rules, &mapping);
    g_autoptr(GArray) path = tokeru_gomoku_study_get_path(study);
    bool at_end = study->depth + 1 == study->line->len;
    return root ? tokeru_gomoku_study_new((TokeruGomokuTree){mapping.rules, rule_assumed, root},
                                          path, at_end ? TOKERU_GOMOKU_END_OF_LINE : study->depth)
                : NULL;
}

void tokeru_gomoku_rotate(TokeruModel *model)
{
    const TokeruGomokuTree *tree = &study_of(model)->tree;
    TokeruGomokuMapping mapping = {{0, -1, tree->rules.height - 1}, {1, 0, 0}, tree->rules};
    mapping.rules.width = tree->rules.height;
    mapping.rules.height = tree->rules.width;
    edit_study(model, map_study(study_of(model), mapping, tree->rule_assumed), NULL);
}

void tokeru_gomoku_reflect(TokeruModel *model)
{
    const TokeruGomokuTree *tree = &study_of(model)->tree;
    TokeruGomokuMapping mapping = {{-1, 0, tree->rules.width - 1}, {0, 1, 0}, tree->rules};
    edit_study(model, map_study(study_of(model), mapping, tree->rule_assumed), NULL);
}

void tokeru_gomoku_set_rules(TokeruModel *model, TokeruGomokuRules rules)
{
    const TokeruGomokuTree *old = &study_of(model)->tree;
    /* Rows count from the top, so a point that keeps its name moves when the height changes. */
    TokeruGomokuMapping mapping = {{1, 0, 0}, {0, 1, rules.height - old->rules.height}, rules};
    bool same_rule = rules.rule == old->rules.rule;
    TokeruGomokuStudy *study = map_study(study_of(model), mapping, old->rule_assumed && same_rule);
    if (!study) {
        start_game(model, rules);
        return;
    }
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    tokeru_gomoku_state_take_study(next, study);
    next->options.question = state_of(model)->options.question;
    next->file_rule = same_rule ? next->file_rule : rules.rule;
    /* Another rule judges an exhibit again; asking for a size leaves it. */
    if (same_rule && rules.run == old->rules.run)
        next->exhibit = NULL;
    tokeru_model_edit(model, next);
}

void tokeru_gomoku_ask(TokeruModel *model, TokeruGomokuQuestion question)
{
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    next->focus.tries_defence = next->focus.asks_first_moves = false;
    next->options.question = question;
    tokeru_model_amend(model, next);
}

void tokeru_gomoku_set_focus(TokeruModel *model, const TokeruGomokuFocus *focus)
{
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    next->focus = *focus;
    tokeru_model_amend(model, next);
}

void tokeru_gomoku_set_solving_all(TokeruModel *model, bool solves_all)
{
    TokeruGomokuState *next = tokeru_model_copy_state(model);
    next->solves_all = solves_all;
    tokeru_model_amend(model, next);
}

void tokeru_gomoku_try_attack(TokeruModel *model, TokeruGomokuPoint point)
{
    TokeruGomokuFocus focus = state_of(model)->focus;
    TokeruGomokuPosition position =
        tokeru_gomoku_attempt_get_position(&focus.attempt, study_of(model)->position);
    if (!tokeru_gomoku_state_is_searchable(state_of(model)) || focus.shows_solution ||
        focus.attempt.stage != TOKERU_GOMOKU_ATTEMPT_OPEN ||
        !tokeru_gomoku_is_legal(&position, point))
        return;
    tokeru_gomoku_points_add(&focus.attempt.line, point);
    focus.attempt.stage = TOKERU_GOMOKU_ATTEMPT_WAITING;
    tokeru_gomoku_set_focus(model, &focus);
}
