#include "window/stress/actions.h"

#include "views/compatibility.h"
#include "views/grid.h"
#include "views/window.h"

static const char *const documents[] = {
    "りんご\nゴリラ\nラッパ\nパンダ\n<b>&\n=1+1\n",
    "name,reading\n東京,とうきょう\n宇部,うべ\n別府,べっぷ\n",
    "[\"apple\", \"eagle\", \"egg\", \"grape\"]",
    "10101\n00000\n11011\n",
    "1000/0000/0000/0000",
    "3x2:c9e2f49d9,18",
    "h8i9j10i8i7g9",
    "XXOXO\nOXOXX\nOOOOO\nOXOX.\nXOXXO\n",
    "(;GM[4]SZ[9];B[ee];W[aa];B[ef];W[ab];B[eg];W[ia])",
    "12345678,12345679,11112345,11112345,s1,113,2p,3p,431,1p,2p,315",
    "2\n2\n10 21\n3\n0 9 9\n",
    "1. 東京\n2. 上野（うえの）[1]\n3. 野田\n4. 大和\n",
    "Bogotá\nAnkara\nAthens\nSofia\n",
    "<table><tr><th>駅<th>線<tr><td><ruby>品川<rt>しながわ</ruby><td>a</table><table><tr><td>b</table>",
    "あり いか うし\nえび かに きじ\n",
    "[[1,0,1],[0,2,0],[1,0,1]]",
    "(;GM[4]SZ[15]C[<b>];B[hh](;W[ii]LB[aa:A];B[hi])(;W[gg]TR[hh]))(;GM[4];B[aa])",
    "1,000 -3",
    "\x01\x02",
};

static const char *const words[] = {"",         "キュア", "ん",  "11123457",
                                    "10 21 99", "3",      "<&>", "王王王"};

static int pick(User *user, gsize count)
{
    return g_rand_int_range(user->random, 0, (int)count);
}

/* GTK warns about a menu that lies on no monitor, as that of a button scrolled out of sight may. */
static void open_menu(User *user, GtkWidget *button)
{
    graphene_rect_t place;
    graphene_rect_t window = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(user->window),
                                                (float)gtk_widget_get_height(user->window));
    if (gtk_widget_compute_bounds(button, user->window, &place) && place.size.width > 0 &&
        graphene_rect_contains_rect(&window, &place))
        gtk_menu_button_popup(GTK_MENU_BUTTON(button));
}

/* Drop-downs and menu buttons have a button inside them, and are worked as a whole instead. */
static void press_button(User *user, GtkWidget *button)
{
    if (GTK_IS_MENU_BUTTON(gtk_widget_get_parent(button)))
        open_menu(user, gtk_widget_get_parent(button));
    else if (!gtk_widget_get_ancestor(button, GTK_TYPE_DROP_DOWN))
        g_signal_emit_by_name(button, "clicked");
}

static void flip_switch(User *user, GtkWidget *widget)
{
    gboolean active = FALSE;
    g_object_get(widget, "active", &active, NULL);
    g_object_set(widget, "active", !active, NULL);
}

static void unfold(User *user, GtkWidget *row)
{
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), TRUE);
}

static void choose(User *user, GtkWidget *choice)
{
    g_autoptr(GListModel) entries = NULL;
    g_object_get(choice, "model", &entries, NULL);
    guint count = g_list_model_get_n_items(entries);
    if (count > 0)
        g_object_set(choice, "selected", pick(user, count), NULL);
}

static void spin(User *user, GtkWidget *button)
{
    gtk_spin_button_spin(GTK_SPIN_BUTTON(button), GTK_SPIN_USER_DEFINED, pick(user, 5) - 2);
}

static void type_text(User *user, GtkWidget *field)
{
    const char *text = words[pick(user, G_N_ELEMENTS(words))];
    if (GTK_IS_TEXT_VIEW(field))
        gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field)), text, -1);
    else
        gtk_editable_set_text(GTK_EDITABLE(field), text);
}

static void press_keys(User *user, GtkWidget *grid)
{
    static const guint keys[] = {GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up,    GDK_KEY_Down,
                                 GDK_KEY_plus, GDK_KEY_minus, GDK_KEY_space, GDK_KEY_space};
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(grid);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        for (int count = 0; count < 6 && GTK_IS_EVENT_CONTROLLER_KEY(controller); count++) {
            gboolean handled = FALSE;
            g_signal_emit_by_name(controller, "key-pressed", keys[pick(user, G_N_ELEMENTS(keys))],
                                  0, pick(user, 5) ? 0 : GDK_SHIFT_MASK, &handled);
        }
    }
}

static void sort(User *user, GtkWidget *view)
{
    GListModel *columns = gtk_column_view_get_columns(GTK_COLUMN_VIEW(view));
    g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(columns, pick(user, 6));
    if (column && gtk_column_view_column_get_sorter(column))
        gtk_column_view_sort_by_column(GTK_COLUMN_VIEW(view), column, pick(user, 2));
}

static void select_row(User *user, GtkWidget *view)
{
    GtkSelectionModel *rows = gtk_column_view_get_model(GTK_COLUMN_VIEW(view));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(rows));
    if (count == 0)
        return;
    guint position = pick(user, count);
    if (pick(user, 3))
        gtk_selection_model_select_item(rows, position, pick(user, 4));
    else
        g_signal_emit_by_name(view, "activate", position);
}

static void use_menu(User *user, GtkWidget *page)
{
    static const char *const actions[] = {"win.undo",  "win.undo", "win.redo", "win.stop",
                                          "win.retry", "win.copy", "win.new",  "win.options"};
    gtk_widget_activate_action(user->window, actions[pick(user, G_N_ELEMENTS(actions))], NULL);
}

static void switch_tab(User *user, GtkWidget *page)
{
    gtk_widget_activate_action(user->window, "win.tab", "i", pick(user, 5));
}

static void open_document(User *user, GtkWidget *page)
{
    int number = pick(user, G_N_ELEMENTS(documents));
    if (pick(user, 2)) {
        gdk_clipboard_set_text(gtk_widget_get_clipboard(page), documents[number]);
        gtk_widget_activate_action(user->window, "win.paste", NULL);
        return;
    }
    g_autofree char *path = g_strdup_printf("%s/document-%d.txt", user->folder, number);
    g_assert_true(g_file_set_contents(path, documents[number], -1, NULL));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    g_list_store_append(files, file);
    tokeru_window_open(TOKERU_WINDOW(user->window), G_LIST_MODEL(files));
}

static void export(User *user, GtkWidget *page)
{
    gtk_widget_activate_action(user->window, "win.export", NULL);
}

static void run_command(User *user, GtkWidget *page)
{
    g_autoptr(GArray) offers = tokeru_page_list_commands(TOKERU_PAGE(page));
    if (offers->len > 0)
        gtk_widget_activate_action(
            page, "win.command", "s",
            g_array_index(offers, TokeruOffer, pick(user, offers->len)).command->title);
}

static void make_picture(User *user, GtkWidget *page)
{
    static const char *const endings[] = {"png", "svg", "pdf"};
    static const char *const actions[] = {"win.copy-picture", "win.print", "win.help"};
    if (pick(user, 2))
        gtk_widget_activate_action(page, "win.export-picture", "s",
                                   endings[pick(user, G_N_ELEMENTS(endings))]);
    else
        gtk_widget_activate_action(page, actions[pick(user, G_N_ELEMENTS(actions))], NULL);
}

static void resize(User *user, GtkWidget *page)
{
    gtk_window_set_default_size(GTK_WINDOW(user->window), pick(user, 4) ? 1000 : 360, 700);
}

/* The buttons of the views may be in a menu. */
static void show_view(User *user, GtkWidget *page)
{
    g_autoptr(GtkSelectionModel) views = gtk_stack_get_pages(GTK_STACK(find_child(page, "views")));
    g_autoptr(GObject) view = g_list_model_get_item(
        G_LIST_MODEL(views), pick(user, g_list_model_get_n_items(G_LIST_MODEL(views))));
    if (gtk_stack_page_get_visible(GTK_STACK_PAGE(view)))
        tokeru_page_show_view(TOKERU_PAGE(page), gtk_stack_page_get_name(GTK_STACK_PAGE(view)));
}

static void press_enter(User *user, GtkWidget *text)
{
    g_signal_emit_by_name(text, "activate");
}

const char *user_act(User *user)
{
    const struct {
        const char *name;
        int weight;
        GType type;
        void (*act)(User *user, GtkWidget *widget);
    } actions[] = {
        {"press", 28, GTK_TYPE_BUTTON, press_button},
        {"switch", 4, GTK_TYPE_SWITCH, flip_switch},
        {"check", 2, GTK_TYPE_CHECK_BUTTON, flip_switch},
        {"unfold", 2, ADW_TYPE_EXPANDER_ROW, unfold},
        {"choose", 8, GTK_TYPE_DROP_DOWN, choose},
        {"spin", 6, GTK_TYPE_SPIN_BUTTON, spin},
        {"type", 5, GTK_TYPE_TEXT, type_text},
        {"type numbers", 4, GTK_TYPE_TEXT_VIEW, type_text},
        {"play", 14, TOKERU_TYPE_GRID, press_keys},
        {"sort", 5, GTK_TYPE_COLUMN_VIEW, sort},
        {"select", 5, GTK_TYPE_COLUMN_VIEW, select_row},
        {"menu", 8, TOKERU_TYPE_PAGE, use_menu},
        {"tab", 2, TOKERU_TYPE_PAGE, switch_tab},
        {"open", 4, TOKERU_TYPE_PAGE, open_document},
        {"export", 3, TOKERU_TYPE_PAGE, export},
        {"command", 4, TOKERU_TYPE_PAGE, run_command},
        {"picture", 1, TOKERU_TYPE_PAGE, make_picture},
        {"resize", 1, TOKERU_TYPE_PAGE, resize},
        {"view", 3, TOKERU_TYPE_PAGE, show_view},
        {"open a menu", 1, GTK_TYPE_MENU_BUTTON, open_menu},
        {"enter", 2, GTK_TYPE_TEXT, press_enter},
        {"choose in a row", 8, ADW_TYPE_COMBO_ROW, choose},
    };
    for (;;) {
        int number = pick(user, G_N_ELEMENTS(actions));
        if (pick(user, actions[0].weight) >= actions[number].weight)
            continue;
        g_autoptr(GPtrArray) widgets =
            find_widgets(GTK_WIDGET(find_page(user->window)), actions[number].type);
        if (widgets->len > 0) {
            actions[number].act(user, widgets->pdata[pick(user, widgets->len)]);
            return actions[number].name;
        }
    }
}

void user_dismiss_dialogs(User *user)
{
    g_autoptr(GPtrArray) popovers = find_widgets(user->window, GTK_TYPE_POPOVER);
    for (guint i = 0; i < popovers->len; i++)
        gtk_popover_popdown(popovers->pdata[i]);
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i > 0; i--) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i - 1);
        if (window && GTK_WIDGET(window) != user->window)
            gtk_window_close(window);
    }
    tokeru_close_dialogs(ADW_APPLICATION_WINDOW(user->window));
}
