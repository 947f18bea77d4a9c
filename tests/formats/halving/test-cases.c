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
        {"１０　２１，３、4\t5;6", "10 21 3 4 5 6"},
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

static void test_spaces_between_thousands(void)
{
    check((Example[]){
        {"5\n1 234;15", "line 2: “1 234” could be one number or several*"},
        {"15\t1 234", "line 1: “1 234” could be*"},
        {"1\u202F234 15", "line 1: “1*234” could be*"},
        {"1 000 25", "line 1: “1 000” could be*"},
        {"1 234;15\n2\u00A0000\u00A0001", "1234 15|2000001", .commas = TOKERU_COMMAS_GROUP},
        {"1 234;15", "1 234 15", .commas = TOKERU_COMMAS_SEPARATE},
        {"1 234 567\n120 045 007", "1 234 567|120 45 7"},
        {"1,5;2", "line 1: “1,5” could be*"},
        {NULL},
    });
}

static void test_labels_and_other_columns(void)
{
    check((Example[]){
        {",0,1\n0,10,21\n1,0,9", "10 21|0 9"},
        {"No.,a,b\n7,10,21\n8,0,9", "10 21|0 9"},
        {"a,b,c\n1,10,21\n2,0,9", "1 10 21|2 0 9"},
        {"Case #1: 10 21\nCase #2: 5", "10 21|5"},
        {"問1,10,21\n問2,5", "10 21|5"},
        {"- [10, 21]\n- [5]", "10 21|5"},
        {"name,a,b\nAnn,10,21 // a note\nBob,5,", "10 21|5"},
        {"Infinity,21\n5,6", "line 1: “Infinity” is not a number"},
        {"- 5", "line 1: “-” is not a number"},
        {"10 21\nTotal: 31", "line 2: “Total:” is not a number"},
        {"Problem A 10 21\n5", "line 1: “Problem” is not a number"},
        {"case,numbers,moves,sequence\n1,10 21,2,HR\n2,5,1,R", "10 21|5"},
        {"[{\"id\": 7, \"numbers\": [10, 21]}, {\"numbers\": [\"5\"]}]", "10 21|5"},
        {"{\"a\": [1], \"b\": [2]}", "line 1: there is no list of “numbers” here"},
        {NULL},
    });
    g_autoptr(TokeruHalvingCases) counting =
        tokeru_halving_cases_read("1,10\n2,21\n3,5", TOKERU_LAYOUT_DETECT, TOKERU_COMMAS_ASK, NULL);
    g_assert_nonnull(strstr(tokeru_halving_cases_get_warning(counting), "If they are labels"));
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
        {"[100,210],[5]", "100 210|5"},
        {"(10, 21)\n{'5', '6'}", "10 21|5 6"},
        {"10 21; 0 9 9", "line 1: this could be one case or several*"},
        {"10 21; 0 9 9", "10 21 0 9 9", TOKERU_LAYOUT_PLAIN},
        {"1\n1\n5", "1 1 5", TOKERU_LAYOUT_PASTED},
        {"2\n1\n5\n2\n10 21", "5|10 21", TOKERU_LAYOUT_PASTED},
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
    g_test_add_func("/halving/spaces-between-thousands", test_spaces_between_thousands);
    g_test_add_func("/halving/labels-and-other-columns", test_labels_and_other_columns);
    g_test_add_func("/halving/layouts", test_layouts);
    g_test_add_func("/halving/limit", test_limit);
    return g_test_run();
}
