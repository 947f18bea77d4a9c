#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/sgf.h"
#include "support/support.h"

typedef struct {
    const char *text, *expected;
} Case;

static TokeruGomokuFile *read_file(const char *text, GError **error)
{
    TokeruText decoded = {.text = (char *)text, .length = strlen(text)};
    return tokeru_gomoku_file_read(&decoded, TOKERU_GOMOKU_USUAL_RULES, false, NULL, error);
}

static char *describe_entry(const TokeruGomokuFile *file, guint index)
{
    if (file->figures) {
        const TokeruGomokuFigure *figure = file->figures->pdata[index];
        return g_strchomp(g_strdelimit(tokeru_gomoku_diagram_write(figure->diagram), "\n", ' '));
    }
    const TokeruGomokuGame *game = ((TokeruGomokuRecord *)file->records->pdata[index])->game;
    g_autofree char *moves = tokeru_gomoku_position_write(game, G_MAXINT);
    TokeruGomokuRules rules = game->start.rules;
    return g_strdup_printf("%dx%d %s %s", rules.width, rules.height,
                           tokeru_gomoku_rule_names[rules.rule], moves);
}

/* Each case expects its entries with " | " between them, or its error. */
static void check_cases(const void *cases)
{
    for (const Case *one = cases; one->text; one++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruGomokuFile) file = read_file(one->text, &error);
        g_autoptr(GString) found = g_string_new(error ? error->message : NULL);
        for (guint i = 0; file && i < tokeru_gomoku_file_count(file); i++) {
            g_autofree char *entry = describe_entry(file, i);
            g_string_append_printf(found, i ? " | %s" : "%s", entry);
        }
        g_assert_cmpstr(found->str, ==, one->expected);
    }
}

#define PLAIN "XO. .X. O.X"

static const Case diagrams[] = {
    {"XO.\n.X.\nO.X", PLAIN},
    {"xo-\n+x-\no_x\n", PLAIN},
    {"Ｘ　Ｏ　．\n・　×　・\n○　＋　●\n", PLAIN},
    {"X,O,.\n.;X;.\n\"O\"\t\".\"\t\"X\"\n", PLAIN},
    {"X,O,\n,X,\nO,,X\n", PLAIN},
    {"Problem 1\n3x3\n\nXO.\n.X.\nO.X\n\nBlack to play\n", PLAIN},
    {"3 3\nXO.\n\n.X.\n\nO.X\n", PLAIN},
    {"3\nXO.\n\n.X.\nO.X\n", PLAIN},
    {"  a b c\n3 X O . 3\n2 . X . 2\n1 O . X 1\n  a b c\n", PLAIN},
    {"  1 2 3\nA X O .\nB . X .\nC O . X\n", PLAIN},
    {"+-+-+-+\n|X|O|.|\n+-+-+-+\n|.|X|.|\n+-+-+-+\n|O|.|X|\n+-+-+-+\n", PLAIN},
    {"+---+\n|XO-|\n|-X-|\n|O-X|\n+---+\n", PLAIN},
    {"●○┐\n├●┤\n○┴●\n", PLAIN},
    {PLAIN, PLAIN},
    {"XO./.X./O.X", PLAIN},
    {"---\n-X-\n---\n", "... .X. ..."},
    {",,\n,X,\n,,\n", "... .X. ..."},
    {"XXXXXX", "XXXXXX"},
    {"XO OX\nOO XX\n.. ..\nX. .X\n", "XOOX OOXX .... X..X"},
    {"XO\nOX\n\nXXX\n...\n", "XO OX | XXX ..."},
    {"XO\nO.\n--\nXX\n..\n", "XO O. | XX .."},
    {"One\nXO.\nSecond\nXX.\n", "XO. | XX."},
    {"XO OX\nXX. ... OO.\n", "XO OX | XX. ... OO."},
    {"XO.\n.X\nO.X\n", "line 2: this row has a length of 2, where the diagram is 3 wide"},
    {"XO\n.X.\nO.X\n", "line 1: this row has a length of 2, where the diagram is 3 wide"},
    {"XO. .X O.X", "line 1: the rows on this line differ in length"},
    {"XXQXO\nXXOXO\n", "line 1: “Q” is not O, X or a dot"},
    {"XXOXO\n00000\nXXOXO\n", "line 2: “0” is not O, X or a dot"},
    {"XXOXO\nXO.XO the last move\n", "line 2: “t” is not O, X or a dot"},
    {"hello", "there is no diagram of O, X and dots here, and no move list or record"},
    {NULL},
};

static const Case move_lists[] = {
    {"h8i9j10", "15x15 freestyle h8i9j10"},
    {"H8, I9　Ｊ１０", "15x15 freestyle h8i9j10"},
    {"My game\n1. h8 i9\n2. j10\n", "15x15 freestyle h8i9j10"},
    {"h8i9j10\nk11a1\n", "15x15 freestyle h8i9j10k11a1"},
    {"h8i9j10\n# next\nh8a1\n", "15x15 freestyle h8i9j10 | 15x15 freestyle h8a1"},
    {"h8 pass i9", "15x15 freestyle h8 pass i9"},
    {"i9h8/a1/W", "15x15 freestyle h8i9/a1/w"},
    {"/a1/b/h8", "15x15 freestyle /a1/b/h8"},
    {"h8i9h8", "line 1: move 3: there is already a stone on “h8”"},
    {"h8\ni9\nh8\n", "move 3: there is already a stone on “h8”"},
    {"h8p9", "line 1: move 2: “p9” is off the 15x15 board"},
    {"h8a0", "line 1: move 2: “a0” is off the 15x15 board"},
    {"h8i", "line 1: move 2: “i” is not a point such as h8"},
    {"h8/h8/b", "line 1: there is already a stone on “h8”"},
    {"h8/i9", "line 1: a set-up ends with /b or /w for the side to move, as in h8i9/h9/w"},
    {NULL},
};

static const Case records[] = {
    {"Piskvorky 20x10, 11:11, 0\n1,1,0\n20,10\na\nb\n-1\n1,Renju\n", "20x10 freestyle a10t1"},
    {"Piskvorky 15x15, 11:11, 0\n1,1,0\n2,", "line 3: “2,” is not a whole move"},
    {"Piskvorky 15x15\n16,1,0\n", "line 2: move 1: “16,1” is off the 15x15 board"},
    {"Piskvorky 40x40, 11:11, 0\n", "line 1: “40x40” is not a board size from 5x5 to 26x26"},
    {"(;GM[4]RU[4];B[ao];W[hh])", "15x15 renju a1h8"},
    {"(;GM[1]RU[1]SZ[9:7];B[aa];W[];B[ig];W[tt])", "9x7 standard a7 pass i1 pass"},
    {"(;AB[aa:ba][tt]AW[cc]SZ[20]AE[aa]PL[W])", "20x20 freestyle b20t1/c18/w"},
    {"(;C[a \\] ;B[bb\\])];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))", "15x15 freestyle a15b14c13"},
    {"Mail\n(;RU[Renju];B[hh])\n( ;B[aa])", "15x15 renju h8 | 15x15 freestyle a15"},
    {"(;B[aa];AW[bb];B[cc])", "15x15 freestyle a15/b14/b/c13"},
    {"(;B[aa]\n;W[b", "line 2: the record breaks off before its closing bracket"},
    {"(;B[aa]\n", "line 1: the record breaks off before its closing bracket"},
    {"(;)\n(;B[aa];W[aa])", "line 2: game 2: move 2: there is already a stone on “aa”"},
    {"(;B[pp])", "line 1: move 1: “pp” is off the 15x15 board"},
    {"(;GM[3])", "line 1: GM[3] has no meaning in a gomoku record"},
    {"(;B[aa]?)", "line 1: “?)” is not SGF"},
    {NULL},
};

static void test_sgf_writing(void)
{
    const char *sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[9:7]RU[Standard]RL[2]PB[a\\]\\\\]PW[白]RE[W+]\n"
                      "AB[aa][ig]\nAW[cc]PL[W]\n;W[];B[ee];W[cd])\n";
    g_autoptr(TokeruGomokuFile) file = read_file(sgf, NULL);
    const TokeruGomokuRecord *record = file->records->pdata[0];
    g_assert_cmpstr(record->black, ==, "a]\\");
    g_autofree char *written = tokeru_gomoku_sgf_write(record);
    g_assert_cmpstr(written, ==, sgf);
}

static void check_refused(const char *start, const char *piece, int count, const char *message)
{
    g_autoptr(GString) text = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(text, piece);
    g_autoptr(GError) error = NULL;
    g_assert_null(read_file(text->str, &error));
    g_assert_true(g_str_has_suffix(error->message, message));
}

static void test_limits(void)
{
    check_refused("", "X", 1001, "the limit is 1000x1000");
    check_refused("", "X.\n", 1001, "the limit is 1000x1000");
    check_refused("(", ";B[]", TOKERU_GOMOKU_MOST_MOVES + 1, "up to 2,000 moves");
    check_refused("", "(;)", TOKERU_GOMOKU_MOST_ENTRIES + 1, "up to 100,000 games");
    check_refused("", "(;", 1000000, "before its closing bracket");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/gomoku/formats/diagrams", diagrams, check_cases);
    g_test_add_data_func("/gomoku/formats/move-lists", move_lists, check_cases);
    g_test_add_data_func("/gomoku/formats/records", records, check_cases);
    g_test_add_func("/gomoku/formats/sgf-writing", test_sgf_writing);
    g_test_add_func("/gomoku/formats/limits", test_limits);
    return g_test_run();
}
