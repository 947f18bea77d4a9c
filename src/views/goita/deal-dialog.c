#include "views/goita/deal-dialog.h"

#include "formats/goita/history.h"
#include "formats/goita/pieces.h"
#include "views/goita/hand-picker.h"

#include <glib/gi18n.h>

#define SEATS TOKERU_GOITA_SEATS
#define WIDTH 500
#define HEIGHT 680

typedef struct DealDialog DealDialog;

typedef struct {
    DealDialog *dialog;
    TokeruGoitaHandPicker picker;
} SeatPicker;

struct DealDialog {
    TokeruModel *model;
    TokeruGoitaRound round; /* it has moves only while its deal is whole */
    SeatPicker seats[SEATS];
    GtkWidget *dialog, *history, *dealer, *problem, *apply;
};

static const char *const seat_titles[] = {N_("Seat 1"), N_("Seat 2"), N_("Seat 3"), N_("Seat 4"),
                                          NULL};

/* Returns whether the deal is whole. */
static bool show_round(DealDialog *self)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    g_autoptr(GError) error = NULL;
    bool is_whole = tokeru_goita_check_pattern(&deck, &self->round.deal, &error);
    for (int seat = 0; seat < SEATS; seat++) {
        const TokeruGoitaHand *hand = &self->round.deal.hands[seat];
        tokeru_goita_hand_picker_show(&self->seats[seat].picker, hand, deck);
        is_whole = is_whole && tokeru_goita_hand_size(hand) == deck.hand_size;
    }
    tokeru_option_set(self->dealer, self->round.dealer);
    tokeru_label_show(self->problem, error ? error->message : NULL);
    gtk_widget_set_sensitive(self->apply, is_whole);
    return is_whole;
}

static void show_round_and_history(DealDialog *self)
{
    g_autofree char *history =
        show_round(self) ? tokeru_goita_history_text(&self->round, self->round.length) : NULL;
    tokeru_option_set_text(self->history, history);
    tokeru_option_set_error(self->history, NULL);
}

static void on_hand_changed(void *data, TokeruGoitaHand hand, bool typed)
{
    SeatPicker *seat = data;
    DealDialog *self = seat->dialog;
    self->round.deal.hands[seat - self->seats] = hand;
    self->round.length = 0;
    show_round_and_history(self);
}

static void on_dealer_chosen(DealDialog *self)
{
    self->round.dealer = tokeru_option_get(self->dealer);
    self->round.length = 0;
    show_round_and_history(self);
}

static void on_history_typed(DealDialog *self)
{
    g_autoptr(GError) error = NULL;
    TokeruGoitaRound round = self->round;
    if (tokeru_goita_parse_history(tokeru_option_get_text(self->history), &round, &error)) {
        self->round = round;
        show_round(self);
    } else {
        tokeru_label_show(self->problem, error->message);
        gtk_widget_set_sensitive(self->apply, FALSE);
    }
    tokeru_option_set_error(self->history, error ? error->message : NULL);
}

static void on_deal_rest(DealDialog *self)
{
    TokeruGoitaDeck deck = tokeru_goita_standard_deck(SEATS);
    if (!tokeru_goita_check_pattern(&deck, &self->round.deal, NULL))
        return;
    TokeruGoitaHand *hands = self->round.deal.hands;
    for (int seat = 0; seat < SEATS; seat++)
        tokeru_goita_hand_remove(&deck.pieces, &hands[seat]);
    uint8_t rest[TOKERU_GOITA_MOST_PIECES];
    int left = tokeru_goita_hand_spread(&deck.pieces, rest);
    for (int seat = 0; seat < SEATS; seat++) {
        while (tokeru_goita_hand_size(&hands[seat]) < deck.hand_size) {
            int drawn = g_random_int_range(0, left);
            hands[seat].count[rest[drawn]]++;
            rest[drawn] = rest[--left];
        }
    }
    show_round_and_history(self);
}

static void on_apply(DealDialog *self)
{
    tokeru_goita_set_round(self->model, &self->round);
    tokeru_close_dialog(self->dialog);
}

void tokeru_goita_show_deal_dialog(const TokeruPanel *panel)
{
    DealDialog *self = g_new0(DealDialog, 1);
    self->model = panel->model;
    self->round = tokeru_goita_panel_state(panel)->round;
    GtkWidget *hands = tokeru_column_new(NULL, NULL);
    for (int seat = 0; seat < SEATS; seat++) {
        self->seats[seat] = (SeatPicker){self, {on_hand_changed, &self->seats[seat]}};
        gtk_box_append(GTK_BOX(hands), tokeru_goita_hand_picker_build(&self->seats[seat].picker,
                                                                      _(seat_titles[seat])));
    }
    self->history = tokeru_option_add_text(NULL, _("History"), _("Or paste a history"),
                                           TOKERU_HANDLER(on_history_typed), self);
    self->dealer = tokeru_option_add_choice(NULL, _("Dealer"), seat_titles,
                                            TOKERU_HANDLER(on_dealer_chosen), self);
    self->problem = tokeru_label_new(NULL, "error");
    self->apply = tokeru_main_button_new(_("Use This Deal"), TOKERU_HANDLER(on_apply), self);
    GtkWidget *bar = tokeru_toolbar_new(
        tokeru_row_new(tokeru_label_new(_("Dealer"), NULL), self->dealer, NULL),
        tokeru_button_new(_("Deal the Rest"), TOKERU_HANDLER(on_deal_rest), self), self->apply,
        NULL);
    GtkWidget *content =
        tokeru_column_new(tokeru_scroller_new(hands), self->history, self->problem, bar, NULL);
    g_object_set(content, "margin-start", 12, "margin-end", 12, "margin-top", 12, "margin-bottom",
                 12, NULL);
    g_object_set_data_full(G_OBJECT(content), "deal-dialog", self, g_free);
    show_round_and_history(self);
    self->dialog =
        tokeru_show_dialog(GTK_WIDGET(panel->page), _("Edit the Deal"), content, WIDTH, HEIGHT);
}
