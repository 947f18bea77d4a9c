#include "formats/halving/cases.h"
#include "support/support.h"

typedef struct {
    const char *text;
    const char *expected; /* the cases with | between them, or the message */
    TokeruLayout layout;
    TokeruCommas commas;
} Example;

static void check(const Example *examples)
{
    for (const Example *example = examples; example->text; example++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TokeruHalvingCases) cases =
            tokeru_halving_cases_read(example->text, example->layout, example->commas, &error);
        g_autoptr(GString) found = g_string_new(error ? error->message : NULL);
        for (guint i = 0; cases && i < tokeru_halving_cases_count(cases); i++) {
            g_string_append(found, i ? "|" : "");
            tokeru_halving_append_numbers(found, tokeru_halving_cases_get(cases, i));
        }
        if (!g_pattern_match_simple(example->expected, found->str))
            g_error("“%s” gave “%s”, not “%s”", example->text, found->str, example->expected);
    }
}

static void test_numbers(void)
{
    check((Example[]){
        {"10,21,300", "10 21 300"},
        {"１０　２１，３、4;5\t6", "10 21 3 4 5 6"},
        {"[1, 200, 300] # a note", "1 200 300"},
        {"\"7\",\"8\",,", "7 8"},
        {"18446744073709551615 0", "18446744073709551615 0"},
        {"1 2\n3\n4", "1 2 3 4", TOKERU_LAYOUT_ONE_CASE},
        {"1 2\n\n18446744073709551616", "line 3: “18446744073709551616” is past the largest*"},
        {"1 −5", "line 1: “-5” is negative"},
        {"sep=;\n3.0;4", "3 4"},
        {"1.000", "line 1: “1.000” is not a whole number"},
        {"1,2\n#N/A,3", "line 2: “#N/A” is not a number"},
        {"2.5", "line 1: “2.5” is not a whole number"},
        {"1,、,2, # a note", "1 2"},
        {NULL},
    });
}

static void test_scientific_notation(void)
{
    check((Example[]){
        {"3E+00,1.0E+01 1.25e2 2.100000000000000000e+01", "3 10 125 21"},
        {"1E+19", "line 1: “1E+19” may have been rounded*"},
        {"1.23E+03", "line 1: “1.23E+03” may have been rounded*"},
        {"9.007199254740992000e+15", "line 1: * may have been rounded*"},
        {"9.99999999999999999999e+20", "line 1: * may have been rounded*"},
        {"1.25E+01", "line 1: “1.25E+01” is not a whole number"},
        {"5E-01", "line 1: “5E-01” is not a number"},
        {"3E+", "line 1: “3E+” is not a number"},
        {NULL},
    });
}

static void test_titles(void)
{
    check((Example[]){
        {"Table 1,,\n\nn1,n2\n10,21\n3,4", "10 21|3 4"},
        {"２０２４年度　第 1 回\n1\n2\n10 21", "10 21"},
        {"数\n10\n21", "10 21", TOKERU_LAYOUT_ONE_CASE},
        {"ten", "line 1: “ten” is not a number", TOKERU_LAYOUT_ONE_CASE},
        {"1O\n21", "line 1: “1O” is not a number"},
        {"l0 21\n3 4", "line 1: “l0” is not a number"},
        {"NaN,21\n3,4", "line 1: “NaN” is not a number"},
        {"#N/A\n3", "line 1: “#N/A” is not a number"},
        {"10 21\nTotal", "line 2: “Total” is not a number"},
        {NULL},
    });
    g_autoptr(TokeruHalvingCases) cases =
        tokeru_halving_cases_read("問題\n10 21", TOKERU_LAYOUT_DETECT, TOKERU_COMMAS_ASK, NULL);
    g_assert_cmpstr(tokeru_halving_cases_get_warning(cases), ==,
                    "Skipped 1 line as a title: “問題”");
}

static void test_commas(void)
{
    check((Example[]){
        {"5 1,000", "line 1: “1,000” could be one number or several*"},
        {"1,500, 2", "line 1: “1,500” could be*"},
        {"1,000,2,000", "line 1: “1,000,2,000” could be*"},
        {"1,000", "1 0", .commas = TOKERU_COMMAS_SEPARATE},
        {"1,000, 12,345,678 1,2", "1000 12345678 1 2", .commas = TOKERU_COMMAS_GROUP},
        {NULL},
    });
}

static void test_layouts(void)
{
    check((Example[]){
        {"3\n2\n10 21\n0\n\n1\n7\n", "10 21||7"},
        {"10 21\n\n0 9 9\n", "10 21|0 9 9"},
        {"5\n7\n9\n", "5|7|9"},
        {"1\n1\n5\n", "5"},
        {"1\n1\n5\n", "1|1|5", TOKERU_LAYOUT_PLAIN},
        {"10 21", "line 1: a quiz file has one count here, not 2 numbers", TOKERU_LAYOUT_QUIZ},
        {"1\n3\n10 21\n", "line 2: the count of numbers is “3”, but the case has 2"},
        {"2\n2\n10 21\n", "line 1: the count of cases is “2”, but the file has 1"},
        {"2\n1\n5\n4\n", "line 4: the count of numbers is “4”, but the case has 0"},
        {"2\n3\n5\n2\n1 2\n", "line 2: the count of numbers is “3”, but the case has 1"},
        {"# nothing", "there are no numbers"},
        {NULL},
    });
}

static void test_limit(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < TOKERU_HALVING_MOST_NUMBERS; i++)
        g_string_append(text, "1 ");
    check((Example[]){{text->str, "1 1 *"}, {NULL}});
    g_string_append(text, "1");
    check((Example[]){{text->str, "line 1: a case can have at most 1,000,000 numbers"}, {NULL}});
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/halving/numbers", test_numbers);
    g_test_add_func("/halving/scientific-notation", test_scientific_notation);
    g_test_add_func("/halving/titles", test_titles);
    g_test_add_func("/halving/commas", test_commas);
    g_test_add_func("/halving/layouts", test_layouts);
    g_test_add_func("/halving/limit", test_limit);
    return g_test_run();
}
