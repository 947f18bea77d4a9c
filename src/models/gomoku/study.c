#include "models/gomoku/study.h"

#include "formats/gomoku/properties.h"
#include "formats/gomoku/record.h"
#include "solvers/gomoku/forbidden.h"
#include "solvers/gomoku/judge.h"

typedef struct {
    TokeruGomokuStudy *study;
    TokeruGomokuRecorder recorder;
    int number;
    bool is_won, is_fouled;
} Walk;

/* False where the line ends before the node. */
static bool enter(Walk *walk, TokeruGomokuNode *node)
{
    TokeruGomokuStudy *study = walk->study;
    TokeruGomokuRecorder *recorder = &walk->recorder;
    TokeruGomokuMove move = node->move;
    bool sets_up = tokeru_gomoku_node_sets_up(node);
    if (walk->is_won && move.stone && !sets_up)
        return false;
    if (sets_up || (walk->is_fouled && move.stone)) {
        if (study->line->len > study->depth && !study->game)
            study->game = tokeru_gomoku_game_copy(recorder->game);
        g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&recorder->position);
        if (!tokeru_gomoku_recorder_follow(&(TokeruGomokuRecorder){game, game->start}, node, NULL))
            return false;
        tokeru_gomoku_recorder_restart(recorder);
        walk->is_fouled = false;
    }
    if (move.stone == TOKERU_GOMOKU_BLACK && move.point != TOKERU_GOMOKU_NO_POINT)
        walk->is_fouled = tokeru_gomoku_foul_at(&recorder->position, move.point);
    if (!tokeru_gomoku_recorder_follow(recorder, node, NULL))
        return false;
    if (sets_up)
        walk->is_won = tokeru_gomoku_judge_position(&recorder->position, NULL);
    else if (move.point != TOKERU_GOMOKU_NO_POINT)
        walk->is_won = tokeru_gomoku_position_wins_at(&recorder->position, move.point, move.stone);

    walk->number += move.stone != TOKERU_GOMOKU_EMPTY;
    if (study->line->len <= study->depth) {
        study->position = recorder->position;
        study->ply = (int)recorder->game->moves->len;
    }
    TokeruGomokuStep step = {node, walk->number};
    g_array_append_val(study->line, step);
    return true;
}

static void judge_study(TokeruGomokuStudy *study)
{
    study->depth = MIN(study->depth, study->line->len - 1);
    if (study->ply < (int)study->game->moves->len)
        study->position.to_move =
            g_array_index(study->game->moves, TokeruGomokuMove, study->ply).stone;
    study->outcome = tokeru_gomoku_game_replay(study->game);
    if (study->ply < study->outcome.ply)
        study->outcome = (TokeruGomokuOutcome){.ply = study->ply};
}

TokeruGomokuStudy *tokeru_gomoku_study_new(TokeruGomokuTree tree, const GArray *path, guint depth)
{
    TokeruGomokuStudy *study = g_atomic_rc_box_new(TokeruGomokuStudy);
    *study =
        (TokeruGomokuStudy){tree, g_array_new(FALSE, FALSE, sizeof(TokeruGomokuStep)), depth, true};
    Walk walk = {study};
    tokeru_gomoku_position_init(&walk.recorder.position, tree.rules);
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&walk.recorder.position);
    walk.recorder.game = game;
    guint forks = 0, branch = 0;
    for (TokeruGomokuNode *node = tree.root; enter(&walk, node); node = node->children[branch]) {
        study->on_main_line &= branch == 0;
        if (node->child_count == 0)
            break;
        bool is_chosen = node->child_count > 1 && path && forks < path->len;
        branch = is_chosen ? g_array_index(path, guint, forks++) : 0;
        branch = MIN(branch, node->child_count - 1);
    }
    if (!study->game)
        study->game = g_steal_pointer(&game);
    judge_study(study);
    return study;
}

TokeruGomokuStudy *tokeru_gomoku_study_ref(const TokeruGomokuStudy *study)
{
    return g_atomic_rc_box_acquire((void *)study);
}

static void clear_study(void *box)
{
    TokeruGomokuStudy *study = box;
    tokeru_gomoku_tree_clear(&study->tree);
    g_array_unref(study->line);
    tokeru_gomoku_game_free(study->game);
}

void tokeru_gomoku_study_unref(TokeruGomokuStudy *study)
{
    g_atomic_rc_box_release_full(study, clear_study);
}

static TokeruGomokuNode *node_at(const TokeruGomokuStudy *study, guint depth)
{
    return tokeru_gomoku_study_step(study, depth)->node;
}

static guint branch_at(const TokeruGomokuStudy *study, guint depth)
{
    return tokeru_gomoku_node_index(node_at(study, depth - 1), node_at(study, depth));
}

/* The branches that lead to the step at `end`. */
static GArray *path_to(const TokeruGomokuStudy *study, guint end)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint depth = 1; depth <= end; depth++) {
        guint branch = branch_at(study, depth);
        if (node_at(study, depth - 1)->child_count > 1)
            g_array_append_val(path, branch);
    }
    return path;
}

GArray *tokeru_gomoku_study_get_path(const TokeruGomokuStudy *study)
{
    return path_to(study, study->line->len - 1);
}

int tokeru_gomoku_study_number(const TokeruGomokuStudy *study, int ply)
{
    return tokeru_gomoku_study_step(study, study->depth)->number - study->ply + ply;
}

guint tokeru_gomoku_study_find_ply(const TokeruGomokuStudy *study, int ply)
{
    int number = tokeru_gomoku_study_number(study, ply);
    guint depth = study->depth;
    while (depth > 0 && tokeru_gomoku_study_step(study, depth)->number > number)
        depth--;
    while (depth + 1 < study->line->len && tokeru_gomoku_study_step(study, depth)->number < number)
        depth++;
    return depth;
}

guint tokeru_gomoku_study_find_fork(const TokeruGomokuStudy *study)
{
    guint depth = study->depth;
    while (depth > 0 && node_at(study, depth - 1)->child_count == 1)
        depth--;
    return depth;
}

TokeruGomokuResult tokeru_gomoku_study_get_recorded(const TokeruGomokuStudy *study)
{
    g_autofree char *result = tokeru_gomoku_properties_get(study->tree.root->properties, "RE");
    return tokeru_gomoku_result_read(study->on_main_line ? result : NULL);
}

/* Takes `root` and `path`. */
static TokeruGomokuStudy *with_root(const TokeruGomokuStudy *study, TokeruGomokuNode *root,
                                    GArray *path, guint depth)
{
    g_autoptr(GArray) taken = path;
    return tokeru_gomoku_study_new(
        (TokeruGomokuTree){study->tree.rules, study->tree.rule_assumed, root}, path, depth);
}

/* The root of a tree that has `node`, which it takes, in place of the step at `depth`. With
 * `promotes`, that becomes the first branch at every fork. */
static TokeruGomokuNode *replace(const TokeruGomokuStudy *study, guint depth,
                                 TokeruGomokuNode *node, bool promotes)
{
    for (; depth > 0; depth--) {
        TokeruGomokuNode *parent = tokeru_gomoku_node_copy(node_at(study, depth - 1));
        guint branch = branch_at(study, depth);
        tokeru_gomoku_node_unref(parent->children[branch]);
        for (; promotes && branch > 0; branch--)
            parent->children[branch] = parent->children[branch - 1];
        parent->children[branch] = node;
        node = parent;
    }
    return node;
}

TokeruGomokuStudy *tokeru_gomoku_study_go_to(const TokeruGomokuStudy *study, guint depth)
{
    depth = MIN(depth, study->line->len - 1);
    return depth == study->depth ? NULL
                                 : with_root(study, tokeru_gomoku_node_ref(study->tree.root),
                                             tokeru_gomoku_study_get_path(study), depth);
}

/* Takes `root`, whose step at `depth` has that branch. NULL where the branch cannot be played. */
static TokeruGomokuStudy *into_branch(const TokeruGomokuStudy *study, TokeruGomokuNode *root,
                                      guint depth, guint branch)
{
    GArray *path = path_to(study, depth);
    if (branch > 0)
        g_array_append_val(path, branch);
    g_autoptr(TokeruGomokuStudy) next = with_root(study, root, path, depth + 1);
    return next->depth > depth ? g_steal_pointer(&next) : NULL;
}

TokeruGomokuStudy *tokeru_gomoku_study_switch(const TokeruGomokuStudy *study, int direction)
{
    guint fork = tokeru_gomoku_study_find_fork(study);
    if (fork == 0)
        return NULL;
    guint count = node_at(study, fork - 1)->child_count, branch = branch_at(study, fork);
    TokeruGomokuStudy *next = NULL;
    while (!next) {
        branch = (branch + count + direction) % count;
        next = into_branch(study, tokeru_gomoku_node_ref(study->tree.root), fork - 1, branch);
    }
    return next;
}

/* Takes `child`. */
static TokeruGomokuStudy *add_branch(const TokeruGomokuStudy *study, TokeruGomokuNode *child)
{
    TokeruGomokuNode *parent = tokeru_gomoku_node_copy(tokeru_gomoku_study_node(study));
    guint branch = parent->child_count;
    tokeru_gomoku_node_append(parent, child);
    return into_branch(study, replace(study, study->depth, parent, false), study->depth, branch);
}

TokeruGomokuStudy *tokeru_gomoku_study_play(const TokeruGomokuStudy *study, TokeruGomokuMove move)
{
    const TokeruGomokuNode *node = tokeru_gomoku_study_node(study);
    for (guint branch = 0; branch < node->child_count; branch++) {
        const TokeruGomokuNode *child = node->children[branch];
        if (child->move.point != move.point || child->move.stone != move.stone)
            continue;
        if (study->depth + 1 < study->line->len && child == node_at(study, study->depth + 1))
            return tokeru_gomoku_study_go_to(study, study->depth + 1);
        return into_branch(study, tokeru_gomoku_node_ref(study->tree.root), study->depth, branch);
    }
    return add_branch(study, tokeru_gomoku_node_new(move, NULL));
}

/* A file is read again only if its main line can be played, so a bad move must not get there. */
static TokeruGomokuStudy *if_playable(TokeruGomokuStudy *study)
{
    g_autoptr(TokeruGomokuStudy) taken = study;
    TokeruGomokuPosition start;
    tokeru_gomoku_position_init(&start, study->tree.rules);
    g_autoptr(TokeruGomokuGame) game = tokeru_gomoku_game_new(&start);
    TokeruGomokuRecorder recorder = {game, start};
    for (const TokeruGomokuNode *node = study->tree.root;
         tokeru_gomoku_recorder_follow(&recorder, node, NULL); node = node->children[0])
        if (node->child_count == 0)
            return g_steal_pointer(&taken);
    return NULL;
}

TokeruGomokuStudy *tokeru_gomoku_study_promote(const TokeruGomokuStudy *study)
{
    if (study->on_main_line)
        return NULL;
    guint last = study->line->len - 1;
    TokeruGomokuNode *root =
        replace(study, last, tokeru_gomoku_node_ref(node_at(study, last)), true);
    return if_playable(with_root(study, root, NULL, study->depth));
}

TokeruGomokuStudy *tokeru_gomoku_study_delete(const TokeruGomokuStudy *study)
{
    if (study->depth == 0)
        return NULL;
    guint above = study->depth - 1;
    const TokeruGomokuNode *old = node_at(study, above);
    TokeruGomokuNode *parent = tokeru_gomoku_node_new(old->move, g_strdup(old->properties));
    for (guint i = 0; i < old->child_count; i++)
        if (old->children[i] != tokeru_gomoku_study_node(study))
            tokeru_gomoku_node_append(parent, tokeru_gomoku_node_ref(old->children[i]));
    return if_playable(
        with_root(study, replace(study, above, parent, false), path_to(study, above), above));
}

TokeruGomokuStudy *tokeru_gomoku_study_annotate(const TokeruGomokuStudy *study, guint depth,
                                                char *properties)
{
    g_autofree char *taken = properties;
    if (g_strcmp0(properties, node_at(study, depth)->properties) == 0)
        return NULL;
    TokeruGomokuNode *node = tokeru_gomoku_node_copy(node_at(study, depth));
    g_free(node->properties);
    node->properties = g_steal_pointer(&taken);
    return with_root(study, replace(study, depth, node, false), tokeru_gomoku_study_get_path(study),
                     study->depth);
}

TokeruGomokuStudy *tokeru_gomoku_study_set_up(const TokeruGomokuStudy *study,
                                              const TokeruGomokuPosition *position)
{
    const TokeruGomokuNode *node = tokeru_gomoku_study_node(study);
    bool in_place = !node->move.stone && node->child_count == 0;
    g_autoptr(TokeruGomokuStudy) above =
        in_place && study->depth > 0 ? tokeru_gomoku_study_go_to(study, study->depth - 1) : NULL;
    const TokeruGomokuPosition *before = above ? &above->position : &study->position;
    GString *properties =
        tokeru_gomoku_properties_without(in_place ? node->properties : NULL, "AB AW AE PL");
    tokeru_gomoku_properties_add_set_up(properties, in_place && !above ? NULL : before, position);
    char *text = g_string_free(properties, properties->len == 0);
    return in_place ? tokeru_gomoku_study_annotate(study, study->depth, text)
                    : add_branch(study, tokeru_gomoku_node_new(TOKERU_GOMOKU_NO_MOVE, text));
}
