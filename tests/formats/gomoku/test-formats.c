#include "formats/gomoku/file.h"
#include "formats/gomoku/notation.h"
#include "formats/gomoku/recorder.h"
#include "support/support.h"

typedef struct {
    const char *text, *expected;
} Case;

static TokeruGomokuFile *read_file(const char *text, GError **error)
{
    return tokeru_gomoku_file_read(text, TOKERU_GOMOKU_USUAL_RULES, false, NULL, error);
}

static char *describe_entry(const TokeruGomokuFile *file, guint index)
{
    if (file->figures) {
        const TokeruGomokuFigure *figure = file->figures->pdata[index];
        return g_strchomp(g_strdelimit(tokeru_gomoku_diagram_write(figure->diagram), "\n", ' '));
    }
    const TokeruGomokuRecord *record = file->records->pdata[index];
    const TokeruGomokuGame *game = record->game;
    g_autofree char *moves = tokeru_gomoku_position_write(game, G_MAXINT);
    TokeruGomokuRules rules = game->start.rules;
    return g_strdup_printf("%dx%d %s %s%s%s", rules.width, rules.height,
                           tokeru_gomoku_rule_names[rules.rule], moves,
                           record->recorded ? " won by " : "",
                           record->recorded ? tokeru_gomoku_result_names[record->recorded] : "");
}

/* Each case expects its entries with " | " between them and then its bad games, or its error. */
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
        for (guint i = 0; file && i < file->rejects->len; i++)
            g_string_append_printf(found, " ! %s",
                                   ((TokeruGomokuReject *)file->rejects->pdata[i])->reason);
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
    {" X | O |\n---+---+---\n   | X |\n---+---+---\n O |   | X\n", PLAIN},
    {"| |a|b|c|\n|-|-|-|-|\n|3|X|O| |\n|2| |X| |\n|1|O| |X|\n", PLAIN},
    {"│X│ │O│\n│ │ │ │\n│O│ │X│\n", "X.O ... O.X"},
    {"2|XO\n1|OX\n", "XO OX"},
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
    {"h8_i9_j10", "15x15 freestyle h8i9j10"},
    {"See\nhttps://example.org/play/#/h8i9j10?x=1\n", "15x15 freestyle h8i9j10"},
    {"1. h8 i9\n2. j10 white\n3. -- k11 0-1", "15x15 freestyle h8i9j10k11 won by white"},
    {"h8i9j10 1-0\na1a2a3 1/2-1/2",
     "15x15 freestyle h8i9j10 won by black | 15x15 freestyle a1a2a3 won by draw"},
    {"h8i9j10\nh8z1\nh8a1\n",
     "15x15 freestyle h8i9j10 | 15x15 freestyle h8a1 ! line 2: move 2: “z1” is off the 15x15 board"},
    {"h8i9j10\na1z1\nb1b2\n", "line 2: move 2: “z1” is off the 15x15 board"},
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
    {"Piskvorky 20x10, 11:11, 0\n1,1,0\n20,10\na\nb\n-1\n1,Renju\n", "20x10 renju a10t1"},
    {"Piskvorky 15x15, 11:11, 0\n1,1,0\n0,Standard1\n", "15x15 standard a15"},
    {"Piskvorky 15x15, 11:11, 0\n1,1,0\n2,", "line 3: “2,” is not a whole move"},
    {"Piskvorky 15x15\n16,1,0\n", "line 2: move 1: “16,1” is off the 15x15 board"},
    {"Piskvorky 40x40, 11:11, 0\n", "line 1: “40x40” is not a board size from 3x3 to 26x26"},
    {"(;GM[4]RU[4];B[ao];W[hh])", "15x15 renju a1h8"},
    {"(;GM[1]RU[1]SZ[9:7];B[aa];W[];B[ig];W[tt])", "9x7 standard a7 pass i1 pass"},
    {"(;AB[aa:ba][tt]AW[cc]SZ[20]AE[aa]PL[W])", "20x20 freestyle b20t1/c18/w"},
    {"(;C[a \\] ;B[bb\\])];B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))", "15x15 freestyle a15b14c13"},
    {"Mail\n(;RU[Renju];B[hh])\n( ;B[aa])", "15x15 renju h8 | 15x15 freestyle a15"},
    {"(;B[aa];AW[bb];B[cc])", "15x15 freestyle a15/b14/b/c13"},
    {"(;B[aa]\n;W[b", "line 2: the record breaks off before its closing bracket"},
    {"(;B[aa]\n", "line 1: the record breaks off before its closing bracket"},
    {"(;)\n(;B[aa];W[aa])",
     "15x15 freestyle //b ! line 2: game 2: move 2: there is already a stone on “aa”"},
    {"(;GM[3];B[e2e4])\n(;B[aa])",
     "15x15 freestyle a15 ! line 1: game 1: GM[3] has no meaning in a gomoku record"},
    {"(;GM[4];B[aa](;W[bb])\n(;GM[4];B[cc])",
     "15x15 freestyle c13 ! line 1: game 1: the record breaks off before its closing bracket"},
    {"(;GM[4];B[aa]?(;W[bb]))\n(;GM[4];B[cc])",
     "15x15 freestyle c13 ! line 1: game 1: “?(;W[bb]))” is not SGF"},
    {"(;B[aa](;W[bb])(;W[aa])(;W[?]))", "15x15 freestyle a15b14"},
    {"(;B[aa]W[bb]SZ[9]RE[W+R])", "9x9 freestyle a9b8 won by white"},
    {"[Black \"a\"]\n[Result \"0-1\"]\n[GameType \"61,9\"]\n\n1. e5 f6 2. a1 black\n3. -- b2 0-1\n\n[Event \"?\"]\n1. z1 *\n[Event \"?\"]\n1. h8 *",
     "9x9 freestyle e5f6a1b2 won by white | 15x15 freestyle h8 ! line 9: game 2: move 1: “z1” is off the 15x15 board"},
    {"<database><games><game rule='7' bresult='0.5'><move>h8 i9</move></game>\n<game><move>h8 h8</move></game><game rule='1' bresult='0'><move/></game></games><rules><rule id='7' name='Gomoku - Swap2'/><rule id='1' name='Sakata'/></rules></database>",
     "15x15 standard h8i9 won by draw | 15x15 renju //b won by white ! line 2: game 2: move 2: there is already a stone on “h8”"},
    {"<database><games>", "line 1: the XML is damaged, and the rest of it could not be read"},
    {"<!DOCTYPE d [<!ENTITY a 'b'>]><database/>", "XML that defines entities is not read"},
    {"(;B[pp])", "line 1: move 1: “pp” is off the 15x15 board"},
    {"(;GM[3])", "line 1: GM[3] has no meaning in a gomoku record"},
    {"(;B[aa]?)", "line 1: “?)” is not SGF"},
    {NULL},
};

static void test_players(void)
{
    static const char *const texts[] = {
        "(;PB[A \\]]PW[B])",
        "Piskvorky 15x15, 11:11, 0\n1,1,0\nA ]\nB\n-1\n1,Renju\n",
        "[White \"B\"]\n[Black \"A ]\"]\n1. h8",
        "<database><players><player id='1' name='A' surname=']'/><player id='2' name='B'/></players>"
        "<game black='1' white='2'/></database>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(TokeruGomokuFile) file = read_file(texts[i], NULL);
        const TokeruGomokuRecord *record = file->records->pdata[0];
        g_assert_cmpstr(record->black, ==, "A ]");
        g_assert_cmpstr(record->white, ==, "B");
        g_assert_cmpint(record->rule_assumed, ==, i != 1);
    }
}

static void test_diagram_to_post(void)
{
    g_autoptr(TokeruGomokuGame) game =
        tokeru_gomoku_position_read("a15h8o1/b2o15/w", TOKERU_GOMOKU_USUAL_RULES, NULL);
    g_autofree char *text = tokeru_gomoku_position_write_diagram(&game->start);
    g_autoptr(TokeruGomokuFile) file = read_file(text, NULL);
    TokeruGomokuPosition read;
    tokeru_gomoku_diagram_to_position(((TokeruGomokuFigure *)file->figures->pdata[0])->diagram,
                                      TOKERU_GOMOKU_USUAL_RULES, &read);
    g_assert_cmpmem(&read, sizeof read, &game->start, sizeof read);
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
    check_refused("(", ";", TOKERU_GOMOKU_MOST_NODES + 1, "up to 2,000,000 nodes");
    check_refused("", "(;", 1000000, "before its closing bracket");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/gomoku/formats/diagrams", diagrams, check_cases);
    g_test_add_data_func("/gomoku/formats/move-lists", move_lists, check_cases);
    g_test_add_data_func("/gomoku/formats/records", records, check_cases);
    g_test_add_func("/gomoku/formats/players", test_players);
    g_test_add_func("/gomoku/formats/diagram-to-post", test_diagram_to_post);
    g_test_add_func("/gomoku/formats/limits", test_limits);
    return g_test_run();
}
