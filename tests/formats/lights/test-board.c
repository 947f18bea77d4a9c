#include "formats/document/document.h"
#include "formats/error.h"
#include "formats/lights/board.h"
#include "formats/lights/notation.h"
#include "support/support.h"

static TokeruLightsBoardFile *read_text(const char *text, int states, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(TokeruText) decoded =
        tokeru_document_read(bytes, &(TokeruDocumentChoices){0}, NULL, error);
    return decoded ? tokeru_lights_board_read_text(decoded, states, error) : NULL;
}

static void assert_message(const GError *error, TokeruErrorCode code, const char *pattern)
{
    g_assert_error(error, TOKERU_ERROR, (int)code);
    if (!g_pattern_match_simple(pattern, error->message))
        g_error("“%s” does not match “%s”", error->message, pattern);
}

static void assert_refused(const char *text, TokeruErrorCode code, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, 2, &error));
    assert_message(error, code, pattern);
}

/* Each is the board 101/010. */
static const struct {
    const char *text;
    bool has_warning;
} spellings[] = {
    {"101/010"},
    {"101\r\n\r\n010\r\n"},
    {"#.*\n.#./\n"},
    {"■□■\n○●○"},
    {"●〇●\n･●･"},
    {"１，０，１\n０\t１　０"},
    {"\"1\";\"0\";\"1\"\n;;\n0;1;0;;"},
    {"[[1. 0. 1.]\n [0. 1. 0.]]"},
    {"1.0,0.0,1.0\n0.00,1.00,0.00"},
    {"X.X\n.X."},
    {"\xEF\xBB\xBF"
     "101\n010"},
    {"\x81\xA1\x81\xA0\x81\xA1\n\x81\xA0\x81\xA1\x81\xA0"}, /* CP932 */
    {"[[1,0,1],[0,1,0]]"},
    {"grid = np.array([[True, False, True],  # top\n [False, True, False]], dtype=bool)"},
    {"int grid[2][3] = {{1, 0, 1},\n{0, 1, 0}};"},
    {"{\"board\": [[\"x\", \".\", \"x\"], [\".\", \"x\", \".\"]]}"},
    {"rows = ['101', '010']"},
    {"101,010"},
    {"101 010"},
    {"101|010"},
    {"[1 0 1; 0 1 0]"},
    {"1,0,1 | 0,1,0"},
    {"x-x\n-x-"},
    {"+---+---+---+\n| 1 | 0 | 1 |\n+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+"},
    {"1|0|1\n-----\n0|1|0"},
    {"| 1 | 0 | **1** |\n|---|---|---|\n| 0 | 1 | 0 |"},
    {"<table><tr><th><th>1<th>2<th>3<tr><th>1<td>1<td>0<td>1<tr><th>2<td>0<td>1<td>0</table>"},
    {",,,,\n,1,0,1,\n,0,1,0,\n,,,,"},
    {"🟩⬛🟩\n⬛🟩⬛"},
    {"💡⚪️💡\n⚪️💡⚪️"},
    {"sep=;\n1;0;1\n0;1;0"},
    {"[1,0,1],[0,1,0]"},
    {"101-010"},
    {"101\\n010"},
    {"+-+\n-+-"},
    {"- 101\n- 010"},
    {"* [1, 0, 1]\n* [0, 1, 0]"},
    {"101 # top\n010 // bottom"},
    {"[x][ ][x]\n[ ][x][ ]"},
    {"on,off,on\nOFF,ON,OFF"},
    {"1,0;0,0;1,0\n0,0;1,0;0,0"},
    {"1.00e+00 0.00e+00 1.00e+00\n0.00e+00 1.00e+00 0.00e+00"},
    {"⬛⬜⬛\n⬜⬛⬜", true},
    {"1,,1\n0,1,", true},
    {"1,0,1\n0,1,0\n,,", true},
    {"○,,○\n,○,", true},
    {",0,1,2\n0,1,0,1\n1,0,1,0", true},
    {"  A B C\n1 # . #\n2 . # .", true},
    {"| | 1 | 2 | 3 |\n|---|---|---|---|\n| A | 1 | 0 | 1 |\n| B | 0 | 1 | 0 |", true},
    {"Row 1: 101\nRow 2: 010", true},
    {"# Level 1\n\n```\n101\n010\n```\n\nThanks!", true},
    {"2 3\n1 0 1\n0 1 0", true},
    {"1\t\t1\n\t1\t", true},
    {"|x| |x|\n| |x| |", true},
    {"Level 12\n101\n010", true},
    {"3x2\n101\n010", true},
    {"ライツアウト 第1問\n\na,b,c\n1,0,1\n0,1,0", true},
};

static void test_spellings(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruLightsBoardFile) file = read_text(spellings[i].text, 2, &error);
        g_assert_no_error(error);
        g_autofree char *written = tokeru_lights_board_write(file->grid, '/');
        g_assert_cmpstr(written, ==, "101/010");
        g_assert_cmpint(file->warning != NULL, ==, spellings[i].has_warning);
    }
    g_autoptr(TokeruLightsBoardFile) file = read_text("9_/05", 10, NULL);
    g_autofree char *written = tokeru_lights_board_write(file->grid, '\n');
    g_assert_cmpstr(written, ==, "9_\n05");
}

static void test_structure(void)
{
    static const char *const boards[][2] = {
        {",,,\n,,1,\n1,,,\n,,,", "0000/0010/1000/0000"},
        {"1,1,\n1,1,", "11/11"},
        {"2\n1 1\n0 1", "11/01"},
        {"2 2\n1 1\n0 1", "11/01"},
        {"10\n01", "10/01"},
        {"02\n11\n01", "02/11/01"},
        {"1,1,\n1,,\n,,", "110/100/000"},
        {"Level 1,,\n,,\n1,1,\n1,,\n,,", "110/100/000"},
        {"110\n100\n\n001", "110/100/001"},
        {"0,1,2\n1,1,0\n1,0,0\n0,0,0", "110/100/000"},
        {"0,1,2\n1,1,0\n1,0,0", "012/110/100"},
        {"1,0,2\n2,1,0\n3,0,0", "102/210/300"},
        {"- x -\n- - x", "010/001"},
        {"* * .\n* . *", "110/101"},
        {"0. 1.\n1. 0.", "01/10"},
        {"xx-\n---\n--x", "110/000/001"},
        {"101 10\n010 01", "10110/01001"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruLightsBoardFile) file = read_text(boards[i][0], 10, &error);
        g_assert_no_error(error);
        g_autofree char *written = tokeru_lights_board_write(file->grid, '/');
        g_assert_cmpstr(written, ==, boards[i][1]);
    }
    g_autoptr(TokeruLightsBoardFile) strip = read_text("[1,0,1,0,3,0,1,0,1]", 10, NULL);
    g_assert_nonnull(strstr(strip->warning, "3×3"));
}

static void test_refusals(void)
{
    assert_refused("10\n01\n\n11\n00", TOKERU_ERROR_AMBIGUOUS, "*4*second of 2 boards*");
    assert_refused("[[[1,0],[0,1]],[[1,1],[0,0]]]", TOKERU_ERROR_AMBIGUOUS, "*2 boards*");
    assert_refused("Level 1\n10\nLevel 2\n01", TOKERU_ERROR_AMBIGUOUS, "*4*2 boards*");
    assert_refused("[[1,0],[0,1]", TOKERU_ERROR_INVALID, "*1*not closed*");
    assert_refused("[[1,0],[0]]", TOKERU_ERROR_INVALID, "*Row 2 has 1 cell*");
    assert_refused("1100\n1000\n\n0001\n0000", TOKERU_ERROR_AMBIGUOUS, "*4*2 boards*");
    assert_refused("10\n01\n==\n11\n00", TOKERU_ERROR_AMBIGUOUS, "*4*2 boards*");
    assert_refused("10/01\n11/00", TOKERU_ERROR_AMBIGUOUS, "*2*2 boards*");
    assert_refused("1,\n,1\n,\n1,1\n1,", TOKERU_ERROR_AMBIGUOUS, "*4*2 boards*");
    assert_refused("10 11\n01 00", TOKERU_ERROR_AMBIGUOUS, "*several boards*");
    assert_refused("1,0,,1,1\n0,1,,0,0", TOKERU_ERROR_AMBIGUOUS, "*several boards*");
    assert_refused("3x3\n101\n010", TOKERU_ERROR_INVALID, "*1*3×3, but the board is 3×2*");
    assert_refused("110 is the top row\n100\n000", TOKERU_ERROR_INVALID, "*1*“i” is not a cell*");
    assert_refused("1,10\n0,11", TOKERU_ERROR_INVALID, "*1*more than one sign*");
    assert_refused("1-0\n011", TOKERU_ERROR_AMBIGUOUS, "*1*“-”*");
    assert_refused("🟨🟩\n🟩🟨", TOKERU_ERROR_AMBIGUOUS, "*colour*");
    assert_refused("▲▲\n10\n01", TOKERU_ERROR_INVALID, "*1*“▲” is not a cell*");
    assert_refused("10\n01\nthe end", TOKERU_ERROR_INVALID, "*3*“t” is not a cell*");
    assert_refused("101\n\n01\n", TOKERU_ERROR_INVALID, "*3*Row 2 has 2 cells*first row has 3*");
    assert_refused("10\n12", TOKERU_ERROR_INVALID, "*2*digit 2*highest is 1*");
    assert_refused("10\n1?", TOKERU_ERROR_INVALID, "*2*“?” is not a cell*");
    assert_refused("1l01\n1001", TOKERU_ERROR_INVALID, "*1*“l” is not a cell*");
    assert_refused("NaN,1,0\n1,0,1", TOKERU_ERROR_INVALID, "*1*“N” is not a cell*");
    assert_refused("XO\nOX", TOKERU_ERROR_AMBIGUOUS, "*unclear*");
    assert_refused("○×\n×○", TOKERU_ERROR_AMBIGUOUS, "*unclear*");
    assert_refused("just some words", TOKERU_ERROR_INVALID, "*no board*");
}

static void test_limits(void)
{
    g_autofree char *row = g_strnfill(TOKERU_LIGHTS_LONGEST_SIDE + 1, '1');
    assert_refused(row, TOKERU_ERROR_LIMIT, "*1*at most 4096*");
    g_autoptr(TokeruLightsBoardFile) widest = read_text(row + 1, 2, NULL);
    g_assert_cmpint(widest->grid->width, ==, TOKERU_LIGHTS_LONGEST_SIDE);

    g_autoptr(GString) column = g_string_new(NULL);
    for (int i = 0; i <= TOKERU_LIGHTS_LONGEST_SIDE; i++)
        g_string_append(column, "1\n");
    assert_refused(column->str, TOKERU_ERROR_LIMIT, "*4*097*at most 4096*");
}

static void test_flip(void)
{
    g_autoptr(TokeruLightsBoardFile) classic = read_text("2c:edb7,9\n", 2, NULL);
    g_autofree char *lights = tokeru_lights_board_write(classic->grid, '/');
    g_assert_cmpstr(lights, ==, "10/01");
    g_assert_true(classic->is_flip);
    g_assert_null(classic->wiring);

    g_autoptr(TokeruLightsBoardFile) lopsided = read_text("flip.html#3x1:c\nc8,2", 2, NULL);
    g_autofree char *wiring = tokeru_lights_wiring_write(lopsided->wiring, lopsided->grid);
    g_assert_cmpstr(wiring, ==, "0,1;1,2;2");
    g_assert_cmpint(lopsided->grid->cells[2], ==, 1);

    assert_refused("5x5c#123456", TOKERU_ERROR_INVALID, "*random seed*game ID*");
    assert_refused("2x2:edb,9", TOKERU_ERROR_INVALID, "*4 digits before*has 3 and 1*");
    assert_refused("2x2:edb7", TOKERU_ERROR_INVALID, "*has 4 and 0*");
    assert_refused("2x2:ed\nz7,9", TOKERU_ERROR_INVALID, "*2*“z7,9”*");
    assert_refused("4294967296x4294967296:0,0", TOKERU_ERROR_LIMIT, "*4096 cells*");
}

static void test_goal(void)
{
    g_autoptr(TokeruLightsBoardFile) board = read_text("1_/11", 2, NULL);
    g_autoptr(TokeruLightsBoardFile) full = read_text("01/10", 2, NULL);
    g_autoptr(TokeruLightsBoardFile) flat = read_text("0110", 2, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_true(tokeru_lights_board_check_goal(board->grid, full->grid, NULL));
    tokeru_lights_board_check_goal(full->grid, board->grid, &error);
    assert_message(error, TOKERU_ERROR_INVALID, "*hole in row 1, column 2*");
    g_clear_error(&error);
    tokeru_lights_board_check_goal(board->grid, flat->grid, &error);
    assert_message(error, TOKERU_ERROR_INVALID, "*4×1*2×2*");
}

static void test_wiring(void)
{
    g_autoptr(TokeruLightsBoardFile) board = read_text("0_/00", 2, NULL);
    g_autoptr(TokeruLightsWiring) wiring =
        tokeru_lights_wiring_read("2, 1;;０;", board->grid, NULL);
    g_assert_true(tokeru_lights_wiring_get(wiring, 0, 3));
    g_autofree char *written = tokeru_lights_wiring_write(wiring, board->grid);
    g_assert_cmpstr(written, ==, "1,2;;0");

    static const char *const refusals[][2] = {
        {"0;1", "*Lights: 3. Lists: 2."},
        {"0;3;1", "*button 1*“3”*0 to 2*"},
        {"0;-1;1", "*“-1”*"},
        {"0;1;2,2", "*cell 2 twice*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(tokeru_lights_wiring_read(refusals[i][0], board->grid, &error));
        assert_message(error, TOKERU_ERROR_INVALID, refusals[i][1]);
    }
}

static void test_size_and_pattern(void)
{
    int width = 0, height = 0;
    g_assert_true(tokeru_lights_size_read("７ × 5", &width, &height, NULL));
    g_assert_true(width == 7 && height == 5);
    g_assert_true(tokeru_lights_size_read("4096", &width, &height, NULL));
    g_assert_true(width == 4096 && height == 4096);
    static const char *const wrong[] = {"", "x5", "5x", "0x5", "5x5x5", "-5", "4097x1", "5.5"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(tokeru_lights_size_read(wrong[i], &width, &height, NULL));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/lights/board/spellings", test_spellings);
    g_test_add_func("/lights/board/structure", test_structure);
    g_test_add_func("/lights/board/refusals", test_refusals);
    g_test_add_func("/lights/board/limits", test_limits);
    g_test_add_func("/lights/board/flip", test_flip);
    g_test_add_func("/lights/board/goal", test_goal);
    g_test_add_func("/lights/notation/wiring", test_wiring);
    g_test_add_func("/lights/notation/size-and-pattern", test_size_and_pattern);
    return g_test_run();
}
