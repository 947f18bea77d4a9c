#include "views/goita/scene.h"

#include "formats/goita/pieces.h"
#include "models/goita/wording.h"

#include <glib/gi18n.h>

#define SEATS TOKERU_GOITA_SEATS
#define NOBODY TOKERU_GOITA_NOBODY

static TokeruGoitaScene scene_of_moves(int dealer, const TokeruGoitaMove *moves, int length)
{
    TokeruGoitaScene scene = {.viewer = NOBODY,
                              .dealer = dealer,
                              .length = length,
                              .table = tokeru_goita_new_table(dealer),
                              .dims = true,
                              .first = NOBODY,
                              .picked = TOKERU_GOITA_NO_PLACE,
                              .hovered = TOKERU_GOITA_NO_PLACE};
    for (int i = 0; i < length; i++)
        tokeru_goita_table_play(&scene.table, scene.moves[i] = moves[i]);
    scene.active = scene.table.turn;
    return scene;
}

static void set_title(TokeruGoitaScene *scene, int seat, const char *name)
{
    g_autofree char *title =
        name ? g_strdup_printf("%d · %s", seat + 1, name) : g_strdup_printf(_("Seat %d"), seat + 1);
    g_utf8_strncpy(scene->seats[seat].title, title, TOKERU_GOITA_TITLE_BYTES / 5);
}

TokeruGoitaScene tokeru_goita_open_scene(const TokeruGoitaRound *round, int moves,
                                         char *const *names)
{
    TokeruGoitaScene scene = scene_of_moves(round->dealer, round->moves, moves);
    TokeruGoitaPosition position = tokeru_goita_position_after(round, moves);
    for (int seat = 0; seat < SEATS; seat++) {
        scene.seats[seat].hand = position.hands[seat];
        set_title(&scene, seat, names ? names[seat] : NULL);
    }
    scene.points = position.points;
    scene.is_over = position.points > 0;
    scene.active = scene.is_over ? position.finisher : position.turn;
    scene.choices = tokeru_goita_legal_moves(&position, scene.legal);
    return scene;
}

void tokeru_goita_scene_set_viewer(TokeruGoitaScene *scene, int viewer)
{
    scene->viewer = viewer;
    for (int seat = 0; seat < SEATS; seat++)
        set_title(scene, seat, tokeru_goita_name_seat(seat, viewer));
}

TokeruGoitaScene tokeru_goita_seen_scene(const TokeruGoitaSeen *seen)
{
    TokeruGoitaScene scene = scene_of_moves(seen->dealer, seen->moves, seen->length);
    TokeruGoitaKnowledge known = tokeru_goita_know(seen);
    tokeru_goita_scene_set_viewer(&scene, seen->seat);
    scene.seats[seen->seat].hand = known.own.hand;
    for (int seat = 0; seat < SEATS; seat++)
        scene.seats[seat].declared_five = seen->declared_five[seat];
    scene.is_over = known.is_over;
    if (known.is_over)
        scene.active = seen->length > 0 ? known.table.attacker : seen->seat;
    scene.is_waiting = tokeru_goita_hand_size(&seen->dealt) < TOKERU_GOITA_HAND_SIZE;
    scene.choices = scene.is_waiting ? 0 : tokeru_goita_list_seen_moves(seen, scene.legal);
    return scene;
}

unsigned tokeru_goita_scene_next_kinds(const TokeruGoitaScene *scene)
{
    unsigned kinds = 0;
    for (const TokeruGoitaMove *move = scene->legal; move < scene->legal + scene->choices; move++) {
        if (move->is_pass)
            continue;
        if (move->first == scene->first || move->first == TOKERU_GOITA_UNSEEN)
            kinds |= 1U << move->attack;
        else if (scene->first == NOBODY)
            kinds |= 1U << move->first;
    }
    return kinds;
}

bool tokeru_goita_scene_can_pass(const TokeruGoitaScene *scene)
{
    return scene->choices > 0 && scene->legal[0].is_pass;
}

int tokeru_goita_scene_kind_at(const TokeruGoitaScene *scene, int place)
{
    uint8_t kinds[TOKERU_GOITA_HAND_SIZE];
    int size = tokeru_goita_hand_spread(&scene->seats[scene->table.turn].hand, kinds);
    return place >= 0 && place < size ? kinds[size - 1 - place] : -1;
}

bool tokeru_goita_scene_is_playable(const TokeruGoitaScene *scene, int place)
{
    int kind = tokeru_goita_scene_kind_at(scene, place);
    return kind >= 0 && place != scene->picked && tokeru_goita_scene_next_kinds(scene) >> kind & 1;
}

char *tokeru_goita_scene_name_piece(const TokeruGoitaScene *scene, int kind)
{
    const char *glyph = tokeru_goita_glyph(kind), *reading = tokeru_goita_reading(kind);
    if (!scene->shows_readings || g_str_equal(glyph, reading))
        return g_strdup(glyph);
    return g_strdup_printf(C_("piece and its reading", "%s (%s)"), glyph, reading);
}

static char *prompt_viewer(const TokeruGoitaScene *scene, const char *attack)
{
    if (scene->first != NOBODY)
        return g_strdup(_("Now choose your attack."));
    if (scene->table.turn == scene->table.attacker)
        return g_strdup(_("Your lead: choose a piece to lay face down."));
    return g_strdup_printf(scene->choices > 1 ? _("Your turn: stop %s, or pass.")
                                              : _("You cannot stop %s, and must pass."),
                           attack);
}

char *tokeru_goita_scene_prompt(const TokeruGoitaScene *scene)
{
    g_autofree char *attack = tokeru_goita_scene_name_piece(scene, scene->table.attack);
    int seat = scene->table.turn + 1;
    bool leads = scene->table.turn == scene->table.attacker;
    if (scene->choices == 0)
        return NULL;
    if (scene->table.turn == scene->viewer)
        return prompt_viewer(scene, attack);
    if (scene->viewer != NOBODY && (leads || scene->first != NOBODY))
        return g_strdup_printf(_("What did seat %d attack with?"), seat);
    if (scene->viewer != NOBODY)
        return g_strdup_printf(_("Did seat %d pass, or with what did it stop %s?"), seat, attack);
    if (scene->first != NOBODY)
        return g_strdup_printf(_("Seat %d: now choose the attack."), seat);
    if (leads)
        return g_strdup_printf(_("Seat %d: choose a piece to lay face down."), seat);
    return g_strdup_printf(scene->choices > 1 ? _("Seat %d: stop %s, or pass.")
                                              : _("Seat %d cannot stop %s, and must pass."),
                           seat, attack);
}
